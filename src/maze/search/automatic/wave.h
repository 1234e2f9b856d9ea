/* Dijkstra's algorithm, stripped for speed and size: four bytes a cell, and no order within a
 * bucket. It spreads from one end of a query until it has settled the other, and can go on from
 * there for any later query that shares the first end. */
#pragma once

#include "base/vector.h"
#include "maze/search/automatic/effort.h"
#include "maze/search/workspace.h"

enum {
  FR_WAVE_BUCKETS = 32
};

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
} FrWave;

/* What it holds is charged to the budget of the search that it grew in. */
size_t fr_wave_count_bytes(const FrWave *wave);

/* `budget` may be NULL, between searches. */
void fr_wave_clear(FrWave *wave, FrBudget *budget);

/* Readies it for the workspace's query. The forward side needs there to be one goal. These
 * functions give false or NULL, with the limit in the search's result, if the budget ends. */
bool fr_wave_aim(FrWave *wave, FrMazeWorkspace *workspace, FrSide side);

/* Spreads until it has settled the far end or run dry. False too if the tally first reaches
 * `max_expanded`. */
bool fr_wave_spread(FrWave *wave, FrMazeWorkspace *workspace, FrTally *tally,
                    uint64_t max_expanded);

/* NULL too if it ran dry. */
FrPath *fr_wave_read_path(const FrWave *wave, const FrMazeWorkspace *workspace);

/* Whether two arrays of FrPoint are the same, in the same order. Either may be NULL. */
static inline bool fr_point_arrays_equal(const GArray *a, const GArray *b) {
  return a && b && a->len == b->len && memcmp(a->data, b->data, a->len * sizeof(FrPoint)) == 0;
}
