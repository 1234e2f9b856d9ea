/* A maze's goals in reading order, for work that would otherwise look through all of them again
 * and again. It does not follow changes to them. */
#pragma once

#include "maze/maze.h"

typedef struct {
  uint32_t count;
  uint32_t cells[]; /* their indexes, rising */
} FrGoalIndex;

/* Free it with g_free(). */
FrGoalIndex *fr_goal_index_new(const FrMaze *maze);

/* The place of the first goal at or after `cell`, or `count` if there is none. */
uint32_t fr_goal_index_find(const FrGoalIndex *index, uint32_t cell);

__attribute__((pure)) bool fr_goal_index_contains(const FrGoalIndex *index, uint32_t cell);
