/* A maze's goals, and the heuristics: each is the distance to the nearest goal, by its own measure,
 * as if there were no walls and every cell were a road. */
#pragma once

#include "maze/search/moves.h"
#include "search/options.h"

#include <math.h>

typedef struct {
  FrPoint low, high; /* corners, both included */
} FrGoalBox;

typedef struct {
  FrHeuristic heuristic;
  bool admissible;
  uint32_t count;
  FrState *cells;   /* in rising order */
  FrPoint *points;  /* a k-d tree: each half of a range is a subtree */
  FrGoalBox *boxes; /* round each subtree, in the layout of a heap */
} FrGoals;

void fr_goals_init(FrGoals *goals, const FrMaze *maze, FrHeuristic heuristic);
void fr_goals_clear(FrGoals *goals);

/* The slow halves of the two functions at the end. */
FrCost fr_goals_search_nearest(const FrGoals *goals, FrPoint from);
bool fr_goals_search_cell(const FrGoals *goals, FrState cell);

FR_INLINE FrCost fr_octile_distance(FrCost across, FrCost down) {
  return MAX(across, down) * FR_STRAIGHT_COST +
         MIN(across, down) * (FR_DIAGONAL_COST - FR_STRAIGHT_COST);
}

FR_INLINE FrCost fr_heuristic_distance(FrHeuristic heuristic, FrCost across, FrCost down) {
  if (heuristic == FR_HEURISTIC_OCTILE)
    return fr_octile_distance(across, down);
  if (heuristic == FR_HEURISTIC_MANHATTAN)
    return (across + down) * FR_STRAIGHT_COST;
  if (heuristic == FR_HEURISTIC_CHEBYSHEV)
    return MAX(across, down) * FR_STRAIGHT_COST;
  if (heuristic == FR_HEURISTIC_EUCLIDEAN)
    return (FrCost)(sqrt((double)(across * across + down * down)) * FR_STRAIGHT_COST);
  return 0;
}

FR_INLINE FrCost fr_heuristic_between(FrHeuristic heuristic, FrPoint a, FrPoint b) {
  return fr_heuristic_distance(heuristic, (FrCost)ABS(a.x - b.x), (FrCost)ABS(a.y - b.y));
}

FR_INLINE FrCost fr_goals_estimate(const FrGoals *goals, FrPoint from) {
  return G_LIKELY(goals->count == 1) ? fr_heuristic_between(goals->heuristic, from, *goals->points)
                                     : fr_goals_search_nearest(goals, from);
}

FR_INLINE bool fr_goals_contain(const FrGoals *goals, FrState cell) {
  return G_LIKELY(goals->count == 1) ? cell == *goals->cells : fr_goals_search_cell(goals, cell);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrGoals, fr_goals_clear)
