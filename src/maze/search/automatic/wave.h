/* Dijkstra's algorithm, stripped for speed and size: four bytes a cell, and no order within a
 * bucket. It spreads from one end of a query until it has settled the other, and can go on from
 * there for any later query that shares the first end. With a log it can also go back. */
#pragma once

#include "base/vector.h"
#include "maze/search/automatic/effort.h"
#include "maze/search/workspace.h"

enum {
  FR_WAVE_BUCKETS = 32,
  FR_WAVE_WAY_BITS = 4,
  FR_WAVE_MAX_LOGGED_CELLS = 1 << (31 - FR_WAVE_WAY_BITS),
};

#define FR_WAVE_SETTLED (1U << 31)

typedef struct __attribute__((packed, aligned(4))) {
  FrCost g;
  FrState cell;
} FrWaveEntry;

/* Zero-initialise it. */
typedef struct {
  FrSide side;   /* forward from the start, or backward from the goals */
  GArray *roots; /* FrPoint; NULL when there is nothing to go on from */

  uint32_t *marks; /* by cell */
  size_t n_cells;
  FrState first_touched, end_touched;

  FrVector buckets[FR_WAVE_BUCKETS]; /* FrState; a ring, by the date of each cell's g */
  uint32_t busy;                     /* which of them have cells */
  uint32_t n_open;
  uint32_t date;
  FrCost rebased; /* what has been taken off every g, to keep it small */

  bool keeps_log; /* set before it is first aimed */
  FrVector log;   /* FrWaveEntry, for the cells as it settled them */
} FrWave;

/* What it holds is charged to the budget of the search that it grew in. */
size_t fr_wave_count_bytes(const FrWave *wave);

/* `budget` may be NULL, between searches. */
void fr_wave_clear(FrWave *wave, FrBudget *budget);

/* Readies it for the workspace's query. These functions give false or NULL, with the limit in the
 * search's result, if the budget ends. */
bool fr_wave_aim(FrWave *wave, FrMazeWorkspace *workspace, FrSide side);

/* Spreads until it has settled `target`, which may be FR_NO_STATE, or has run dry. False too if the
 * tally first reaches `max_expanded`. */
bool fr_wave_spread(FrWave *wave, FrMazeWorkspace *workspace, FrTally *tally, FrState target,
                    uint64_t max_expanded);

/* The path through a cell that both waves have settled. `forward` may be NULL if that is the start,
 * and `backward` if it is a goal. */
FrPath *fr_waves_read_path(const FrWave *forward, const FrWave *backward,
                           const FrMazeWorkspace *workspace, FrState meeting);

/* Every cell with a lower g is settled. FR_INFINITE_COST once it has run dry. */
FrCost fr_wave_get_radius(const FrWave *wave);

FR_INLINE bool fr_wave_has_settled(const FrWave *wave, FrState cell) {
  return wave->marks[cell] >= FR_WAVE_SETTLED;
}

/* The rest need a log. */

/* FR_INFINITE_COST unless the cell is settled. */
FR_INLINE FrCost fr_wave_get_g(const FrWave *wave, FrState cell) {
  const uint32_t place = (wave->marks[cell] - FR_WAVE_SETTLED) >> FR_WAVE_WAY_BITS;
  return fr_wave_has_settled(wave, cell) ? fr_vector_at(&wave->log, FrWaveEntry, place).g
                                         : FR_INFINITE_COST;
}

/* The place in the log from which on are all the cells within one move of its radius. */
size_t fr_wave_find_rim(const FrWave *wave, const FrMazeWorkspace *workspace);

/* Goes back to before it settled any cell at `g`. The maze may have changed since, except in the
 * moves of cells with a lower g. Aim it afterwards. */
bool fr_wave_rewind(FrWave *wave, FrMazeWorkspace *workspace, FrCost g);
