/* Independent truth for the maze tests: slow and plain, and built only on the movement rule. */
#pragma once

#include "maze/generators/generators.h"

#define UNREACHABLE UINT32_MAX

/* From rows of `S G R #` and digits, separated by slashes. */
FrMaze *parse_maze(const char *rows);

FrMaze *generate_maze(const char *generator, int32_t width, int32_t height, FrWallStyle style,
                      uint32_t loops, uint64_t seed);

/* Noise: walls, terrain and thin walls anywhere, and one to three goals. Often unsolvable. */
FrMaze *make_random_maze(GRand *rand, int32_t width, int32_t height);

FrPoint pick_cell(GRand *rand, const FrMaze *maze);

/* Dijkstra's algorithm over straight moves: the cost from `from` to each cell. */
uint32_t *find_costs(const FrMaze *maze, FrPoint from);
uint32_t find_cost_to_goal(const FrMaze *maze, FrPoint from);

/* The same over every allowed move, from the start to the nearest goal. Negative if there is no
 * way. */
double find_shortest_cost(const FrMaze *maze);

/* Asserts that every move is allowed, and gives the cell where the walk from the start ends. */
FrPoint walk_path(const FrMaze *maze, const FrPath *path);

/* The passages between open cells. */
uint32_t count_passages(const FrMaze *maze);

/* Every cell has a legal value, and the start and the goals are open and different. */
void assert_well_formed(const FrMaze *maze);
