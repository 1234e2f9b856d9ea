/* Prints one answer in full, for people or as JSON. */
#pragma once

#include "cli/command.h"
#include "run/job.h"

FrExit fr_exit_for_result(const FrResult *result);

/* The picture, the result and the moves. */
void fr_report_answer(const FrJob *job, const FrResult *result);
