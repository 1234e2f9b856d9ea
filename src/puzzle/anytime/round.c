#include "puzzle/anytime/round.h"

#include "base/parallel.h"
#include "puzzle/anytime/attempt.h"
#include "puzzle/anytime/beam.h"
#include "search/trace-recorder.h"

#include <math.h>

#define MAX_ATTEMPTS 8U

/* What is kept back from the beams, so that the hand can always finish in time. */
#define SPARE_SHARE 0.02
#define SECONDS_PER_HAND_MOVE 4e-8

typedef struct {
  FrSearch *search;
  FrAttempt first;
  uint32_t n_attempts, n_threads;
  double spare_seconds;
  _Atomic uint32_t n_late, n_out_of_memory;
  GMutex lock; /* over the search's solution */
} Round;

static void turn_round(FrPath *path) {
  for (uint32_t i = 0; i < (path->length + 1) / 2; i++) {
    const FrDirection early = path->moves[i];
    path->moves[i] = (uint8_t)fr_direction_opposite(path->moves[path->length - 1 - i]);
    path->moves[path->length - 1 - i] = (uint8_t)fr_direction_opposite(early);
  }
}

static void offer(Round *round, FrPath *path) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&round->lock);
  if (path->length < round->search->result.path->length)
    fr_search_set_solution(round->search, fr_path_ref(path));
}

static void make_attempt(Round *round, uint32_t number) {
  FrAttempt attempt = round->first;
  const uint32_t n_in_line = (round->n_attempts - 1 - number) / round->n_threads + 1;
  const double seconds =
      fr_budget_seconds_left(attempt.budget) / n_in_line * (1 - SPARE_SHARE) - round->spare_seconds;
  if (seconds <= 0) {
    round->n_late++;
    return;
  }

  const bool backward = number % 2;
  if (backward)
    attempt.puzzle = (FrPuzzle){attempt.puzzle.goal, attempt.puzzle.start};
  attempt.seconds = isfinite(seconds) ? seconds : 0;
  attempt.seed += number;
  attempt.trace = number == 0 ? attempt.trace : NULL;
  bool out_of_memory;
  g_autoptr(FrPath) path = fr_attempt_solve(&attempt, &out_of_memory);
  round->n_out_of_memory += out_of_memory;
  if (path && backward)
    turn_round(path);
  if (path)
    offer(round, path);
}

static void work(uint32_t worker, void *data) {
  Round *round = data;
  for (uint32_t number = worker; number < round->n_attempts; number += round->n_threads)
    make_attempt(round, number);
}

uint32_t fr_round_count_attempts(const FrSearch *search) {
  return CLAMP(fr_parallel_count(search->options.threads), 2, MAX_ATTEMPTS);
}

FrRound fr_round_run(FrPuzzle puzzle, FrSearch *search, FrRoundPlan plan) {
  FrResult *result = &search->result;
  const double started = fr_budget_elapsed_seconds(search->budget);
  const uint32_t n_threads = MIN(fr_parallel_count(search->options.threads), MAX_ATTEMPTS);
  const size_t room = fr_budget_bytes_left(search->budget) / 2 / n_threads / FR_BEAM_BYTES_PER_NODE;
  FrSharedCounts counts = {result->expanded, result->generated};
  const FrAttempt first = {
      .puzzle = puzzle,
      .budget = search->budget,
      .width = (uint32_t)CLAMP(MIN(plan.width, room), FR_PACE_MIN_WIDTH, FR_BEAM_MAX_WIDTH),
      .known_length = result->path->length,
      .seed = result->generated + result->path->length,
      .counts = &counts,
      .trace = search->trace,
      .plotted = plan.plotted,
  };
  const double spare_seconds =
      fmax(2 * plan.hand_seconds, first.known_length * SECONDS_PER_HAND_MOVE);
  Round round = {search, first, fr_round_count_attempts(search), n_threads, spare_seconds};
  g_mutex_init(&round.lock);
  fr_parallel_run(n_threads, work, &round);
  g_mutex_clear(&round.lock);

  FrRound outcome = {counts.expanded - result->expanded,
                     fr_budget_elapsed_seconds(search->budget) - started,
                     fr_budget_poll(search->budget)};
  if (outcome.limit == FR_LIMIT_NONE && round.n_late + round.n_out_of_memory == round.n_attempts)
    outcome.limit = round.n_late > 0 ? FR_LIMIT_TIME : FR_LIMIT_MEMORY;
  result->expanded = counts.expanded;
  result->generated = counts.generated;
  fr_trace_report_counts(search->trace, result->expanded, result->generated);
  return outcome;
}
