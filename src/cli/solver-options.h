/* The options that choose and tune a solver. One that the algorithm does not have is refused. */
#pragma once

#include "run/job.h"

extern const GOptionEntry fr_solver_options[];  /* --algorithm, --heuristic, --weight, --width */
extern const GOptionEntry fr_optimal_options[]; /* --optimal */
extern const GOptionEntry fr_reruns_options[];  /* --reruns */
extern const GOptionEntry fr_order_options[];   /* --order, --tie-break */
extern const GOptionEntry fr_limit_options[];   /* --time-limit, --memory-limit, --threads */

bool fr_parse_limits(FrLimits *limits, uint32_t *threads, GError **error);

/* Sets the solver and the script of a job, from all of those. */
bool fr_job_apply_options(FrJob *job, FrDomain domain, GError **error);

/* A solver written as ALGORITHM[:HEURISTIC][:WEIGHT-OR-WIDTH], with the order and the limits of the
 * options. */
bool fr_parse_solver(const char *text, FrDomain domain, FrSolver *solver, GError **error);

/* Lists the domain's algorithms and heuristics, for --help. */
void fr_append_solver_names(GString *help, FrDomain domain);
