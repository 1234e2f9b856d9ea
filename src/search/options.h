/* The settings of a search. Each algorithm reads only those that its catalogue entry lists. */
#pragma once

#include "base/geometry.h"

typedef enum {
  FR_HEURISTIC_DEFAULT, /* puzzles: Manhattan; mazes: the tightest admissible one */
  FR_HEURISTIC_NONE,
  FR_HEURISTIC_MISPLACED,
  FR_HEURISTIC_MANHATTAN,
  FR_HEURISTIC_LINEAR_CONFLICT,
  FR_HEURISTIC_PATTERN_DATABASE,
  FR_HEURISTIC_OCTILE,
  FR_HEURISTIC_EUCLIDEAN,
  FR_HEURISTIC_CHEBYSHEV,
} FrHeuristic;

/* Which of several open states with the lowest f is expanded first. */
typedef enum {
  FR_TIE_BREAK_DEEPEST, /* the highest g; among those, the one added last */
  FR_TIE_BREAK_NEWEST,
  FR_TIE_BREAK_OLDEST,
} FrTieBreak;

typedef struct {
  FrHeuristic heuristic;
  double weight;  /* of h, at least 1 */
  uint32_t width; /* the most open states kept, at least 1 */
  FrTieBreak tie_break;
  FrDirection order[FR_N_STRAIGHT_DIRECTIONS]; /* of successors; any diagonals follow */
  uint32_t threads;                            /* 0: one for each core */
  bool until_proven;                           /* lifts Automatic's default time limit */
} FrSearchOptions;

#define FR_SEARCH_OPTIONS_DEFAULT                                                                  \
  ((FrSearchOptions){                                                                              \
      .weight = 2,                                                                                 \
      .width = 1000,                                                                               \
      .order = {FR_DIRECTION_UP, FR_DIRECTION_DOWN, FR_DIRECTION_RIGHT, FR_DIRECTION_LEFT},        \
  })
