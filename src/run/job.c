#include "run/job.h"

#include "base/error.h"
#include "maze/edit/timed-edits.h"
#include "puzzle/solvability.h"
#include "puzzle/solvers.h"

#include <glib/gi18n.h>

FrSolver fr_solver_named(FrDomain domain, const char *name) {
  const FrAlgorithm *algorithm = fr_algorithm_find(domain, name, NULL);
  g_assert(algorithm);
  return (FrSolver){algorithm, FR_SEARCH_OPTIONS_DEFAULT};
}

bool fr_job_check(const FrJob *job, GError **error) {
  const FrProblem *problem = job->problem;
  const FrAlgorithm *algorithm = job->solver.algorithm;
  if (problem->domain == FR_DOMAIN_MAZE && !fr_maze_check_endpoints(problem->maze, error))
    return false;

  const char *obstacle = fr_algorithm_find_obstacle(algorithm, problem);
  if (!obstacle && algorithm->options & FR_OPTION_HEURISTIC)
    obstacle = fr_heuristic_find_obstacle(job->solver.options.heuristic, problem);
  if (obstacle)
    g_set_error(error, FR_ERROR, FR_ERROR_UNSUPPORTED, "%s: %s", _(algorithm->title), obstacle);
  return !obstacle;
}

static void solve_puzzle(const FrJob *job, FrSearch *search) {
  const FrAlgorithm *algorithm = job->solver.algorithm;
  const FrPuzzle puzzle = job->problem->puzzle;
  FrResult *result = &search->result;
  if (!fr_puzzle_is_solvable(puzzle)) {
    result->status = FR_STATUS_UNSOLVABLE;
    return;
  }
  if (job->resume && job->resume->path) {
    fr_search_set_solution(search, fr_path_ref(job->resume->path));
    fr_search_raise_lower_bound(search, job->resume->lower_bound);
  }

  if (algorithm->family == FR_FAMILY_TEXTBOOK)
    fr_puzzle_search(puzzle, algorithm->strategy, search);
  else
    algorithm->solve_puzzle(puzzle, search);

  fr_search_raise_lower_bound(search, fr_board_manhattan(puzzle.start, puzzle.goal));
  if (result->status == FR_STATUS_SOLVED) {
    result->cost = result->path->length;
    if (result->optimal)
      result->lower_bound = result->path->length;
    result->optimal = result->lower_bound == result->path->length;
  }
}

/* Agents take no diagonals, so the path to compare with takes none either. */
static double find_shortest_cost(const FrJob *job, FrBudget *budget) {
  g_autoptr(FrMaze) maze = fr_maze_at_step(job->problem->maze, job->script, UINT32_MAX);
  maze->diagonals = false;
  if (!fr_maze_check_endpoints(maze, NULL))
    return -1;

  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
  fr_maze_solve_automatic(maze, NULL, &search);
  g_auto(FrResult) result = search.result;
  return result.status == FR_STATUS_SOLVED ? fr_maze_path_cost(maze, result.path) : -1;
}

static void solve_maze(const FrJob *job, FrSearch *search) {
  const FrAlgorithm *algorithm = job->solver.algorithm;
  const FrMaze *maze = job->problem->maze;
  if (algorithm->family == FR_FAMILY_AGENT) {
    fr_agent_run(maze, algorithm->agent, job->script, job->beliefs, search);
    return;
  }

  if (algorithm->family == FR_FAMILY_TEXTBOOK)
    fr_maze_search(maze, algorithm->strategy, job->workspace, search);
  else
    algorithm->solve_maze(maze, job->workspace, search);
  if (search->result.path)
    search->result.cost = fr_maze_path_cost(maze, search->result.path);
}

FrResult fr_solve(const FrJob *job, GCancellable *cancellable) {
  g_autoptr(FrBudget) budget = fr_budget_new(job->solver.limits, cancellable);
  FrSearch search = {job->solver.options, budget, job->trace};
  if (job->problem->domain == FR_DOMAIN_PUZZLE)
    solve_puzzle(job, &search);
  else
    solve_maze(job, &search);

  FrResult result = search.result;
  result.seconds = fr_budget_elapsed_seconds(budget) - result.loading_seconds;
  result.peak_bytes = fr_budget_peak_bytes(budget);
  if (job->solver.algorithm->family == FR_FAMILY_AGENT)
    result.shortest_cost = find_shortest_cost(job, budget);
  return result;
}

size_t fr_trace_cap_for(FrLimits limits) {
  return (limits.bytes > 0 ? limits.bytes : fr_budget_default_bytes()) / 4;
}
