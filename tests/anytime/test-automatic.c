#include "anytime/puzzles.h"
#include "optimal/distances.h"
#include "puzzle/anytime/attempt.h"
#include "puzzle/anytime/bound.h"
#include "puzzle/goal.h"
#include "puzzle/solvers.h"

static FrResult solve(FrPuzzle puzzle, FrLimits limits, FrSearch search) {
  g_autoptr(FrBudget) budget = fr_budget_new(limits, NULL);
  search.budget = budget;
  fr_puzzle_solve_automatic(puzzle, &search);
  if (search.result.path) {
    assert_solves(puzzle, search.result.path);
    g_assert_cmpuint(search.result.lower_bound, <=, search.result.path->length);
    g_assert_true(search.result.optimal == (search.result.limit == FR_LIMIT_NONE));
  }
  if (!search.trace)
    g_assert_cmpuint(fr_budget_bytes_left(budget), ==, fr_budget_bytes_limit(budget));
  return search.result;
}

static FrSearch on_threads(uint32_t threads) {
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT};
  search.options.threads = threads;
  return search;
}

static uint32_t make_attempt(FrPuzzle puzzle, uint32_t width, double seconds) {
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
  FrSharedCounts counts = {0};
  const FrAttempt attempt = {puzzle, budget, seconds, width, UINT32_MAX, 1, &counts};
  bool out_of_memory;
  g_autoptr(FrPath) path = fr_attempt_solve(&attempt, &out_of_memory);
  assert_solves(puzzle, path);
  return path->length;
}

static void test_attempts_solve_any_shape(void) {
  const int32_t sides[] = {2, 3, 4, 7, 9, 17};
  FrRandom random = fr_random_from_seed(1);
  for (size_t i = 0; i < G_N_ELEMENTS(sides) * G_N_ELEMENTS(sides); i++) {
    g_autoptr(FrBoard) goal =
        draw_goal(sides[i / G_N_ELEMENTS(sides)], sides[i % G_N_ELEMENTS(sides)], &random);
    g_autoptr(FrBoard) start = fr_scramble(goal, i % 5 ? FR_SCRAMBLE_FULLY_RANDOM : 200, &random);
    make_attempt((FrPuzzle){start, goal}, 4 + fr_random_below(&random, 30), 0);
  }
}

static void test_attempts_reach_the_edges(void) {
  const FrPoint sizes[] = {{FR_BOARD_MAX_SIDE, 3}, {2, FR_BOARD_MAX_SIDE}, {4, FR_BOARD_MAX_SIDE}};
  FrRandom random = fr_random_from_seed(2);
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(FrBoard) goal = draw_goal(sizes[i].x, sizes[i].y, &random);
    g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
    make_attempt((FrPuzzle){start, goal}, 4, 0.02);
  }
}

/* By rows it takes over 3.3 times the Manhattan distance. */
static void test_beams_find_short_solutions(void) {
  const struct {
    int32_t side;
    uint32_t width;
    double ratio;
  } cases[] = {{6, 1000, 1.7}, {10, 200, 2.1}, {24, 16, 2.9}};
  FrRandom random = fr_random_from_seed(3);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, cases[i].side, cases[i].side);
    g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
    g_assert_cmpfloat(make_attempt((FrPuzzle){start, goal}, cases[i].width, 0), <,
                      cases[i].ratio * fr_board_manhattan(start, goal));
  }
}

static void test_beams_shorten_the_way_along_a_strip(void) {
  const FrPoint sizes[] = {{2, 90}, {70, 2}, {3, 70}, {60, 5}};
  FrRandom random = fr_random_from_seed(9);
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(FrBoard) goal = draw_goal(sizes[i].x, sizes[i].y, &random);
    g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
    g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
    FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
    fr_puzzle_solve_by_rows((FrPuzzle){start, goal}, &search);
    g_auto(FrResult) by_rows = search.result;
    g_assert_cmpfloat(make_attempt((FrPuzzle){start, goal}, 100, 0), <, 0.7 * by_rows.path->length);
  }
}

static void test_proves_what_is_near(void) {
  const FrPoint sizes[] = {{2, 2}, {3, 3}, {5, 4}, {6, 6}, {2, 15}, {30, 9}};
  FrRandom random = fr_random_from_seed(4);
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(FrBoard) goal = draw_goal(sizes[i].x, sizes[i].y, &random);
    g_autoptr(GArray) reached = list_distances(goal, 10000);
    for (uint32_t j = 0; j < reached->len; j += 1 + reached->len / 12) {
      const Reached *truth = &g_array_index(reached, Reached, j);
      g_auto(FrResult) result =
          solve((FrPuzzle){truth->board, goal}, (FrLimits){60}, on_threads(0));
      g_assert_true(result.optimal);
      g_assert_cmpuint(result.path->length, ==, truth->distance);
    }
  }
}

