#include "inspect/textbook.h"
#include "inspect/watch.h"
#include "maze/oracle.h"
#include "puzzle/goal.h"
#include "run/inspect/agent-table.h"
#include "run/inspect/lists.h"
#include "run/inspect/steps.h"
#include "search/solving.h"

static GArray *read_list(FrTrace *trace, uint32_t step, FrList list) {
  g_autoptr(FrCensusTaker) taker = fr_census_taker_new(trace);
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(FrNodeId));
  for (uint32_t length = 1; nodes->len < length;) {
    g_autofree FrCensus *census =
        fr_census_take(taker, (FrCensusQuery){step, {nodes->len, nodes->len}});
    length = census->lengths[list];
    g_array_append_vals(nodes, census->pages[list], MIN(length - nodes->len, FR_CENSUS_PAGE_ROWS));
  }
  return nodes;
}

static FrNodeId node_at(const GArray *nodes, guint index) {
  return g_array_index(nodes, FrNodeId, index);
}

static void assert_same_list(const Watch *watch, uint32_t step, FrList list,
                             const GPtrArray *entries) {
  g_autoptr(GArray) nodes = read_list(watch->job.trace, step, list);
  g_assert_cmpuint(nodes->len, ==, entries->len);
  for (guint i = 0; i < nodes->len; i++) {
    const Entry *entry = entries->pdata[list == FR_LIST_OPEN ? i : entries->len - 1 - i];
    const FrTraceNode *node = fr_trace_get_node(watch->job.trace, node_at(nodes, i));
    g_autofree char *name = spell_state(watch, node_at(nodes, i));
    g_assert_cmpstr(name, ==, entry->name);
    g_assert_cmpfloat(node->g, ==, entry->g);
    g_assert_cmpfloat(fr_trace_get_f(watch->job.trace, node_at(nodes, i)), ==, entry->f);
  }
}

static void compare_with_textbook(const Watch *watch, uint32_t stride) {
  g_auto(Textbook) book = textbook_begin(watch->job.problem, watch->job.solver);
  uint32_t step = 0;
  for (bool going = true; going;) {
    going = textbook_expand(&book);
    if (++step % stride == 0 || !going) {
      assert_same_list(watch, step, FR_LIST_OPEN, book.open);
      assert_same_list(watch, step, FR_LIST_CLOSED, book.closed);
    }
  }
  g_assert_cmpuint(step, ==, watch->result.expanded);
}

/* With any order of successors and any tie-break, which is what reproduces a trace done by hand. */
static void test_stopped_run(FrDomain domain, const FrAlgorithm *algorithm) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int round = 0; round < 24; round++) {
    g_autoptr(FrMaze) maze = make_random_maze(rand, 10, 8);
    maze->diagonals = false;
    FrSolver solver = pick_solver(rand, domain, algorithm);
    solver.options.heuristic = FR_HEURISTIC_MANHATTAN;
    g_autoptr(Watch) watch = watch_solve(domain == FR_DOMAIN_MAZE ? fr_problem_new_maze(maze)
                                                                  : make_scramble(3, 2, 15, round),
                                         solver, 1 << 26);
    compare_with_textbook(watch, domain == FR_DOMAIN_MAZE ? 1 : 7);
  }
}

/* It takes 31 moves. */
static FrProblem *make_hardest_board(void) {
  g_autoptr(FrBoard) start = fr_board_new(3, 3, (FrTile[]){8, 6, 7, 2, 5, 4, 3, 0, 1});
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, 3, 3);
  return fr_problem_new_puzzle((FrPuzzle){start, goal});
}

static void test_long_lists(void) {
  for (FrTieBreak tie_break = 0; tie_break <= FR_TIE_BREAK_OLDEST; tie_break++) {
    FrSolver solver = fr_solver_named(FR_DOMAIN_PUZZLE, "astar");
    solver.options.tie_break = tie_break;
    g_autoptr(Watch) watch = watch_solve(make_hardest_board(), solver, 1 << 26);
    g_auto(Textbook) book = textbook_begin(watch->job.problem, solver);
    uint32_t step = 0;
    for (; book.open->len <= 2 * FR_CENSUS_PAGE_ROWS + 50; step++)
      g_assert_true(textbook_expand(&book));
    assert_same_list(watch, step, FR_LIST_OPEN, book.open);
    assert_same_list(watch, step, FR_LIST_CLOSED, book.closed);
  }
}

static void assert_states_distinct(const Watch *watch, const GArray *open, const GArray *closed) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < open->len + closed->len; i++) {
    const FrTraceNode *node = fr_trace_get_node(
        watch->job.trace, i < open->len ? node_at(open, i) : node_at(closed, i - open->len));
    g_assert_true(g_hash_table_add(seen, GUINT_TO_POINTER(2U * node->state + node->backward)));
  }
}

