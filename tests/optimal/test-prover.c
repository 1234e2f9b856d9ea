#include "anytime/puzzles.h"
#include "optimal/distances.h"
#include "puzzle/goal.h"
#include "puzzle/optimal/prover.h"
#include "puzzle/optimal/table-set.h"

static FrResult prove(FrPuzzle puzzle, FrLimits limits, uint32_t threads, FrResult earlier) {
  g_autoptr(FrBudget) budget = fr_budget_new(limits, NULL);
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget, .result = earlier};
  search.options.threads = threads;
  fr_puzzle_prove(puzzle, &search, NULL, NULL);
  g_assert_cmpuint(fr_budget_bytes_left(budget), ==, fr_budget_bytes_limit(budget));
  return search.result;
}

static uint32_t find_distance(FrPuzzle puzzle, uint32_t threads) {
  g_auto(FrResult) result = prove(puzzle, (FrLimits){0}, threads, (FrResult){0});
  g_assert_true(result.optimal);
  g_assert_cmpuint(result.lower_bound, ==, result.path->length);
  assert_solves(puzzle, result.path);
  return result.path->length;
}

static void check_distances(const FrBoard *goal, uint32_t limit, uint32_t n_samples) {
  g_autoptr(GArray) reached = list_distances(goal, limit);
  for (int64_t i = reached->len - 1; i >= 0; i -= 1 + reached->len / n_samples) {
    const Reached *truth = &g_array_index(reached, Reached, i);
    g_assert_cmpuint(find_distance((FrPuzzle){truth->board, goal}, 0), ==, truth->distance);
  }
  g_assert_cmpuint(find_distance((FrPuzzle){goal, goal}, 0), ==, 0);
}

static void test_every_shape(void) {
  FrRandom random = fr_random_from_seed(1);
  for (int32_t width = 2; width <= FR_MAX_CELLS / 2; width++) {
    for (int32_t height = 2; width * height <= FR_MAX_CELLS; height++) {
      g_autoptr(FrBoard) goal = draw_goal(width, height, &random);
      check_distances(goal, 10000, 20);
    }
  }
}

static void test_whole_spaces(void) {
  FrRandom random = fr_random_from_seed(2);
  const FrPoint sizes[] = {{3, 3}, {2, 4}, {4, 2}, {3, 2}};
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(FrBoard) goal = draw_goal(sizes[i].x, sizes[i].y, &random);
    check_distances(goal, UINT32_MAX, 500);
  }
}

/* Searches reach the larger tables only after seconds, so these are checked directly. */
static void test_estimates_are_admissible(void) {
  FrRandom random = fr_random_from_seed(3);
  for (int32_t n_tiles = 3; n_tiles <= FR_PATTERN_MAX_TILES; n_tiles++) {
    g_autoptr(FrBoard) goal = draw_goal(3, 3, &random);
    g_autoptr(GArray) reached = list_distances(goal, 30000);
    g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
    g_auto(FrLease) lease = {budget};
    FrTableSet set;
    g_assert_true(fr_table_set_open(&set, goal, n_tiles, &lease, &(FrBuildOptions){budget},
                                    &(FrCacheUse){0}));

    for (uint32_t i = 0; i < reached->len; i += 7) {
      const Reached *truth = &g_array_index(reached, Reached, i);
      uint8_t tiles[FR_MAX_CELLS];
      for (int32_t cell = 0; cell < goal->n_cells; cell++)
        tiles[cell] = (uint8_t)truth->board->tiles[cell];
      FrTableSpot spots[FR_MAX_PARTS];
      const uint32_t estimate = fr_table_set_measure(&set, (int32_t)i % FR_N_VIEWS, tiles, spots);
      const bool is_exact = n_tiles == goal->n_cells - 1;
      g_assert_cmpuint(estimate, <=, truth->distance);
      g_assert_cmpuint(estimate, >=,
                       is_exact ? truth->distance : fr_board_manhattan(truth->board, goal));
    }
  }
}

/* Too deep for breadth-first search, but the way back is as long, and uses other tables. */
static void test_threads_and_reversal(void) {
  FrRandom random = fr_random_from_seed(4);
  for (int32_t i = 0; i < 6; i++) {
    g_autoptr(FrBoard) goal = draw_goal(4, 4, &random);
    g_autoptr(FrBoard) start = fr_scramble(goal, 120, &random);
    g_assert_cmpuint(find_distance((FrPuzzle){start, goal}, 1), ==,
                     find_distance((FrPuzzle){goal, start}, 4));
  }
}

static void test_goes_on_from_an_earlier_answer(void) {
  FrRandom random = fr_random_from_seed(5);
  g_autoptr(FrBoard) goal = draw_goal(3, 4, &random);
  g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
  const FrPuzzle puzzle = {start, goal};
  g_auto(FrResult) first = prove(puzzle, (FrLimits){0}, 1, (FrResult){0});

  const FrResult earlier = {.path = fr_path_ref(first.path), .lower_bound = first.lower_bound - 3};
  g_auto(FrResult) second = prove(puzzle, (FrLimits){0}, 1, earlier);
  g_assert_true(second.optimal);
  g_assert_true(second.path == first.path);
}

static void test_limits(void) {
  FrRandom random = fr_random_from_seed(6);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, 5, 5);
  g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
  const FrPuzzle puzzle = {start, goal};

  g_auto(FrResult) timed = prove(puzzle, (FrLimits){.seconds = 0.05}, 0, (FrResult){0});
  g_assert_cmpint(timed.limit, ==, FR_LIMIT_TIME);
  g_assert_false(timed.optimal);

  for (size_t bytes = 1000; bytes < 20000000; bytes *= 3) {
    g_auto(FrResult) result = prove(puzzle, (FrLimits){0.02, bytes}, 0, (FrResult){0});
    g_assert_true(result.limit == FR_LIMIT_MEMORY || result.limit == FR_LIMIT_TIME);
    g_assert_null(result.path);
  }
}

static void cancel_once_busy(FrSearch *search, uint64_t cost, void *cancellable) {
  if (search->result.generated > 100000)
    g_cancellable_cancel(cancellable);
}

static void test_cancel(void) {
  FrRandom random = fr_random_from_seed(6);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_SPIRAL, 5, 5);
  g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, cancellable);
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
  fr_puzzle_prove((FrPuzzle){start, goal}, &search, cancel_once_busy, cancellable);
  g_assert_cmpint(search.result.limit, ==, FR_LIMIT_CANCELLED);
  g_assert_cmpuint(search.result.lower_bound, >, fr_board_manhattan(start, goal));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/prover/every-shape", test_every_shape);
  g_test_add_func("/prover/whole-spaces", test_whole_spaces);
  g_test_add_func("/prover/estimates-are-admissible", test_estimates_are_admissible);
  g_test_add_func("/prover/threads-and-reversal", test_threads_and_reversal);
  g_test_add_func("/prover/goes-on-from-an-earlier-answer", test_goes_on_from_an_earlier_answer);
  g_test_add_func("/prover/limits", test_limits);
  g_test_add_func("/prover/cancel", test_cancel);
  return g_test_run();
}
