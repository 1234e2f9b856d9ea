#include "puzzle/goal.h"
#include "puzzle/notation.h"
#include "puzzle/scramble.h"
#include "run/puzzle/typist.h"

static FrPath *wander(const FrBoard *start, uint32_t length, FrRandom *random) {
  g_autoptr(FrBoard) board = fr_board_copy(start);
  FrPath *path = fr_path_new(NULL, length);
  for (uint32_t i = 0; i < length;) {
    path->moves[i] = (uint8_t)fr_random_below(random, FR_N_STRAIGHT_DIRECTIONS);
    i += fr_board_play(board, &path->moves[i], 1);
  }
  return path;
}

static void test_known_spellings(void) {
  static const char *const expected[] = {"R2D2LU", "LLUURD", "15 14 10 6 7 11"};
  static const uint8_t moves[] = {FR_DIRECTION_LEFT, FR_DIRECTION_LEFT,  FR_DIRECTION_UP,
                                  FR_DIRECTION_UP,   FR_DIRECTION_RIGHT, FR_DIRECTION_DOWN};
  g_autoptr(FrBoard) board = fr_goal_new(FR_GOAL_BLANK_LAST, 4, 4);
  g_autoptr(FrPath) path = fr_path_new(moves, G_N_ELEMENTS(moves));
  for (FrNotation notation = 0; notation < FR_N_NOTATIONS; notation++) {
    g_autofree char *text = fr_moves_format(board, path, notation);
    g_assert_cmpstr(text, ==, expected[notation]);
  }

  g_autoptr(GError) error = NULL;
  g_assert_null(fr_moves_parse(board, "R4", FR_NOTATION_TILE_MOVES, &error));
  g_assert_nonnull(error);
}

static void test_written_moves_read_back(void) {
  FrRandom random = fr_random_from_seed(3);
  for (int32_t i = 0; i < 300; i++) {
    g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_SPIRAL, 2 + i % 13, 2 + i % 5);
    g_autoptr(FrBoard) board = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
    g_autoptr(FrPath) path = wander(board, 1 + fr_random_below(&random, 60), &random);
    g_autofree char *text = fr_moves_format(board, path, i % FR_N_NOTATIONS);
    g_autoptr(FrPath) read = fr_moves_parse(board, text, i % FR_N_NOTATIONS, NULL);
    g_assert_cmpmem(read->moves, read->length, path->moves, path->length);
  }
}

static void test_typing_gives_the_board(void) {
  FrRandom random = fr_random_from_seed(4);
  for (int32_t i = 0; i < 100; i++) {
    g_autoptr(FrBoard) board = fr_goal_new(FR_GOAL_BLANK_LAST, 2 + i % 11, 2 + i % 10);
    g_autoptr(FrBoard) wanted = fr_scramble(board, FR_SCRAMBLE_FULLY_RANDOM, &random);
    g_autofree char *tiles = g_strdelimit(fr_board_to_string(wanted), "/", ' ');
    g_autofree char *keys = g_strconcat(tiles, " ", NULL);
    FrTypist typist = {0};
    FrSwap swap;
    for (const char *key = keys; *key; key++)
      if (fr_typist_type(&typist, board, (gunichar)*key, &swap))
        fr_board_swap(board, swap.a, swap.b);
    g_assert_true(fr_board_equal(board, wanted));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/notation/known-spellings", test_known_spellings);
  g_test_add_func("/notation/written-moves-read-back", test_written_moves_read_back);
  g_test_add_func("/notation/typing-gives-the-board", test_typing_gives_the_board);
  return g_test_run();
}