static void test_watched_bound_meets_the_distance(void) {
  FrRandom random = fr_random_from_seed(8);
  g_autoptr(FrBoard) goal = draw_goal(6, 6, &random);
  g_autoptr(GArray) reached = list_distances(goal, 10000);
  const Reached *truth = &g_array_index(reached, Reached, reached->len - 1);
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
  fr_puzzle_solve_by_rows((FrPuzzle){truth->board, goal}, &search);

  g_autoptr(FrTrace) trace = search.trace = fr_trace_new(0);
  fr_bound_raise((FrPuzzle){truth->board, goal}, &search, 60);
  g_auto(FrResult) result = search.result;
  g_assert_cmpuint(result.path->length, ==, truth->distance);
  g_assert_cmpuint(fr_trace_get_progress(trace).lower_bound, ==, truth->distance);
}

static void test_one_thread_repeats_its_moves(void) {
  FrRandom random = fr_random_from_seed(5);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, 5, 4);
  g_autoptr(FrBoard) start = fr_scramble(goal, 50, &random);
  const FrPuzzle puzzle = {start, goal};
  g_auto(FrResult) first = solve(puzzle, (FrLimits){60}, on_threads(1));
  FrSearch watched = on_threads(1);
  g_autoptr(FrTrace) trace = watched.trace = fr_trace_new(0);
  g_auto(FrResult) second = solve(puzzle, (FrLimits){60}, watched);
  g_assert_true(first.optimal);
  g_assert_cmpmem(first.path->moves, first.path->length, second.path->moves, second.path->length);
}

typedef struct {
  FrTrace *trace;
  GCancellable *cancellable;
  uint32_t length;
} Watch;

static void *stop_once_shorter(void *data) {
  const Watch *watch = data;
  for (bool shorter = false; !shorter; g_usleep(1000)) {
    g_autoptr(FrPath) path = fr_trace_dup_solution(watch->trace);
    shorter = path && path->length < watch->length;
  }
  g_cancellable_cancel(watch->cancellable);
  return NULL;
}

static void check_keeps_searching(int32_t side) {
  FrRandom random = fr_random_from_seed(6);
  g_autoptr(FrBoard) goal = draw_goal(side, side, &random);
  g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
  const FrPuzzle puzzle = {start, goal};
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, cancellable);
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
  fr_puzzle_solve_by_rows(puzzle, &search);
  const uint32_t earlier_bound = search.result.lower_bound = fr_board_manhattan(start, goal) + 2;

  g_autoptr(FrTrace) trace = search.trace = fr_trace_new(0);
  Watch watch = {trace, cancellable, search.result.path->length};
  GThread *watcher = g_thread_new("watcher", stop_once_shorter, &watch);
  search.options.until_proven = true;
  fr_puzzle_solve_automatic(puzzle, &search);
  g_thread_join(watcher);

  g_auto(FrResult) result = search.result;
  g_autoptr(FrPath) shown = fr_trace_dup_solution(trace);
  assert_solves(puzzle, result.path);
  g_assert_true(shown == result.path);
  g_assert_cmpint(result.limit, ==, FR_LIMIT_CANCELLED);
  g_assert_cmpuint(result.lower_bound, >=, earlier_bound);
  g_assert_cmpuint(fr_trace_get_progress(trace).lower_bound, ==, result.lower_bound);
}

static void test_keeps_searching_until_stopped(void) {
  check_keeps_searching(5);
  check_keeps_searching(12);
}

static void test_limits(void) {
  FrRandom random = fr_random_from_seed(7);
  for (int32_t side = 5; side <= 20; side *= 2) {
    g_autoptr(FrBoard) goal = draw_goal(side, side, &random);
    g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
    for (size_t bytes = 100; bytes < 100000000; bytes *= 8) {
      g_auto(FrResult) result =
          solve((FrPuzzle){start, goal}, (FrLimits){0.03, bytes}, on_threads((uint32_t)side / 5));
      g_assert_true(result.limit == FR_LIMIT_TIME || result.limit == FR_LIMIT_MEMORY);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/attempt/solves-any-shape", test_attempts_solve_any_shape);
  g_test_add_func("/attempt/reaches-the-edges", test_attempts_reach_the_edges);
  g_test_add_func("/attempt/finds-short-solutions", test_beams_find_short_solutions);
  g_test_add_func("/attempt/shortens-strips", test_beams_shorten_the_way_along_a_strip);
  g_test_add_func("/bound/meets-the-distance", test_watched_bound_meets_the_distance);
  g_test_add_func("/automatic/proves-what-is-near", test_proves_what_is_near);
  g_test_add_func("/automatic/one-thread-repeats-its-moves", test_one_thread_repeats_its_moves);
  g_test_add_func("/automatic/keeps-searching-until-stopped", test_keeps_searching_until_stopped);
  g_test_add_func("/automatic/limits", test_limits);
  return g_test_run();
}
