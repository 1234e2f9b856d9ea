#include "inspect/watch.h"
#include "run/inspect/expansion.h"
#include "run/inspect/narration.h"
#include "run/landmarks.h"

static void assert_told(Watch *watch, uint32_t step, const char *expected) {
  g_autofree char *sentence = fr_narrate(watch_seek(watch, FR_TRACK_SEARCH, step));
  g_assert_cmpstr(sentence, ==, expected);
}

static FrSolver maze_solver(const char *name) {
  return fr_solver_named(FR_DOMAIN_MAZE, name);
}

static void test_astar(void) {
  g_autoptr(Watch) watch = watch_maze(EXAMPLE_MAZE, maze_solver("astar"));
  assert_told(watch, 0, "Nothing is expanded yet: only the start is open.");
  assert_told(watch, 1, "Expanded (0, 3), with the lowest f (7); added (0, 2) and (1, 3).");
  assert_told(watch, 2,
              "Expanded (1, 3), with the lowest f (7); added (2, 3); skipped (0, 3), already "
              "reached.");
  assert_told(watch, 8,
              "Expanded (4, 0), with the lowest f (7); it is the goal, so the search ends.");

  FrLens *lens = watch_seek(watch, FR_TRACK_SEARCH, 2);
  lens->moment.selected = 2;
  g_autofree char *selection = fr_narrate(lens);
  g_assert_cmpstr(selection, ==,
                  "Selected (0, 2), reached at a cost of 1; it is waiting on the open list.");
}

static void test_improving_and_dropping(void) {
  FrSolver solver = maze_solver("weighted-astar");
  solver.options.weight = 5;
  g_autoptr(Watch) hasty = watch_maze("S3R#G/R9#RR/RRRR#", solver);
  assert_told(hasty, 2,
              "Expanded (1, 0), with the lowest f (18); added (1, 1) and (2, 0); skipped (0, 0), "
              "already reached.");
  assert_told(hasty, 4,
              "Expanded (0, 1), with the lowest f (26); added (0, 2); found a cheaper way to "
              "(1, 1); skipped (0, 0), already reached.");

  solver = maze_solver("capped-astar");
  solver.options.width = 1;
  g_autoptr(Watch) narrow = watch_maze("RSR#G", solver);
  assert_told(
      narrow, 1,
      "Expanded (1, 0), with the lowest f (3); added (2, 0); dropped (0, 0) for the width.");
  assert_told(narrow, 2,
              "Expanded (2, 0), with the lowest f (3); skipped (1, 0), already reached; the open "
              "list is now empty.");

  solver.options.width = 2;
  g_autoptr(Watch) wider = watch_maze("##R##/RSRRG", solver);
  assert_told(wider, 2,
              "Expanded (2, 1), with the lowest f (3); added (2, 0) and (3, 1); dropped (0, 1) "
              "(from step 1) for the width; skipped (1, 1), already reached.");
}

static void test_rounds(void) {
  g_autoptr(Watch) watch = watch_maze("S#G/RRR", maze_solver("idastar"));
  assert_told(watch, 1,
              "Expanded (0, 0), on top of the stack (f = 2, bound 2); cut off (0, 1), over the "
              "bound; a new round begins, with the bound 4.");
  const FrMoment *moment = &watch_seek(watch, FR_TRACK_SEARCH, 1)->moment;
  g_assert_cmpint(fr_landmark_find(moment, FR_LANDMARK_ITERATION, true), ==, 2);
  g_assert_cmpint(fr_landmark_find(moment, FR_LANDMARK_SOLUTION, true), ==, 6);
  g_assert_cmpint(fr_landmark_find(moment, FR_LANDMARK_LAYER, true), ==, -1);
}

static void test_agents(void) {
  g_autoptr(Watch) watch = watch_maze(EXAMPLE_MAZE, maze_solver("online-dfs"));
  assert_told(watch, 1, "At (0, 3), went up, the first way not yet tried.");
  assert_told(watch, 2, "At (0, 2), with no way left to try, walked back down.");
  assert_told(watch, 20, "Stopped at (4, 0), which is the goal.");

  g_autoptr(Watch) learner = watch_maze(EXAMPLE_MAZE, maze_solver("lrta"));
  assert_told(learner, 2,
              "At (0, 2), went down, the way with the lowest estimate (8); that cell’s estimate "
              "went from 6 to 8.");
}

static void test_past_the_cap(void) {
  g_autoptr(Watch) watch =
      watch_solve(make_scramble(3, 3, 30, 1), fr_solver_named(FR_DOMAIN_PUZZLE, "bfs"), 1);
  g_autofree char *sentence = fr_narrate(watch_seek(watch, FR_TRACK_PATH, 0));
  g_assert_true(g_str_has_prefix(sentence, "The search went on, but its detail ends at step 1,"));
}

static uint32_t count_moves(const Watch *watch, FrNodeId node) {
  const FrProblem *problem = watch->job.problem;
  if (problem->domain == FR_DOMAIN_MAZE) {
    const uint32_t cell = fr_trace_get_node(watch->job.trace, node)->state;
    return __builtin_popcount(
        fr_maze_allowed_moves(problem->maze, fr_maze_point(problem->maze, cell)));
  }
  g_autoptr(FrBoard) board = play_from_root(watch, node);
  uint32_t count = 0;
  for (FrDirection move = 0; move <= FR_DIRECTION_LEFT; move++)
    count += fr_board_can_move(board, move);
  return count;
}

/* Every neighbour is named once, and the drops add up to the search's own count. */
static void test_accounts(FrDomain domain, const FrAlgorithm *algorithm) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  for (int round = 0; round < 16; round++) {
    g_autoptr(Watch) watch = watch_anything(rand, domain, algorithm);
    uint64_t n_dropped = 0;
    for (uint32_t step = 1; step <= watch->result.expanded; step++) {
      FrLens *lens = watch_seek(watch, FR_TRACK_SEARCH, step);
      g_auto(FrExpansion) expansion = fr_expansion_read(lens);
      uint32_t n_named = 0;
      for (FrVerdict verdict = 0; verdict < FR_N_VERDICTS; verdict++)
        n_named += expansion.successors[verdict]->len;
      if (!expansion.is_goal && algorithm->family == FR_FAMILY_TEXTBOOK)
        g_assert_cmpuint(n_named, ==, count_moves(watch, fr_lens_get_current(lens)));
      n_dropped += expansion.successors[FR_VERDICT_DROPPED]->len + expansion.n_others_dropped;
      g_autofree char *sentence = fr_narrate(lens);
      g_assert_true(g_str_has_prefix(sentence, "Expanded "));
    }
    g_assert_cmpuint(n_dropped, ==, watch->result.dropped);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/narration/astar", test_astar);
  g_test_add_func("/narration/rounds", test_rounds);
  g_test_add_func("/narration/agents", test_agents);
  g_test_add_func("/narration/past-the-cap", test_past_the_cap);
  add_for_each_search("narration", test_accounts);
  g_test_add_func("/narration/improving-and-dropping", test_improving_and_dropping);
  return g_test_run();
}
