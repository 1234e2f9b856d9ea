#include "run/problem.h"

FrProblem *fr_problem_new_puzzle(FrPuzzle puzzle) {
  FrProblem *problem = g_atomic_rc_box_new0(FrProblem);
  problem->domain = FR_DOMAIN_PUZZLE;
  problem->puzzle = (FrPuzzle){fr_board_copy(puzzle.start), fr_board_copy(puzzle.goal)};
  return problem;
}

FrProblem *fr_problem_new_maze(const FrMaze *maze) {
  FrProblem *problem = g_atomic_rc_box_new0(FrProblem);
  problem->domain = FR_DOMAIN_MAZE;
  problem->maze = fr_maze_copy(maze);
  return problem;
}

FrProblem *fr_problem_ref(FrProblem *problem) {
  return g_atomic_rc_box_acquire(problem);
}

static void clear_problem(void *data) {
  const FrProblem *problem = data;
  if (problem->domain == FR_DOMAIN_MAZE) {
    fr_maze_free((FrMaze *)problem->maze);
  } else {
    fr_board_free((FrBoard *)problem->puzzle.start);
    fr_board_free((FrBoard *)problem->puzzle.goal);
  }
}

void fr_problem_unref(FrProblem *problem) {
  g_atomic_rc_box_release_full(problem, clear_problem);
}
