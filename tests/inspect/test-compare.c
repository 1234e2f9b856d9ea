#include "inspect/watch.h"
#include "puzzle/scramble.h"
#include "run/compare/scoreboard.h"
#include "run/compare/study-run.h"

static FrSolver puzzle_solver(const char *name) {
  return fr_solver_named(FR_DOMAIN_PUZZLE, name);
}

static void finish(FrRace *race) {
  while (fr_race_is_running(race))
    g_main_context_iteration(NULL, TRUE);
}

static void test_race(void) {
  g_autoptr(FrProblem) problem = make_scramble(4, 4, 30, 1);
  FrSolver solvers[] = {puzzle_solver("bfs"), puzzle_solver("astar"), puzzle_solver("idastar")};
  solvers[0].limits.bytes = 8 << 20;
  g_autoptr(FrRace) race = fr_race_start(problem, solvers, G_N_ELEMENTS(solvers));
  finish(race);

  /* The first runs out of memory; the others' figures are those of a run that nobody watches. */
  const FrRaceEntry *entries = fr_race_get_entries(race);
  g_assert_cmpint(entries[0].result->limit, ==, FR_LIMIT_MEMORY);
  uint64_t longest = 0;
  for (size_t i = 1; i < G_N_ELEMENTS(solvers); i++) {
    g_auto(FrResult) alone = fr_solve(&(FrJob){problem, solvers[i]}, NULL);
    g_assert_true(entries[i].result->optimal);
    g_assert_cmpuint(entries[i].result->generated, ==, alone.generated);
    g_assert_cmpuint(entries[i].result->peak_bytes, ==, alone.peak_bytes);
    longest = MAX(longest, alone.expanded);

    const uint32_t end = (uint32_t)alone.expanded;
    g_assert_cmpuint(fr_race_get_moment(race, i, end - 1).step, ==, end - 1);
    g_assert_cmpint(fr_race_get_moment(race, i, end).track, ==, FR_TRACK_PATH);
  }
  g_assert_cmpuint(fr_race_get_length(race), ==, longest);

  g_autoptr(FrScoreboard) board = fr_scoreboard_new_for_race(race);
  g_autofree char *text = fr_scoreboard_describe(board);
  g_assert_nonnull(strstr(text, "Result: Out of memory; Optimal; Optimal\nLength: –; "));
}

static void test_stopped_race(void) {
  g_autoptr(FrProblem) problem = make_scramble(5, 5, FR_SCRAMBLE_FULLY_RANDOM, 1);
  const FrSolver solvers[] = {puzzle_solver("idastar"), puzzle_solver("astar")};
  g_autoptr(FrRace) race = fr_race_start(problem, solvers, G_N_ELEMENTS(solvers));
  fr_race_stop(race);
  finish(race);
  for (size_t i = 0; i < G_N_ELEMENTS(solvers); i++)
    g_assert_cmpint(fr_race_get_entries(race)[i].result->limit, ==, FR_LIMIT_CANCELLED);
  g_assert_null(fr_race_get_moment(race, 1, 0).job);
}

static void test_study(void) {
  g_autoptr(FrProblem) problem = make_scramble(3, 3, 0, 0);
  const FrSolver solvers[] = {puzzle_solver("bfs"), puzzle_solver("astar")};
  const FrStudyPlan plan = {problem->puzzle.goal, solvers, 2, 2, 10, 4, .n_boards = 5, .seed = 7};
  g_autoptr(FrStudyRun) run = fr_study_run_start(&plan);
  while (fr_study_run_get_fraction(run) < 1)
    g_main_context_iteration(NULL, TRUE);

  g_autoptr(FrScoreboard) lengths =
      fr_scoreboard_new_for_study(fr_study_run_get_study(run), FR_FIGURE_LENGTH);
  g_autofree char *text = fr_scoreboard_describe(lengths);
  g_assert_cmpstr(text, ==, "Breadth-first; A* (Manhattan)\n2: 2; 2\n6: 6; 6\n10: 10; 10");
}

static void test_branching_factor(void) {
  g_assert_cmpfloat_with_epsilon(fr_effective_branching_factor(2 + 4 + 8, 3), 2, 1e-9);
  g_assert_cmpfloat_with_epsilon(fr_effective_branching_factor(7, 7), 1, 1e-9);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/compare/race", test_race);
  g_test_add_func("/compare/stopped-race", test_stopped_race);
  g_test_add_func("/compare/study", test_study);
  g_test_add_func("/compare/branching-factor", test_branching_factor);
  return g_test_run();
}
