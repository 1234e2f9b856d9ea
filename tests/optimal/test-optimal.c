#include "anytime/puzzles.h"
#include "optimal/distances.h"
#include "puzzle/optimal/prover.h"

static void test_agrees(void) {
  FrRandom random = fr_random_from_seed(1);
  for (int32_t width = 2; width <= 12; width++)
    for (int32_t height = 2; width * height <= 25; height++) {
      g_autoptr(FrBoard) goal = draw_goal(width, height, &random);
      g_autoptr(GArray) reached = list_distances(goal, 20000);
      for (uint32_t i = 0; i < reached->len; i += 1 + reached->len / 30) {
        const Reached *truth = &g_array_index(reached, Reached, i);
        g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
        FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
        fr_puzzle_prove((FrPuzzle){truth->board, goal}, &search);
        g_assert_true(search.result.optimal);
        g_assert_cmpuint(search.result.path->length, ==, truth->distance);
        assert_solves((FrPuzzle){truth->board, goal}, search.result.path);
        fr_result_clear(&search.result);
      }
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/prover/agrees-with-breadth-first-search", test_agrees);
  return g_test_run();
}
