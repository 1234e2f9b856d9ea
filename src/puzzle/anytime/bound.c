#include "puzzle/anytime/bound.h"

#include "base/parallel.h"
#include "puzzle/solvers.h"
#include "search/trace-recorder.h"

#define MIN_SECONDS 1e-4
#define MIN_SECONDS_TO_RELAY 0.2
#define RELAY_INTERVAL (5 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  FrPuzzle puzzle;
  FrSearch *search;
  FrSearch deepening;
  atomic_bool ended;
} Work;

/* IDA* begins a trace of its own, so its progress is passed on to whoever watches Automatic. */
static void relay_progress(Work *work) {
  const FrResult *before = &work->search->result;
  for (; !work->ended; g_usleep(RELAY_INTERVAL)) {
    const FrTraceProgress progress = fr_trace_get_progress(work->deepening.trace);
    fr_search_raise_lower_bound(work->search, progress.lower_bound);
    fr_trace_report_counts(work->search->trace, before->expanded + progress.expanded,
                           before->generated + progress.generated);
  }
}

static void deepen_or_relay(uint32_t worker, void *data) {
  Work *work = data;
  if (worker > 0) {
    relay_progress(work);
    return;
  }
  fr_puzzle_search(work->puzzle, FR_STRATEGY_IDASTAR, &work->deepening);
  work->ended = true;
}

void fr_bound_raise(FrPuzzle puzzle, FrSearch *search, double seconds) {
  g_autoptr(FrBudget) slice = fr_budget_new_slice(search->budget, MAX(seconds, MIN_SECONDS));
  const bool relays = search->trace && seconds >= MIN_SECONDS_TO_RELAY;
  g_autoptr(FrTrace) trace = relays ? fr_trace_new(0) : NULL;
  Work work = {puzzle, search, {FR_SEARCH_OPTIONS_DEFAULT, slice, trace}};
  work.deepening.options.heuristic = FR_HEURISTIC_LINEAR_CONFLICT;
  fr_parallel_run(relays ? 2 : 1, deepen_or_relay, &work);

  g_auto(FrResult) found = work.deepening.result;
  FrResult *result = &search->result;
  result->expanded += found.expanded;
  result->generated += found.generated;
  fr_trace_report_counts(search->trace, result->expanded, result->generated);
  if (found.path && found.path->length < result->path->length)
    fr_search_set_solution(search, fr_path_ref(found.path));
  fr_search_raise_lower_bound(search, found.lower_bound);
}
