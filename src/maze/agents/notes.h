/* What an agent is told beforehand, and what it notes about each cell. The walking agent and the
 * readers of its beliefs both draw their conclusions here, so they cannot disagree. */
#pragma once

#include "base/paged-array.h"
#include "maze/agents/beliefs.h"
#include "maze/search/goals.h"

typedef struct {
  FrDirection order[FR_N_STRAIGHT_DIRECTIONS];
  bool prefers_straight; /* between equal estimates, before the order counts */
  bool plans;            /* its values lead all the way to a goal */

  /* NULL and empty for an agent that is not told them. */
  FrGoals *goals; /* shared between copies */
  FrRect bounds;
} FrBriefing;

/* The fields are those of FrCellBelief. */
typedef struct {
  uint32_t value;
  bool seen, visited;
  uint8_t cost; /* taken to be 1 until seen */
  FrDirectionSet moves, barred, left_by, entered_by;
  uint8_t unbacktracked; /* a stack of directions, two bits each, with its top lowest */
} FrNotes;

/* Tells it the maze's size and goals. */
void fr_briefing_tell_goals(FrBriefing *briefing, const FrMaze *maze);
FrBriefing fr_briefing_copy(const FrBriefing *briefing);
void fr_briefing_clear(FrBriefing *briefing);

/* The side with the lowest estimate. False if every side has FR_NO_DISTANCE. */
bool fr_choose_lowest(const FrBriefing *briefing, const uint32_t *estimates, FrDirection heading,
                      FrDirection *move);

static inline FrDirectionSet fr_side_bit(FrDirection side) {
  return (FrDirectionSet)(1U << side);
}

/* The notes on a cell of which nothing has been sensed or learned. */
FR_INLINE FrNotes fr_notes_blank(const FrBriefing *briefing, FrPoint at) {
  if (!briefing->goals)
    return (FrNotes){.value = FR_NO_DISTANCE, .cost = FR_CELL_ROAD};
  unsigned outside = 0;
#pragma GCC unroll 4
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    outside |= (unsigned)!fr_rect_contains(briefing->bounds, fr_point_step(at, side)) << side;
  return (FrNotes){.value = (uint32_t)(fr_goals_estimate(briefing->goals, at) / FR_STRAIGHT_COST),
                   .cost = FR_CELL_ROAD,
                   .barred = (FrDirectionSet)outside};
}

static inline FrDirectionSet fr_notes_untried(const FrNotes *notes) {
  return notes->moves & (FrDirectionSet) ~(notes->left_by | notes->entered_by);
}

/* The sides that it came in by, and has not yet gone back through. */
static inline FrDirectionSet fr_notes_ways_back(const FrNotes *notes) {
  return notes->entered_by & (FrDirectionSet)~notes->left_by;
}

/* The cost of reaching a goal by stepping into this cell. */
static inline uint32_t fr_notes_estimate_entry(const FrNotes *notes) {
  const bool is_closed = (notes->cost == FR_CELL_WALL) | (notes->value == FR_NO_DISTANCE);
  return (notes->cost + notes->value) | -(uint32_t)is_closed;
}

#define FR_TILE_SIDE 128U
G_STATIC_ASSERT(FR_TILE_SIDE *FR_TILE_SIDE == FR_PAGE_ITEMS);

/* A cell's place in an FrPagedArray. A page is a square of the maze, so that a walk in any
 * direction touches few of them. */
static inline uint32_t fr_tiled_index(FrPoint at) {
  const uint32_t x = (uint32_t)at.x;
  const uint32_t y = (uint32_t)at.y;
  return (y / FR_TILE_SIDE * FR_TILE_SIDE + x / FR_TILE_SIDE) * FR_PAGE_ITEMS +
         y % FR_TILE_SIDE * FR_TILE_SIDE + x % FR_TILE_SIDE;
}
