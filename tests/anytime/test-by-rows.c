#include "puzzle/goal.h"
#include "puzzle/solvers.h"
#include "puzzles.h"

#include <string.h>

static FrResult solve(FrPuzzle puzzle, FrLimits limits, GCancellable *cancellable, FrTrace *trace) {
  g_autoptr(FrBudget) budget = fr_budget_new(limits, cancellable);
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget, trace};
  fr_puzzle_solve_by_rows(puzzle, &search);
  return search.result;
}

static void assert_stage_is_done(const FrStage *stage, const FrBoard *board, const FrBoard *goal) {
  const bool is_row = g_str_has_prefix(stage->title, "Row ");
  const bool is_column = g_str_has_prefix(stage->title, "Column ");
  const int64_t line = g_ascii_strtoll(strchr(stage->title, ' '), NULL, 10) - 1;
  for (int32_t cell = 0; cell < board->n_cells; cell++) {
    const FrPoint point = fr_board_point(board, cell);
    if (is_row ? point.y == line : !is_column || point.x == line)
      g_assert_cmpuint(board->tiles[cell], ==, goal->tiles[cell]);
  }
}

static void assert_stages_hold(FrPuzzle puzzle, const FrPath *path) {
  g_autoptr(FrBoard) board = fr_board_copy(puzzle.start);
  uint32_t played = 0;
  for (guint i = 0; played < path->length; i++) {
    const FrStage *stage = &g_array_index(path->stages, FrStage, i);
    const uint32_t end = i + 1 < path->stages->len ? stage[1].first_move : path->length;
    g_assert_cmpuint(stage->first_move, ==, played);
    g_assert_cmpuint(end, >, played);
    played += fr_board_play(board, path->moves + played, end - played);
    assert_stage_is_done(stage, board, puzzle.goal);
  }
}

static void check_shape(int32_t width, int32_t height, uint32_t steps, FrRandom *random) {
  g_autoptr(FrBoard) goal = draw_goal(width, height, random);
  g_autoptr(FrBoard) start = fr_scramble(goal, steps, random);
  const FrPuzzle puzzle = {start, goal};
  g_auto(FrResult) result = solve(puzzle, (FrLimits){0}, NULL, NULL);
  g_assert_cmpint(result.status, ==, FR_STATUS_SOLVED);
  assert_solves(puzzle, result.path);
  assert_stages_hold(puzzle, result.path);
  if (steps == 0)
    g_assert_cmpuint(result.path->length, ==, 0);
}

static void test_small_shapes(void) {
  FrRandom random = fr_random_from_seed(1);
  for (int32_t width = 2; width <= 8; width++)
    for (int32_t height = 2; height <= 8; height++)
      for (uint32_t i = 0; i < 100; i++)
        check_shape(width, height, i < 30 ? i : FR_SCRAMBLE_FULLY_RANDOM, &random);
}

static void test_large_shapes(void) {
  FrRandom random = fr_random_from_seed(2);
  const FrPoint shapes[] = {{2, 200}, {200, 2}, {3, 200}, {200, 7}, {60, 61}};
  for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++)
    check_shape(shapes[i].x, shapes[i].y, FR_SCRAMBLE_FULLY_RANDOM, &random);
  check_shape(200, 200, 1000, &random);
}

static void test_limits(void) {
  FrRandom random = fr_random_from_seed(3);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, 200, 200);
  g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
  const FrPuzzle puzzle = {start, goal};

  g_auto(FrResult) starved = solve(puzzle, (FrLimits){.bytes = 100000}, NULL, NULL);
  g_assert_cmpint(starved.status, ==, FR_STATUS_LIMIT);
  g_assert_cmpint(starved.limit, ==, FR_LIMIT_MEMORY);

  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_auto(FrResult) stopped = solve(puzzle, (FrLimits){0}, cancellable, NULL);
  g_assert_cmpint(stopped.limit, ==, FR_LIMIT_CANCELLED);
  g_assert_null(stopped.path);
}

static void test_trace_follows_the_solution(void) {
  FrRandom random = fr_random_from_seed(4);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, 4, 4);
  g_autoptr(FrBoard) start = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
  g_autoptr(FrTrace) trace = fr_trace_new(0);
  g_auto(FrResult) result = solve((FrPuzzle){start, goal}, (FrLimits){0}, NULL, trace);

  const uint32_t n_steps = fr_trace_count_steps(trace);
  g_assert_cmpuint(n_steps, >=, 6);
  FrNodeId id = fr_trace_get_step(trace, n_steps).node;
  for (uint32_t i = result.path->length; i > 0; i--) {
    const FrTraceNode *node = fr_trace_get_node(trace, id);
    g_assert_cmpuint(node->move, ==, result.path->moves[i - 1]);
    id = node->parent;
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/by-rows/small-shapes", test_small_shapes);
  g_test_add_func("/by-rows/large-shapes", test_large_shapes);
  g_test_add_func("/by-rows/limits", test_limits);
  g_test_add_func("/by-rows/trace-follows-the-solution", test_trace_follows_the_solution);
  return g_test_run();
}