/* What the search did next is the truth about the order, whatever the heuristic. */
static void test_order_of_expansion(FrDomain domain, const FrAlgorithm *algorithm) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int round = 0; round < 16; round++) {
    g_autoptr(Watch) watch = watch_anything(rand, domain, algorithm);
    FrTrace *trace = watch->job.trace;
    const uint32_t n_steps = fr_trace_count_exact_steps(trace);
    for (uint32_t step = 0; step < n_steps; step += 1 + n_steps / 100) {
      g_autoptr(GArray) open = read_list(trace, step, FR_LIST_OPEN);
      g_autoptr(GArray) closed = read_list(trace, step, FR_LIST_CLOSED);
      g_assert_cmpuint(node_at(open, 0), ==, fr_trace_get_step(trace, step + 1).node);
      uint32_t latest = step;
      for (guint i = 0; i < open->len; i++) {
        const FrTraceNode *node = fr_trace_get_node(trace, node_at(open, i));
        if (fr_trace_node_fate(node, n_steps) == FR_FATE_EXPANDED) {
          g_assert_cmpuint(fr_trace_node_exit_step(node), >, latest);
          latest = fr_trace_node_exit_step(node);
        }
      }
      const uint32_t plotted = fr_trace_get_step(trace, step).plotted;
      if (algorithm->strategy != FR_STRATEGY_IDASTAR)
        assert_states_distinct(watch, open, closed);
      if (step > 0)
        g_assert_cmpuint(algorithm->strategy == FR_STRATEGY_IDASTAR ? closed->len - 1 : open->len,
                         ==, plotted);
    }
  }
}

static void assert_census_forgets_nothing(FrTrace *trace, GRand *rand) {
  g_autoptr(FrCensusTaker) seasoned = fr_census_taker_new(trace);
  for (int i = 0; i < 30; i++) {
    const FrCensusQuery query = {
        g_rand_int_range(rand, 0, (int32_t)fr_trace_count_exact_steps(trace) + 1)};
    g_autoptr(FrCensusTaker) fresh = fr_census_taker_new(trace);
    g_autofree FrCensus *expected = fr_census_take(fresh, query);
    g_autofree FrCensus *found = fr_census_take(seasoned, query);
    g_assert_cmpmem(found, sizeof *found, expected, sizeof *expected);
  }
}

static void test_steps_in_any_order(FrDomain domain, const FrAlgorithm *algorithm) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  for (int round = 0; round < 8; round++) {
    g_autoptr(Watch) watch = watch_anything(rand, domain, algorithm);
    assert_census_forgets_nothing(watch->job.trace, rand);
  }
}

/* With diagonals the Manhattan distance overestimates, so A* reopens cells. */
static void test_closed_nodes_are_passed_over(void) {
  g_autoptr(FrMaze) maze = generate_maze("obstacles", 200, 200, 0, 40, 1);
  maze->diagonals = true;
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  FrSolver solver = fr_solver_named(FR_DOMAIN_MAZE, "astar");
  solver.options.heuristic = FR_HEURISTIC_MANHATTAN;
  g_autoptr(Watch) reopening = watch_solve(fr_problem_new_maze(maze), solver, 1 << 26);
  assert_census_forgets_nothing(reopening->job.trace, rand);

  g_autoptr(Watch) watch =
      watch_solve(fr_problem_new_maze(maze), fr_solver_named(FR_DOMAIN_MAZE, "dijkstra"), 1 << 26);
  assert_census_forgets_nothing(watch->job.trace, rand);
  g_autoptr(FrCensusTaker) taker = fr_census_taker_new(watch->job.trace);
  const uint32_t step = fr_trace_count_exact_steps(watch->job.trace) / 2;
  g_assert_cmpuint(fr_census_estimate(taker, step), >=, step);
  g_free(fr_census_take(taker, (FrCensusQuery){step}));
  g_assert_cmpuint(fr_census_estimate(taker, step), <, step / 10);
}

static void test_boards_in_any_order(void) {
  g_autoptr(Watch) watch =
      watch_solve(make_hardest_board(), fr_solver_named(FR_DOMAIN_PUZZLE, "dfs"), 1 << 26);
  FrLens *lens = watch_seek(watch, FR_TRACK_PATH, 0);
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  const int32_t last = (int32_t)fr_trace_get_step(lens->trace, lens->step).last_node;
  for (int i = 0; i < 60; i++) {
    const FrNodeId node = g_rand_int_range(rand, 1, last + 1);
    g_autofree char *expected = spell_state(watch, node);
    g_autofree char *found = fr_board_to_string(fr_lens_get_board(lens, node));
    g_assert_cmpstr(found, ==, expected);
  }
}

