/* Independent truth: plain breadth-first search from a goal, over whole boards. */
#pragma once

#include "puzzle/board.h"

typedef struct {
  FrBoard *board;
  uint32_t distance;
} Reached;

/* An array of Reached, nearest first: every board that can reach `goal`, or about `limit`. */
GArray *list_distances(const FrBoard *goal, uint32_t limit);
