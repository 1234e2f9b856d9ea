#include "maze/solvers.h"

void fr_maze_solve_automatic(const FrMaze *maze, FrMazeWorkspace *workspace, FrSearch *search) {
  search->options = FR_SEARCH_OPTIONS_DEFAULT;
  fr_maze_search(maze, FR_STRATEGY_ASTAR, workspace, search);
}
