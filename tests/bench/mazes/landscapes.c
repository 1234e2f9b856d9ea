#include "bench/mazes/landscapes.h"

#include "maze/oracle.h"

const int32_t sides[N_SIDES] = {USUAL_SIDE, TENFOLD_SIDE, LARGE_SIDE};
const char *const landscapes[N_LANDSCAPES] = {"backtracker", "kruskal", "caves",
                                              "obstacles",   "terrain", "field"};

static FrMaze *scatter_goals(FrMaze *maze) {
  g_array_set_size(maze->goals, 0);
  for (int32_t y = maze->height / 4 | 1; y < maze->height - 2; y += 10)
    for (int32_t x = 1; x < maze->width - 2; x += 10)
      g_array_append_vals(maze->goals, &(FrPoint){x, y}, 1);
  return maze;
}

FrMaze *make_maze(const char *name, int32_t side) {
  if (g_str_equal(name, "goals"))
    return scatter_goals(make_maze("backtracker", side));
  if (!g_str_equal(name, "field"))
    return generate_maze(name, side, side, FR_WALLS_BLOCKS, g_str_equal(name, "kruskal") * 50, 1);
  FrMaze *maze = fr_maze_new(side, side, FR_CELL_ROAD, NULL);
  for (int32_t x = 1; x < side; x++)
    fr_maze_set_cost(maze, (FrPoint){x, side - 2}, FR_CELL_WALL);
  maze->start = (FrPoint){side - 1, 0};
  fr_maze_add_goal(maze, (FrPoint){side - 1, side - 1});
  return maze;
}

void print_sides(const char *rest) {
  g_print("Milliseconds and MiB at sides of %d, %d and %d%s\n", USUAL_SIDE, TENFOLD_SIDE,
          LARGE_SIDE, rest);
}
