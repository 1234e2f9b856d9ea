/* Comparisons as CSV, with a heading line. The text is the same in every locale. */
#pragma once

#include "run/compare/study.h"

/* A line for each entry. */
char *fr_race_to_csv(const FrProblem *problem, const FrRaceEntry *entries, size_t n_entries);

/* A line for each solver at each depth. */
char *fr_study_to_csv(const FrStudy *study);

/* The names that scripts use: "solved", "unsolvable" or "limit"; "time", "memory", "cancelled",
 * "gave-up", or "" for none. */
const char *fr_status_name(FrStatus status);
const char *fr_limit_name(FrLimit limit);
