/* The order in which a board is solved a line at a time: a row or column is taken off the unsolved
 * rectangle, on the side away from the blank's home, until 2×2 is left. */
#pragma once

#include "puzzle/anytime/hand.h"

/* One edge of a rectangle. */
typedef struct {
  FrPoint first;
  FrDirection along, inward;
  int32_t length;
  int32_t depth; /* of the rectangle, this line included */
} FrLine;

/* The line to solve next: the shorter way across `unsolved`, and never through `blank_home`. */
FrLine fr_line_choose(FrRect unsolved, FrPoint blank_home);

/* What is left of the rectangle without the line. */
FrRect fr_line_remainder(const FrLine *line);

static inline bool fr_line_is_row(const FrLine *line) {
  return line->along == FR_DIRECTION_RIGHT;
}

/* The cell `index` places along the line and `inset` places in from it. */
static inline FrPoint fr_line_point(const FrLine *line, int32_t index, int32_t inset) {
  const FrPoint along = fr_point_step((FrPoint){0, 0}, line->along);
  const FrPoint inward = fr_point_step((FrPoint){0, 0}, line->inward);
  return (FrPoint){line->first.x + along.x * index + inward.x * inset,
                   line->first.y + along.y * index + inward.y * inset};
}

/* The last `length` cells of the line and those up to `depth` deep behind them, as far as the
 * rectangle goes. */
FrRect fr_line_end(const FrLine *line, int32_t length, int32_t depth);

/* These bring tiles of the line home and lock them. The tiles before them are locked already. */
void fr_line_place_tile(const FrLine *line, int32_t index, const FrBoard *goal, FrHand *hand);
void fr_line_place_last_two(const FrLine *line, const FrBoard *goal, FrHand *hand);
