/* The mazes that the benchmarks work on. */
#pragma once

#include "maze/maze.h"

enum {
  USUAL_SIDE = 317,
  TENFOLD_SIDE = 1001, /* in cells */
  LARGE_SIDE = 4096,
  N_LANDSCAPES = 6,
};

extern const char *const landscapes[N_LANDSCAPES];

/* What a generator makes, or for "field" open ground with a wall across most of it. */
FrMaze *make_maze(const char *name, int32_t side);
