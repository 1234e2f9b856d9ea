/* One request to solve a problem, and the one way that the window, the command line and the tests
 * carry it out. */
#pragma once

#include "run/catalogue.h"
#include "run/inspect/waypoints.h"

typedef struct {
  const FrAlgorithm *algorithm;
  FrSearchOptions options;
  FrLimits limits;
} FrSolver;

/* Everything is borrowed, and all but the problem and the solver may be left zero. */
typedef struct {
  FrProblem *problem;
  FrSolver solver;
  FrAgentScript script;
  const FrResult *resume; /* Automatic's last result on this puzzle, to keep searching from */
  FrMazeWorkspace *workspace;
  FrTrace *trace;
  FrBeliefs *beliefs;
  FrWaypoints *waypoints; /* for those who read the trace */
} FrJob;

/* An algorithm that is known to be in the catalogue, with the default options and limits. */
FrSolver fr_solver_named(FrDomain domain, const char *name);

/* Whether the solver can be used on the problem. An impossible puzzle passes: that is an answer. */
bool fr_job_check(const FrJob *job, GError **error);

/* Runs a job that passes the check, on this thread. Free the result with fr_result_clear(). */
FrResult fr_solve(const FrJob *job, GCancellable *cancellable);

/* How much of the memory within `limits` a trace may fill with exact steps. */
size_t fr_trace_cap_for(FrLimits limits);
