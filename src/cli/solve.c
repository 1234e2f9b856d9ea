#include "cli/solve.h"

#include "cli/exports.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/solver-options.h"

FrExit fr_solve_input(const char *path, FrContentKind kind, GError **error) {
  const FrDomain domain = kind == FR_CONTENT_BOARD ? FR_DOMAIN_PUZZLE : FR_DOMAIN_MAZE;
  FrJob job = {0};
  if (!fr_job_apply_options(&job, domain, error) || !fr_exports_check(path, error))
    return FR_EXIT_BAD_INPUT;
  g_autoptr(FrContents) contents = NULL;
  g_autoptr(FrProblem) problem = fr_input_read_problem(path, kind, &contents, error);
  job.problem = problem;
  if (!problem || !fr_job_check(&job, error))
    return FR_EXIT_BAD_INPUT;

  const bool recorded = fr_exports_need_trace(domain);
  g_autoptr(FrTrace) trace = recorded || fr_progress_is_shown()
                                 ? fr_trace_new(recorded ? fr_trace_cap_for(job.solver.limits) : 0)
                                 : NULL;
  g_autoptr(FrBeliefs) beliefs =
      recorded && job.solver.algorithm->family == FR_FAMILY_AGENT ? fr_beliefs_new() : NULL;
  job.trace = trace;
  job.beliefs = beliefs;
  g_auto(FrResult) result = fr_progress_solve(&job);
  fr_report_answer(&job, &result);
  fr_exports_save(&job, &result, contents, path, error);
  return fr_exit_for_result(&result);
}
