/* frontier-cli compare: a race on one problem, or a study over scrambles by depth. */
#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/comparison-tables.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cli/solver-options.h"
#include "run/compare/csv.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Unless told otherwise: one hopeless solver must not hold up the table. */
#define DEFAULT_SECONDS 5

#define MAX_DEPTH 1000
#define MAX_BOARDS 1000000

static struct {
  char *solvers, *depths, *boards, *seed;
  gboolean csv;
} given;

static const GOptionEntry options[] = {
    FR_TEXT_OPTION("solvers", &given.solvers,
                   N_("A list of ALGORITHM[:HEURISTIC][:WEIGHT-OR-WIDTH]"), "A,B,…"),
    FR_FLAG_OPTION("csv", &given.csv, N_("Print every figure, as CSV")),
    {NULL},
};

static const GOptionEntry study_options[] = {
    FR_TEXT_OPTION("depths", &given.depths, N_("Of the scrambles (default: 2-24/2)"),
                   N_("FIRST-LAST/STEP")),
    FR_TEXT_OPTION("boards", &given.boards, N_("Scrambles at each depth (default: 20)"), "N"),
    FR_TEXT_OPTION("seed", &given.seed, N_("Of the scrambles (default: 1)"), "N"),
    {NULL},
};

/* An array of FrSolver, each of which suits the problem. */
static GArray *parse_solvers(FrProblem *problem, GError **error) {
  const char *usual = problem->domain == FR_DOMAIN_PUZZLE ? "bfs,astar:misplaced,astar:manhattan"
                                                          : "dijkstra,bidirectional,astar,greedy";
  const char *list = given.solvers ? given.solvers : usual;
  if (*list == '\0') {
    fr_refuse(error, _("--solvers takes a list such as %s"), usual);
    return NULL;
  }
  g_auto(GStrv) names = g_strsplit(list, ",", -1);
  g_autoptr(GArray) solvers = g_array_new(FALSE, FALSE, sizeof(FrSolver));
  for (char **name = names; *name; name++) {
    FrJob job = {problem};
    if (!fr_parse_solver(g_strstrip(*name), problem->domain, &job.solver, error) ||
        !fr_job_check(&job, error))
      return NULL;
    if (job.solver.limits.seconds == 0)
      job.solver.limits.seconds = DEFAULT_SECONDS;
    g_array_append_val(solvers, job.solver);
  }
  return g_steal_pointer(&solvers);
}

static void print_csv(char *csv) {
  fputs(csv, stdout);
  g_free(csv);
}

/* Limits are results here. Only an interruption leaves the comparison unfinished. */
static FrExit exit_status(void) {
  return g_cancellable_is_cancelled(fr_progress_start()) ? FR_EXIT_LIMIT : FR_EXIT_SUCCESS;
}

static FrExit race(const char *path, GError **error) {
  if (!fr_check_not_given(study_options, fr_input_name(path), error))
    return FR_EXIT_BAD_INPUT;
  g_autoptr(FrProblem) problem = fr_input_read_problem(path, FR_CONTENT_ANY, NULL, error);
  g_autoptr(GArray) solvers = problem ? parse_solvers(problem, error) : NULL;
  if (!solvers)
    return FR_EXIT_BAD_INPUT;

  g_autofree FrResult *results = g_new0(FrResult, solvers->len);
  g_autofree FrRaceEntry *entries = g_new(FrRaceEntry, solvers->len);
  for (guint i = 0; i < solvers->len; i++) {
    const FrSolver solver = g_array_index(solvers, FrSolver, i);
    fr_progress_set_label(fr_solver_title(&solver, problem));
    results[i] = fr_progress_solve(&(FrJob){problem, solver});
    entries[i] = (FrRaceEntry){solver, &results[i]};
  }

  fr_progress_clear();
  if (given.csv)
    print_csv(fr_race_to_csv(problem, entries, solvers->len));
  else
    fr_print_race(problem, entries, solvers->len);
  for (guint i = 0; i < solvers->len; i++)
    fr_result_clear(&results[i]);
  return exit_status();
}

static bool parse_depths(const char *text, FrStudyPlan *plan, GError **error) {
  if (!g_regex_match_simple("^[0-9]+(-[0-9]+(/[0-9]+)?)?$", text, G_REGEX_RAW, 0))
    return fr_refuse(error, _("--depths takes a range such as 12, 2-24 or 2-24/2, not “%s”"), text);
  g_auto(GStrv) parts = g_strsplit_set(text, "-/", -1);
  plan->depth_step = 1;
  return fr_parse_count("--depths", parts[0], 1, MAX_DEPTH, &plan->first_depth, error) &&
         fr_parse_count("--depths", parts[1] ? parts[1] : parts[0], plan->first_depth, MAX_DEPTH,
                        &plan->last_depth, error) &&
         fr_parse_count("--depths", parts[1] ? parts[2] : NULL, 1, MAX_DEPTH, &plan->depth_step,
                        error);
}

static void show_progress(const FrStudy *study, double fraction, void *unused) {
  fr_progress_set_fraction(fraction, NULL);
}

static FrExit study_scrambles(GError **error) {
  FrStudyPlan plan = {.n_boards = 20};
  if (!fr_input_check_no_maze_options(error) ||
      !parse_depths(given.depths ? given.depths : "2-24/2", &plan, error) ||
      !fr_parse_count("--boards", given.boards, 1, MAX_BOARDS, &plan.n_boards, error) ||
      !fr_parse_seed(given.seed ? given.seed : "1", &plan.seed, error))
    return FR_EXIT_BAD_INPUT;
  g_autoptr(FrBoard) goal = fr_input_new_sized_goal("3x3", error);
  g_autoptr(FrProblem) problem = goal ? fr_problem_new_puzzle((FrPuzzle){goal, goal}) : NULL;
  g_autoptr(GArray) solvers = problem ? parse_solvers(problem, error) : NULL;
  if (!solvers)
    return FR_EXIT_BAD_INPUT;

  plan.goal = goal;
  plan.solvers = &g_array_index(solvers, FrSolver, 0);
  plan.n_solvers = solvers->len;
  g_autoptr(FrStudy) study = fr_study_new(&plan);
  fr_progress_set_label(g_strdup(_("Comparing…")));
  fr_study_run(study, fr_progress_start(), show_progress, NULL);

  fr_progress_clear();
  if (given.csv)
    print_csv(fr_study_to_csv(study));
  else
    fr_print_study(study);
  return exit_status();
}

static FrExit run(char **operands, GError **error) {
  return fr_input_is_given(operands[0]) ? race(operands[0], error) : study_scrambles(error);
}

const FrCommand fr_compare_command = {
    .name = "compare",
    .synopsis = N_("[FILE | - | --board TEXT]"),
    .summary = N_("Race solvers on one problem or, without one, on scrambles by depth"),
    .examples = "  frontier-cli compare maze.txt --solvers bfs,astar,weighted-astar:1.5,jps\n"
                "  frontier-cli compare --size 3x3 --depths 2-24/2 --boards 100 --csv",
    .options = {options, study_options, fr_board_text_options, fr_board_options,
                fr_endpoint_options, fr_maze_options, fr_order_options, fr_limit_options},
    .max_operands = 1,
    .run = run,
};
