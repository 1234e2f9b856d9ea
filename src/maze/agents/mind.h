/* All that an agent has: its briefing, and its notes on what it has sensed. There is no way from
 * here to the maze. */
#pragma once

#include "base/paged-array.h"
#include "base/vector.h"
#include "maze/agents/notes.h"

/* What can be sensed from one cell. */
typedef struct {
  FrPoint at;
  bool at_goal;
  uint8_t cost;
  FrDirectionSet moves;                           /* those that are possible */
  FrDirectionSet barred;                          /* by a thin wall, or the outside */
  uint8_t costs_beyond[FR_N_STRAIGHT_DIRECTIONS]; /* on the other sides; 0 for a wall */
} FrPercept;

typedef struct {
  FrAction action;
  FrReason reason;
  FrDirection move;
} FrDecision;

#define FR_MAX_QUEUE_PLACE ((1U << 30) - 1)

typedef struct {
  FrNotes notes;             /* changed through fr_mind_edit() */
  uint32_t lookahead;        /* D* Lite's rhs */
  uint32_t queue_place : 30; /* in its queue, from 1; 0 when it is not there */
  bool ready : 1, changed : 1;
} FrMindCell;

typedef struct {
  FrMindCell *cell;
  FrPoint at;
} FrMindPlace;

typedef struct {
  FrBriefing briefing;
  FrBudget *budget;
  FrLimit limit; /* once it is set, the notes are not to be trusted */

  FrMindPlace here;
  FrDecision last;      /* its `move` is the way that the agent faces */
  bool map_changed;     /* the last percept showed a wall or a cost that it did not expect */
  bool found_goal;      /* since it last forgot */
  uint32_t n_seen;      /* cells */
  uint32_t n_unvisited; /* open cells that it has seen but not stood in */

  bool lists_changes;
  FrVector changed; /* FrPoint: those edited since fr_mind_settle_changes() */

  FrPagedArray cells; /* FrMindCell */
  FrVector tiles;     /* FrPoint: the top left cell of each of its pages */
  FrMindCell spare;   /* stands in for any cell once memory has run out */
  uint32_t unpolled_work;
} FrMind;

/* Takes the briefing. */
void fr_mind_init(FrMind *mind, FrBriefing briefing, FrBudget *budget);
void fr_mind_clear(FrMind *mind);

/* Whether the percept contradicts what it remembers of this cell, or of the way that it came. */
bool fr_mind_is_surprised(FrMind *mind, const FrPercept *percept);

void fr_mind_perceive(FrMind *mind, const FrPercept *percept);

/* Notes a move from where it stands. True if that is its first time back along a passage. */
bool fr_mind_note_move(FrMind *mind, FrDirection move);

void fr_mind_forget(FrMind *mind, bool keep_values);

/* The first of `sides` in the briefing's order. There must be one. */
FrDirection fr_mind_first_of(const FrMind *mind, FrDirectionSet sides);

void fr_mind_settle_changes(FrMind *mind);

/* The slow halves of fr_mind_cell() and fr_mind_edit(). */
FrMindCell *fr_mind_add_cell(FrMind *mind, FrPoint at);
void fr_mind_list_change(FrMind *mind, FrMindPlace place);

/* Counts work, and polls the budget now and then. False once the agent must stop. */
static inline bool fr_mind_work(FrMind *mind, uint32_t amount) {
  mind->unpolled_work += amount;
  if (G_UNLIKELY(mind->unpolled_work >= 4096) && !mind->limit) {
    mind->unpolled_work = 0;
    mind->limit = fr_budget_poll(mind->budget);
  }
  return !mind->limit;
}

/* Never NULL, and it never moves. */
FR_INLINE FrMindCell *fr_mind_cell(FrMind *mind, FrPoint at) {
  FrMindCell *cell = fr_paged_array_peek(&mind->cells, fr_tiled_index(at));
  return G_LIKELY(cell && cell->ready) ? cell : fr_mind_add_cell(mind, at);
}

FR_INLINE FrMindPlace fr_mind_locate(FrMind *mind, FrPoint at) {
  return (FrMindPlace){fr_mind_cell(mind, at), at};
}

/* Within a page, a neighbour needs no look-up. */
FR_INLINE FrMindPlace fr_mind_beside(FrMind *mind, FrMindPlace place, FrDirection side) {
  const FrPoint at = fr_point_step(place.at, side);
  if (G_UNLIKELY((uint32_t)((at.x ^ place.at.x) | (at.y ^ place.at.y)) >= FR_TILE_SIDE ||
                 place.cell == &mind->spare))
    return fr_mind_locate(mind, at);
  FrMindCell *cell = place.cell + fr_move_offset(side, FR_TILE_SIDE);
  return (FrMindPlace){G_LIKELY(cell->ready) ? cell : fr_mind_add_cell(mind, at), at};
}

/* On the cell where it stands. */
FR_INLINE const FrNotes *fr_mind_notes_here(const FrMind *mind) {
  return &mind->here.cell->notes;
}

FR_INLINE FrNotes *fr_mind_edit(FrMind *mind, FrMindPlace place) {
  if (mind->lists_changes && !place.cell->changed)
    fr_mind_list_change(mind, place);
  return &place.cell->notes;
}

/* The cost of reaching a goal by each side of a place. Gives the lowest. */
FR_INLINE uint32_t fr_mind_estimate(FrMind *mind, FrMindPlace place, uint32_t *estimates) {
  const FrDirectionSet barred = place.cell->notes.barred;
  uint32_t lowest = FR_NO_DISTANCE;
#pragma GCC unroll 4
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++) {
    estimates[side] = fr_direction_set_has(barred, side)
                          ? FR_NO_DISTANCE
                          : fr_notes_estimate_entry(&fr_mind_beside(mind, place, side).cell->notes);
    lowest = MIN(lowest, estimates[side]);
  }
  return lowest;
}
