#include "bench/mazes/landscapes.h"

#include "maze/oracle.h"

const char *const landscapes[N_LANDSCAPES] = {"backtracker", "kruskal", "caves",
                                              "obstacles",   "terrain", "field"};

FrMaze *make_maze(const char *name, int32_t side) {
  if (!g_str_equal(name, "field"))
    return generate_maze(name, side, side, FR_WALLS_BLOCKS, g_str_equal(name, "kruskal") * 50, 1);
  FrMaze *maze = fr_maze_new(side, side, FR_CELL_ROAD, NULL);
  for (int32_t x = 1; x < side; x++)
    fr_maze_set_cost(maze, (FrPoint){x, side - 2}, FR_CELL_WALL);
  maze->start = (FrPoint){side - 1, 0};
  fr_maze_add_goal(maze, (FrPoint){side - 1, side - 1});
  return maze;
}
