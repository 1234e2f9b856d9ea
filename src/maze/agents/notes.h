/* What an agent is told beforehand, and what it notes about each cell. The walking agent and the
 * readers of its beliefs both draw their conclusions here, so they cannot disagree. */
#pragma once

#include "maze/agents/beliefs.h"

typedef struct {
  FrDirection order[FR_N_STRAIGHT_DIRECTIONS];
  bool prefers_straight; /* between equal estimates, before the order counts */
  bool plans;            /* its values lead all the way to a goal */

  /* NULL and 0 for an agent that is not told them. */
  GArray *goals;
  int32_t width, height;
} FrBriefing;

/* The fields are those of FrCellBelief. */
typedef struct {
  uint32_t value;
  bool seen, visited;
  uint8_t cost; /* taken to be 1 until seen */
  FrDirectionSet moves, barred, left_by, entered_by;
  uint8_t unbacktracked; /* a stack of directions, two bits each, with its top lowest */
} FrNotes;

/* The notes on a cell of which nothing has been sensed or learned. */
FrNotes fr_notes_blank(const FrBriefing *briefing, FrPoint at);

/* The side with the lowest estimate. False if every side has FR_NO_DISTANCE. */
bool fr_choose_lowest(const FrBriefing *briefing, const uint32_t *estimates, FrDirection heading,
                      FrDirection *move);

static inline FrDirectionSet fr_side_bit(FrDirection side) {
  return (FrDirectionSet)(1U << side);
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
  return notes->cost == 0 || notes->value == FR_NO_DISTANCE ? FR_NO_DISTANCE
                                                            : notes->cost + notes->value;
}

/* A cell's place in an FrPagedArray. A page is a square of the maze, so that a walk in any
 * direction touches few of them. */
static inline uint32_t fr_tiled_index(FrPoint at) {
  const uint32_t x = (uint32_t)at.x;
  const uint32_t y = (uint32_t)at.y;
  return (y >> 7) << 21 | (x >> 7) << 14 | (y & 127) << 7 | (x & 127);
}
