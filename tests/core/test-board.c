#include "puzzle/goal.h"
#include "puzzle/scramble.h"
#include "puzzle/solvability.h"

static void assert_board(const FrBoard *board, const char *expected) {
  g_autofree char *text = fr_board_to_string(board);
  g_assert_cmpstr(text, ==, expected);
}

static void test_goals(void) {
  g_autoptr(FrBoard) last = fr_goal_new(FR_GOAL_BLANK_LAST, 3, 2);
  g_autoptr(FrBoard) first = fr_goal_new(FR_GOAL_BLANK_FIRST, 2, 3);
  g_autoptr(FrBoard) spiral = fr_goal_new(FR_GOAL_SPIRAL, 4, 3);
  assert_board(last, "1 2 3/4 5 0");
  assert_board(first, "0 1/2 3/4 5");
  assert_board(spiral, "1 2 3 4/10 11 0 5/9 8 7 6");
  g_assert_cmpint(fr_goal_identify(spiral), ==, FR_GOAL_SPIRAL);
}

static void flood(FrBoard *board, GHashTable *seen) {
  if (!g_hash_table_add(seen, fr_board_to_string(board)))
    return;
  for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_LEFT; move++)
    if (fr_board_can_move(board, move)) {
      fr_board_move(board, move);
      flood(board, seen);
      fr_board_move(board, fr_direction_opposite(move));
    }
}

static void shuffle(FrBoard *board, FrRandom *random) {
  for (int32_t cell = 1; cell < board->n_cells; cell++)
    fr_board_swap(board, cell, (int32_t)fr_random_below(random, (uint32_t)cell + 1));
}

static void test_parity_agrees_with_sliding(void) {
  static const FrPoint sizes[] = {{2, 2}, {2, 3}, {3, 2}};
  FrRandom random = fr_random_from_seed(1);
  for (size_t round = 0; round < 30; round++) {
    const FrPoint size = sizes[round % G_N_ELEMENTS(sizes)];
    g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, size.x, size.y);
    shuffle(goal, &random);
    g_autoptr(GHashTable) reachable = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    flood(goal, reachable);

    g_autoptr(FrBoard) board = fr_board_copy(goal);
    const FrPuzzle puzzle = {board, goal};
    for (int i = 0; i < 100; i++) {
      shuffle(board, &random);
      g_autofree char *text = fr_board_to_string(board);
      g_assert_cmpint(fr_puzzle_is_solvable(puzzle), ==, g_hash_table_contains(reachable, text));
      if (fr_puzzle_is_solvable(puzzle))
        continue;
      const FrSwap swap = fr_puzzle_find_mending_swap(puzzle);
      fr_board_swap(board, swap.a, swap.b);
      g_autofree char *mended = fr_board_to_string(board);
      g_assert_true(g_hash_table_contains(reachable, mended));
    }
  }
}

/* A 2×2 board has one ring of 12 states, so a walk that never turns back goes round it. */
static void test_walk_never_undoes(void) {
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, 2, 2);
  FrRandom random = fr_random_from_seed(2);
  for (uint32_t steps = 0; steps < 40; steps++) {
    g_autoptr(FrBoard) board = fr_scramble(goal, steps, &random);
    g_assert_cmpint(fr_board_equal(board, goal), ==, steps % 12 == 0);
  }
}

static void test_fully_random_is_uniform(void) {
  enum {
    N_BOARDS = 360,
    EACH = 100
  };
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_SPIRAL, 3, 2);
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  FrRandom random = fr_random_from_seed(3);
  double sum_of_squares = 0;
  for (int i = 0; i < N_BOARDS * EACH; i++) {
    g_autoptr(FrBoard) board = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
    char *text = fr_board_to_string(board);
    const int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text));
    sum_of_squares += 2 * count + 1;
    g_hash_table_insert(counts, text, GINT_TO_POINTER(count + 1));
  }
  g_assert_cmpuint(g_hash_table_size(counts), ==, N_BOARDS);
  /* Chi-squared with 359 degrees of freedom stays below 448 in 99.9% of fair samples. */
  g_assert_cmpfloat(sum_of_squares / EACH - N_BOARDS * EACH, <, 448);
}

static void test_seed_is_portable(void) {
  FrRandom random = fr_random_from_seed(0);
  g_assert_cmphex(fr_random_next(&random), ==, 0xE220A8397B1DCDAFU);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/board/goals", test_goals);
  g_test_add_func("/board/parity-agrees-with-sliding", test_parity_agrees_with_sliding);
  g_test_add_func("/board/walk-never-undoes", test_walk_never_undoes);
  g_test_add_func("/board/fully-random-is-uniform", test_fully_random_is_uniform);
  g_test_add_func("/board/seed-is-portable", test_seed_is_portable);
  return g_test_run();
}
