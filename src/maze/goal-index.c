#include "maze/goal-index.h"

#include <stdlib.h>

static int compare_cells(const void *a, const void *b) {
  const uint32_t cells[] = {*(const uint32_t *)a, *(const uint32_t *)b};
  return (cells[0] > cells[1]) - (cells[0] < cells[1]);
}

FrGoalIndex *fr_goal_index_new(const FrMaze *maze) {
  FrGoalIndex *index = g_malloc(sizeof *index + maze->goals->len * sizeof(uint32_t));
  index->count = maze->goals->len;
  for (uint32_t i = 0; i < index->count; i++)
    index->cells[i] = fr_maze_index(maze, fr_maze_goal(maze, i));
  qsort(index->cells, index->count, sizeof(uint32_t), compare_cells);
  return index;
}

uint32_t fr_goal_index_find(const FrGoalIndex *index, uint32_t cell) {
  uint32_t first = 0;
  for (uint32_t count = index->count + 1; count > 1; count -= count / 2)
    first += index->cells[first + count / 2 - 1] < cell ? count / 2 : 0;
  return first;
}

bool fr_goal_index_contains(const FrGoalIndex *index, uint32_t cell) {
  const uint32_t place = fr_goal_index_find(index, cell);
  return place < index->count && index->cells[place] == cell;
}
