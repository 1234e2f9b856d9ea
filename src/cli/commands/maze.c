/* frontier-cli maze: one way through a maze, or every query of a scenario file. */
#include "cli/arguments.h"
#include "cli/exports.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cli/series.h"
#include "cli/solve.h"
#include "cli/solver-options.h"

#include <glib/gi18n.h>

static char *scenarios_path;

static const GOptionEntry scenario_options[] = {
    FR_TEXT_OPTION("scenarios", &scenarios_path, N_("Answer each query of a Moving AI file"),
                   N_("FILE")),
    {NULL},
};

static FrScenarios *read_scenarios(const FrMaze *maze, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(scenarios_path);
  g_autoptr(FrContents) contents =
      fr_read_file(file, &(FrReadHints){FR_CONTENT_SCENARIOS}, NULL, error);
  if (contents && fr_scenarios_check(contents->scenarios, maze, error))
    return g_steal_pointer(&contents->scenarios);
  fr_input_explain_error(scenarios_path, error);
  return NULL;
}

static FrProblem *pose_query(FrMaze *maze, const FrScenario *query) {
  maze->start = query->start;
  g_array_set_size(maze->goals, 0);
  fr_maze_add_goal(maze, query->goal);
  return fr_problem_new_maze(maze);
}

static FrExit answer_queries(FrMaze *maze, const FrScenarios *scenarios, FrJob job,
                             GError **error) {
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  job.workspace = workspace;
  FrSeries series = {0};
  const guint n_queries = scenarios->queries->len;
  for (guint i = 0; i < n_queries && fr_series_may_continue(&series); i++) {
    const FrScenario *query = fr_scenarios_get(scenarios, i);
    g_autoptr(FrProblem) problem = pose_query(maze, query);
    job.problem = problem;
    /* The check may read every cell, and the queries differ only in ends that are known sound. */
    if (i == 0 && !fr_job_check(&job, error))
      return FR_EXIT_BAD_INPUT;

    if (fr_progress_is_shown())
      fr_progress_set_label(g_strdup_printf(_("Query %u of %u"), i + 1, n_queries));
    g_auto(FrResult) result = fr_progress_solve(&job);
    fr_series_add_answer(&series, &job, &result, (FrAnswerOrigin){query->line, query});
  }
  return fr_series_finish(&series);
}

static FrExit solve_scenarios(const char *path, GError **error) {
  FrJob job = {0};
  if (!fr_check_not_given(fr_endpoint_options, "--scenarios", error) ||
      !fr_check_not_given(fr_export_options, "--scenarios", error) ||
      !fr_job_apply_options(&job, FR_DOMAIN_MAZE, error))
    return FR_EXIT_BAD_INPUT;
  g_autoptr(FrContents) map = fr_input_read(path, FR_CONTENT_MAZE, error);
  g_autoptr(FrScenarios) scenarios = map ? read_scenarios(map->maze, error) : NULL;
  return scenarios ? answer_queries(map->maze, scenarios, job, error) : FR_EXIT_BAD_INPUT;
}

static FrExit run(char **operands, GError **error) {
  return scenarios_path ? solve_scenarios(operands[0], error)
                        : fr_solve_input(operands[0], FR_CONTENT_MAZE, error);
}

static void append_names(GString *help) {
  fr_append_solver_names(help, FR_DOMAIN_MAZE);
}

const FrCommand fr_maze_command = {
    .name = "maze",
    .synopsis = N_("FILE | -"),
    .summary = N_("Solve a maze, given as text or as a picture"),
    .examples = "  frontier-cli maze maze.txt --algorithm astar --export search.gif\n"
                "  frontier-cli maze grid.csv --from 0,0 --to 9,9 --wall 1\n"
                "  frontier-cli maze arena.map --scenarios arena.map.scen --diagonals --json",
    .options = {fr_endpoint_options, fr_maze_options, scenario_options, fr_solver_options,
                fr_reruns_options, fr_order_options, fr_limit_options, fr_json_options,
                fr_export_options},
    .max_operands = 1,
    .run = run,
    .append_names = append_names,
};
