/* A maze's goals, and the heuristics: each is the distance to the nearest goal, by its own measure,
 * as if there were no walls and every cell were a road. */
#pragma once

#include "maze/goal-index.h"
#include "maze/search/moves.h"
#include "search/options.h"

typedef struct {
  FrHeuristic heuristic;
  bool admissible;
  FrCost longer_weight, shorter_weight; /* of the two sides, for all but the Euclidean */
  bool is_plain;                        /* there is one goal, and those weights measure to it */
  FrPoint first_point;
  FrState first_cell;

  uint32_t count;
  FrGoalIndex *index;
  FrPoint *points; /* each subtree's are together */
  GArray *boxes;   /* a k-d tree */
} FrGoals;

void fr_goals_init(FrGoals *goals, const FrMaze *maze, FrHeuristic heuristic);
void fr_goals_clear(FrGoals *goals);

/* The slow half of fr_goals_estimate(). */
__attribute__((pure)) FrCost fr_goals_search_nearest(const FrGoals *goals, FrPoint from);

FR_INLINE FrCost fr_goals_weigh(const FrGoals *goals, FrPoint a, FrPoint b) {
  const uint32_t across = (uint32_t)ABS(a.x - b.x);
  const uint32_t down = (uint32_t)ABS(a.y - b.y);
  return MAX(across, down) * goals->longer_weight + MIN(across, down) * goals->shorter_weight;
}

FR_INLINE FrCost fr_goals_estimate(const FrGoals *goals, FrPoint from) {
  return G_LIKELY(goals->is_plain) ? fr_goals_weigh(goals, from, goals->first_point)
                                   : fr_goals_search_nearest(goals, from);
}

FR_INLINE bool fr_goals_contain(const FrGoals *goals, FrState cell) {
  return G_LIKELY(goals->count == 1) ? cell == goals->first_cell
                                     : fr_goal_index_contains(goals->index, cell);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrGoals, fr_goals_clear)