static void assert_row(const FrListing *listing, uint32_t index, const char *expected) {
  g_auto(FrRow) row = fr_listing_get_row(listing, index);
  g_autofree char *text = fr_row_describe(&row, &listing->heading);
  g_assert_cmpstr(text, ==, expected);
}

static void test_counted_on_a_thread(void) {
  g_autoptr(FrProblem) problem = make_hardest_board();
  g_autoptr(FrRun) run =
      fr_run_start(&(FrJob){problem, fr_solver_named(FR_DOMAIN_PUZZLE, "bfs")}, 1 << 26);
  while (!fr_run_get_result(run))
    g_main_context_iteration(NULL, TRUE);
  const FrJob *job = fr_run_get_job(run);
  const uint32_t step = fr_trace_count_steps(job->trace) - 1;
  g_auto(FrLens) lens = {name_place};
  fr_lens_focus(&lens, &(FrMoment){problem, job, .step = step});

  const uint32_t far = 5000;
  g_autoptr(FrLists) lists = fr_lists_new(run, &lens);
  fr_lists_update(lists, (uint32_t[]){0, far});
  g_auto(FrListing) closed = fr_lists_get_listing(lists, FR_LIST_CLOSED);
  g_assert_cmpuint(closed.n_rows, ==, 0);
  while (closed.n_rows == 0) {
    g_main_context_iteration(NULL, TRUE);
    fr_listing_clear(&closed);
    closed = fr_lists_get_listing(lists, FR_LIST_CLOSED);
  }
  g_auto(FrRow) row = fr_listing_get_row(&closed, far);
  g_assert_cmpuint(closed.n_rows, ==, step);
  g_assert_cmpuint(row.node, ==, fr_trace_get_step(job->trace, step - far).node);
  g_assert_nonnull(row.board);
  assert_row(&closed, 0, "…");
}

static void test_steps(void) {
  g_autoptr(Watch) watch = watch_maze(EXAMPLE_MAZE, fr_solver_named(FR_DOMAIN_MAZE, "astar"));
  g_auto(FrListing) moves = fr_steps_list(watch_seek(watch, FR_TRACK_PATH, 5));
  g_assert_cmpuint(moves.n_rows, ==, 8);
  g_assert_cmpint(moves.followed, ==, 5);
  assert_row(&moves, 5, "5: (4, 2) ↑, g 5, h 2, f 7");

  g_auto(FrListing) expansions = fr_steps_list(watch_seek(watch, FR_TRACK_SEARCH, 1));
  g_assert_cmpuint(expansions.n_rows, ==, watch->result.expanded + 1);
  assert_row(&expansions, 1, "1: (0, 3), g 0, h 7, f 7");
}

static void test_agent(void) {
  g_autoptr(Watch) watch = watch_maze(EXAMPLE_MAZE, fr_solver_named(FR_DOMAIN_MAZE, "online-dfs"));
  FrLens *lens = watch_seek(watch, FR_TRACK_SEARCH, 1);
  g_auto(FrListing) actions = fr_steps_list(lens);
  assert_row(&actions, 1, "1: (0, 3), Options ↑ →, Action up");
  assert_row(&actions, 2, "2: (0, 2), Options ↓, Action back down");
  assert_row(&actions, actions.n_rows - 1, "20: (4, 0), Options ↓, Action stop");

  g_auto(FrListing) table = fr_agent_table_list(lens);
  g_assert_cmpuint(table.n_rows, ==, 2);
  assert_row(&table, 0, "(0, 2), result –, untried –, unback. ↓");
  assert_row(&table, 1, "(0, 3), result ↑, untried →, unback. –");
}

static void test_algorithm(FrDomain domain, const FrAlgorithm *algorithm) {
  if (textbook_knows(algorithm))
    test_stopped_run(domain, algorithm);
  test_order_of_expansion(domain, algorithm);
  test_steps_in_any_order(domain, algorithm);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_each_search("lists", test_algorithm);
  g_test_add_func("/lists/long", test_long_lists);
  g_test_add_func("/lists/closed-nodes-are-passed-over", test_closed_nodes_are_passed_over);
  g_test_add_func("/lists/boards-in-any-order", test_boards_in_any_order);
  g_test_add_func("/lists/counted-on-a-thread", test_counted_on_a_thread);
  g_test_add_func("/lists/steps", test_steps);
  g_test_add_func("/lists/agent", test_agent);
  return g_test_run();
}
