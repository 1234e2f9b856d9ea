/* Answers for scripts: one JSON object a line on stdout, the same in every locale. */
#pragma once

#include "formats/scenarios.h"
#include "run/job.h"

extern const GOptionEntry fr_json_options[]; /* --json */

bool fr_json_is_wanted(void);

/* Which of a series an answer is to. Zeroed, it is to the only question. */
typedef struct {
  uint32_t line;              /* of the batch or the scenario file */
  const FrScenario *scenario; /* NULL for a board */
} FrAnswerOrigin;

void fr_json_print_answer(const FrJob *job, const FrResult *result, FrAnswerOrigin origin);

/* For a line that could not be read, or that the solver cannot take. */
void fr_json_print_error(const char *message, FrAnswerOrigin origin);
