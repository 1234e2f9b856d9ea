/* A study on a worker thread, whose table can be read as it fills.
 *
 * Signal: "changed", a few times a second and at the end. */
#pragma once

#include "run/compare/study.h"

#define FR_TYPE_STUDY_RUN (fr_study_run_get_type())
G_DECLARE_FINAL_TYPE(FrStudyRun, fr_study_run, FR, STUDY_RUN, GObject)

/* The worker keeps the run alive, so stop a run before dropping it. */
FrStudyRun *fr_study_run_start(const FrStudyPlan *plan);
void fr_study_run_stop(FrStudyRun *self);

/* Both are as of the last signal. The fraction is 1 once it has ended, for whatever reason. */
const FrStudy *fr_study_run_get_study(FrStudyRun *self);
double fr_study_run_get_fraction(FrStudyRun *self);
