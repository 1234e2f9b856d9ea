/* The running counts of a search, and its regular look at the budget. A kernel keeps its tally in
 * a local variable, so that counting costs no memory traffic. */
#pragma once

#include "base/compiler.h"
#include "search/search.h"
#include "search/trace-recorder.h"

typedef struct {
  FrSearch *search;
  FrTrace *trace;
  uint64_t expanded, generated;
  uint64_t n_open, peak_open;
  uint32_t poll_interval; /* expansions that take well under a millisecond */
  uint32_t until_poll;
} FrTally;

FR_INLINE FrTally fr_tally_begin(FrSearch *search, FrTraceStyle style, uint32_t poll_interval) {
  fr_trace_begin(search->trace, search->budget, style);
  return (FrTally){search, search->trace, .poll_interval = poll_interval,
                   .until_poll = poll_interval};
}

FR_INLINE void fr_tally_commit_roots(const FrTally *tally) {
  if (fr_trace_is_exact(tally->trace))
    fr_trace_commit_roots(tally->trace);
}

/* Counts an expansion. True when it is time for fr_tally_poll(). */
FR_INLINE bool fr_tally_count_expansion(FrTally *tally) {
  tally->expanded++;
  tally->peak_open = MAX(tally->peak_open, tally->n_open);
  return G_UNLIKELY(--tally->until_poll == 0);
}

/* False, with the limit in the result, if the search must end. */
FR_INLINE bool fr_search_may_go_on(FrSearch *search) {
  if (search->result.limit == FR_LIMIT_NONE)
    search->result.limit = fr_budget_poll(search->budget);
  return search->result.limit == FR_LIMIT_NONE;
}

/* Always false, for a caller that is about to fail. A limit that was met earlier stands. */
FR_INLINE bool fr_search_run_out_of_memory(FrSearch *search) {
  if (search->result.limit == FR_LIMIT_NONE)
    search->result.limit = FR_LIMIT_MEMORY;
  return false;
}

/* Takes the path that a search found, or NULL if it could not be read back. */
FR_INLINE void fr_search_conclude(FrSearch *search, FrPath *path, bool optimal) {
  search->result.optimal = path && optimal;
  if (path)
    fr_search_set_solution(search, path);
  else
    fr_search_run_out_of_memory(search);
}

/* Shows the counts to whoever watches. False if the search must end. */
FR_INLINE bool fr_tally_poll(FrTally *tally) {
  tally->until_poll = tally->poll_interval;
  fr_trace_report_counts(tally->trace, tally->expanded, tally->generated);
  return fr_search_may_go_on(tally->search);
}

/* Whether the last expansion is missing from the trace, which should end on a sample of it. */
FR_INLINE bool fr_tally_wants_last_sample(const FrTally *tally) {
  return tally->trace &&
         fr_trace_get_expansions(tally->trace, tally->trace->last_step) < tally->expanded;
}

/* Puts the counts in the result. A search that ended with no solution and no limit ran dry. */
FR_INLINE void fr_tally_end(const FrTally *tally, bool solved) {
  FrResult *result = &tally->search->result;
  result->expanded = tally->expanded;
  result->generated = tally->generated;
  result->peak_open = MAX(tally->peak_open, tally->n_open);
  fr_trace_report_counts(tally->trace, tally->expanded, tally->generated);
  if (solved || result->limit != FR_LIMIT_NONE)
    return;
  if (result->dropped > 0)
    result->limit = FR_LIMIT_GAVE_UP;
  else
    result->status = FR_STATUS_UNSOLVABLE;
}
