/* A result in words: what is known, and no more. All text is translated, plain, on one line, and
 * the caller's to free. */
#pragma once

#include "run/moment.h"

/* Such as "52 moves, proven shortest", or "Out of memory". */
char *fr_summary_headline(const FrJob *job, const FrResult *result);

/* Why the answer is not a proven shortest path, and what to try. NULL if there is nothing to say.
 */
char *fr_summary_reason(const FrJob *job, const FrResult *result);

/* Such as "1,234 states expanded in 5 ms". */
char *fr_summary_work(const FrJob *job, uint64_t expanded, double seconds);

/* The headline of a search that is still running. `best` may be NULL. */
char *fr_summary_progress(const FrJob *job, FrTraceProgress progress, const FrPath *best);

/* Such as "Expansion 12 of 300" or "Move 3 of 52". NULL if its track is empty. */
char *fr_summary_place(const FrMoment *moment);

/* The same for a count of expansions, or of plain steps. */
char *fr_summary_count_place(uint64_t step, uint64_t length, bool expansions);

/* A word or two, such as "Out of time". This one is static. */
const char *fr_limit_verdict(FrLimit limit);

/* With the locale's grouping, such as "1,234,567". */
char *fr_format_count(uint64_t count);

/* Whole if it is, else to two places. */
char *fr_format_cost(double cost);

char *fr_format_seconds(double seconds);
