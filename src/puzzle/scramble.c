#include "puzzle/scramble.h"

#include "puzzle/solvability.h"

static void walk(FrBoard *board, uint32_t steps, FrRandom *random) {
  int32_t came_from = -1;
  for (uint32_t step = 0; step < steps; step++) {
    FrDirection moves[FR_N_STRAIGHT_DIRECTIONS];
    uint32_t n_moves = 0;
    for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_LEFT; move++) {
      const int32_t to = fr_board_neighbour(board, board->blank, move);
      if (to >= 0 && to != came_from)
        moves[n_moves++] = move;
    }
    came_from = board->blank;
    fr_board_move(board, moves[fr_random_below(random, n_moves)]);
  }
}

static void shuffle(FrBoard *board, const FrBoard *goal, FrRandom *random) {
  for (int32_t cell = board->n_cells - 1; cell > 0; cell--)
    fr_board_swap(board, cell, (int32_t)fr_random_below(random, (uint32_t)cell + 1));

  /* A swap that depends only on the blank's cell pairs each impossible board with one possible
   * board, so the result stays uniform. */
  if (!fr_puzzle_is_solvable((FrPuzzle){board, goal})) {
    const int32_t first = board->blank < 2 ? 2 : 0;
    fr_board_swap(board, first, first + 1);
  }
}

FrBoard *fr_scramble(const FrBoard *goal, uint32_t steps, FrRandom *random) {
  FrBoard *board = fr_board_copy(goal);
  if (steps == FR_SCRAMBLE_FULLY_RANDOM)
    shuffle(board, goal, random);
  else
    walk(board, steps, random);
  return board;
}
