#include "puzzle/anytime/pace.h"

#include <math.h>

/* However near the end is thought to be, the time left is spread over this many more moves. */
#define SPARE_MOVES 4

void fr_pace_review(FrPace *pace, uint32_t depth) {
  pace->report(pace->expanded, pace->generated, pace->report_data);
  pace->total_expanded += pace->expanded;
  pace->expanded = pace->generated = 0;

  const double length = (double)pace->hand->moves.length + depth;
  pace->ended = length >= pace->known_length || fr_budget_poll(pace->budget) != FR_LIMIT_NONE;

  const double speed = (double)pace->total_expanded / fr_budget_elapsed_seconds(pace->budget);
  const double moves_left = fmax(pace->known_length - length, 0) + SPARE_MOVES;
  const double affordable = speed * fr_budget_seconds_left(pace->budget) / moves_left;
  pace->width = (uint32_t)fmax(fmin(affordable, pace->max_width), FR_PACE_MIN_WIDTH);
}
