#include "optimal/distances.h"
#include "puzzle/goal.h"
#include "puzzle/scramble.h"
#include "puzzle/search/estimator.h"
#include "search/solving.h"
#include "support/corpus.h"

/* Whole spaces, and the nearest boards of larger ones: packed in one word, and in several. */
static const struct {
  int32_t width, height;
  uint32_t n_boards;
} shapes[] = {
    {2, 2, 12}, {3, 2, 360}, {2, 3, 360}, {2, 4, 3000}, {3, 3, 3000}, {4, 4, 500}, {6, 5, 300},
};

static FrBoard *make_goal(FrGoalKind kind, int32_t width, int32_t height) {
  if (kind != FR_GOAL_CUSTOM)
    return fr_goal_new(kind, width, height);
  g_autoptr(FrBoard) board = fr_goal_new(FR_GOAL_BLANK_LAST, width, height);
  fr_board_swap(board, 0, 1);
  return fr_scramble(board, FR_SCRAMBLE_FULLY_RANDOM, &(FrRandom){7});
}

static void check_answer(FrPuzzle puzzle, FrSolver solver, uint32_t distance) {
  g_auto(FrResult) result = solve_puzzle(puzzle, solver);
  g_assert_cmpuint(result.lower_bound, <=, distance);
  if (result.status != FR_STATUS_SOLVED) {
    g_assert_cmpint(result.status, ==, FR_STATUS_LIMIT);
    g_assert_true(result.limit == FR_LIMIT_MEMORY ? solver.limits.bytes > 0
                                                  : !solver.algorithm->complete);
    return;
  }
  assert_solves_puzzle(puzzle, result.path);
  g_assert_true(result.optimal || !solver.algorithm->optimal);
  if (result.optimal)
    g_assert_cmpuint(result.path->length, ==, distance);
  if (solver.algorithm->options & FR_OPTION_WEIGHT)
    g_assert_cmpfloat(result.path->length, <=, solver.options.weight * distance);
}

static void check_catalogue(GRand *rand, const FrBoard *goal, const Reached *start) {
  const FrAlgorithm *algorithm = NULL;
  for (size_t i = 0; (algorithm = fr_algorithm_nth(FR_DOMAIN_PUZZLE, i)); i++) {
    FrSolver solver = pick_solver(rand, FR_DOMAIN_PUZZLE, algorithm);

    /* Large tables are slow to build, and a search that strays in a large space never returns. */
    if (goal->n_cells > 8 && solver.options.heuristic == FR_HEURISTIC_PATTERN_DATABASE)
      solver.options.heuristic = FR_HEURISTIC_LINEAR_CONFLICT;
    if (goal->n_cells > 8 && algorithm->family == FR_FAMILY_TEXTBOOK && !algorithm->optimal)
      solver.limits.bytes = 1 << 18;
    if (goal->n_cells <= 9 || algorithm->family != FR_FAMILY_AUTOMATIC)
      check_answer((FrPuzzle){start->board, goal}, solver, start->distance);
  }
}

static void test_catalogue(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++)
    for (FrGoalKind kind = FR_GOAL_BLANK_LAST; kind <= FR_GOAL_CUSTOM; kind++) {
      g_autoptr(FrBoard) goal = make_goal(kind, shapes[i].width, shapes[i].height);
      g_autoptr(GArray) reached = list_distances(goal, shapes[i].n_boards);
      for (guint n = 0; n < reached->len; n += reached->len / (g_test_thorough() ? 200 : 8))
        check_catalogue(rand, goal, &g_array_index(reached, Reached, n++));
    }
}

static void test_impossible(const void *algorithm) {
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, 4, 4);
  g_autoptr(FrBoard) start = fr_board_copy(goal);
  fr_board_swap(start, 13, 14);
  g_auto(FrResult) result = solve_puzzle((FrPuzzle){start, goal}, default_solver(algorithm));
  g_assert_cmpint(result.status, ==, FR_STATUS_UNSOLVABLE);
  g_assert_cmpuint(result.expanded, ==, 0);
}

static void check_heuristics(int32_t width, int32_t height, guint n_boards) {
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, width, height);
  g_autoptr(GArray) reached = list_distances(goal, 2 * n_boards);
  g_assert_cmpuint(reached->len, ==, n_boards);
  const FrHeuristicEntry *entry = NULL;
  for (size_t i = 0; (entry = fr_heuristic_nth(FR_DOMAIN_PUZZLE, i)); i++) {
    g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
    FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
    g_autoptr(FrEstimator) estimator = fr_estimator_new(entry->heuristic, goal, &search);
    for (guint n = 0; n < reached->len; n++) {
      const Reached *one = &g_array_index(reached, Reached, n);
      g_assert_cmpuint(fr_estimator_measure(estimator, one->board), <=, one->distance);
    }
  }
}

static void test_no_heuristic_overestimates(void) {
  check_heuristics(3, 3, 181440);
  check_heuristics(2, 4, 20160);
}

/* The distances that the other tests trust. The file has a depth and a count on each line. */
static void test_distances_match_the_corpus(void) {
  g_autofree char *path = fr_corpus_find_or_skip("puzzles/depths-3x3.txt");
  if (!path)
    return;
  g_autofree char *listed = NULL;
  g_assert_true(g_file_get_contents(path, &listed, NULL, NULL));
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, 3, 3);
  g_autoptr(GArray) reached = list_distances(goal, 2 * 181440);
  g_autoptr(GString) counted = g_string_new(NULL);
  for (guint first = 0, end = 0; first < reached->len; first = end) {
    const uint32_t depth = g_array_index(reached, Reached, first).distance;
    while (end < reached->len && g_array_index(reached, Reached, end).distance == depth)
      end++;
    g_string_append_printf(counted, "%u %u\n", depth, end - first);
  }
  g_assert_cmpstr(counted->str, ==, listed);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/catalogue", test_catalogue);
  g_test_add_func("/no-heuristic-overestimates", test_no_heuristic_overestimates);
  g_test_add_func("/distances-match-the-corpus", test_distances_match_the_corpus);
  add_for_each_algorithm(FR_DOMAIN_PUZZLE, "impossible", test_impossible);
  return g_test_run();
}
