/* Prints the answers to a batch or a scenario file, a line for each, and then their totals. */
#pragma once

#include "cli/command.h"
#include "cli/json.h"

/* Starts zeroed. */
typedef struct {
  FrExit status;
  uint32_t n_questions, n_solved, n_optimal;
  uint32_t n_off_list; /* scenarios solved at another cost than the listed one */
  double total_cost, total_seconds;
} FrSeries;

void fr_series_add_answer(FrSeries *series, const FrJob *job, const FrResult *result,
                          FrAnswerOrigin origin);

/* `input` is the name of the file. */
void fr_series_add_error(FrSeries *series, const char *input, const char *cause,
                         FrAnswerOrigin origin);

/* Asked before each question: false once the user has interrupted, or nobody reads the output. */
bool fr_series_may_continue(FrSeries *series);

/* Prints the totals. */
FrExit fr_series_finish(const FrSeries *series);
