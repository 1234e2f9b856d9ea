/* The mazes that the benchmarks work on. */
#pragma once

#include "maze/maze.h"

enum {
  USUAL_SIDE = 317,
  TENFOLD_SIDE = 1001, /* in cells */
  LARGE_SIDE = 4096,
  N_SIDES = 3,
  N_LANDSCAPES = 6,
};

extern const int32_t sides[N_SIDES];
extern const char *const landscapes[N_LANDSCAPES];

/* What a generator makes, or for "field" open ground with a wall across most of it. "goals" is the
 * backtracker's maze, with one cell in a hundred of its lower rows a goal. */
FrMaze *make_maze(const char *name, int32_t side);

/* The heading of a table of gauges at each of the sides. */
void print_sides(const char *rest);
