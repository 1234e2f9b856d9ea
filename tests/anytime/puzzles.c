#include "puzzles.h"

#include "puzzle/goal.h"

FrBoard *draw_goal(int32_t width, int32_t height, FrRandom *random) {
  FrBoard *goal = fr_goal_new(fr_random_below(random, FR_N_GOAL_PRESETS), width, height);
  if (fr_random_below(random, 2))
    for (int32_t cell = 1; cell < goal->n_cells; cell++)
      fr_board_swap(goal, cell, (int32_t)fr_random_below(random, (uint32_t)cell + 1));
  return goal;
}

void assert_solves(FrPuzzle puzzle, const FrPath *path) {
  g_assert_nonnull(path);
  g_autoptr(FrBoard) board = fr_board_copy(puzzle.start);
  g_assert_cmpuint(fr_board_play(board, path->moves, path->length), ==, path->length);
  g_assert_true(fr_board_equal(board, puzzle.goal));
}
