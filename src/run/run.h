/* A job on a worker thread, and all that it leaves to be watched.
 *
 * The worker keeps the run alive, so stop a run before dropping it. The "finished" signal comes
 * once, on the main context that started it. Until then, poll the job's trace. */
#pragma once

#include "run/job.h"

#define FR_TYPE_RUN (fr_run_get_type())
G_DECLARE_FINAL_TYPE(FrRun, fr_run, FR, RUN, GObject)

/* Copies the problem, solver, script and resume of a job that passes fr_job_check(). The run makes
 * its own trace, with exact steps up to `trace_cap` bytes, and an agent's beliefs. */
FrRun *fr_run_start(const FrJob *job, size_t trace_cap);

void fr_run_stop(FrRun *self);

/* Unless `*run` is NULL: disconnects `listener`, stops the run, drops it and clears the pointer. */
void fr_run_abandon(FrRun **run, void *listener);

const FrJob *fr_run_get_job(FrRun *self);

/* NULL until it has finished. */
const FrResult *fr_run_get_result(FrRun *self);

/* So far, or in all. */
double fr_run_get_seconds(FrRun *self);
