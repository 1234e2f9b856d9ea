/* Boards with one goal, from the corpus or from a seed, and the totals of solving them all. */
#pragma once

#include "puzzle/goal.h"
#include "run/job.h"

typedef struct {
  FrBoard *goal;
  GPtrArray *boards;
  GArray *listed; /* uint32_t: the length that the corpus gives for each board, or 0 */
} BoardSet;

typedef struct {
  uint64_t length, listed, manhattan, generated;
  double seconds, slowest;
  size_t peak_bytes;
} Totals;

/* From puzzles/NAME.txt. If that is absent, it says so and the set is empty. */
BoardSet board_set_load(const char *name, FrGoalKind goal);
BoardSet board_set_draw(int32_t side, uint32_t count, FrGoalKind goal, uint64_t seed);
void board_set_clear(BoardSet *set);

/* Keeps only the boards with these numbers, which count from 1, rise, and end with 0. */
void board_set_keep(BoardSet *set, const uint32_t *numbers);

/* One board a line. */
char *board_set_to_string(const BoardSet *set);

/* Solves one board after another. A wrong answer is fatal. */
Totals board_set_solve(const BoardSet *set, FrSolver solver, bool recording);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BoardSet, board_set_clear)
