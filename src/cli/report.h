/* Prints answers, for people or as JSON: one in full, or a series with a line for each. */
#pragma once

#include "cli/command.h"
#include "cli/json.h"

extern const GOptionEntry fr_report_options[]; /* --json */

FrExit fr_exit_for_result(const FrResult *result);

/* The picture, the result and the moves. */
void fr_report_answer(const FrJob *job, const FrResult *result);

/* The running totals of a batch or a scenario file. Zero-initialise it. */
typedef struct {
  FrExit status;
  uint32_t n_questions, n_solved, n_optimal;
  uint32_t n_off_list; /* scenarios solved at another cost than the listed one */
  double total_cost, total_seconds;
} FrSeries;

void fr_series_add_answer(FrSeries *series, const FrJob *job, const FrResult *result,
                          FrOrigin origin);

/* `message` names the line, and `input` is the name of the file. */
void fr_series_add_error(FrSeries *series, const char *input, const char *message, FrOrigin origin);

/* Asked before each question: false once the user has interrupted, or nobody reads the output. */
bool fr_series_may_continue(FrSeries *series);

/* Prints the totals. */
FrExit fr_series_finish(const FrSeries *series);
