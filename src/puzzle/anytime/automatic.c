/* Automatic: a first solution at once, then shorter ones from ever wider beams, while IDA* raises
 * the lower bound towards them. */
#include "puzzle/anytime/beam.h"
#include "puzzle/anytime/bound.h"
#include "puzzle/anytime/round.h"
#include "puzzle/optimal/prover.h"
#include "puzzle/solvers.h"
#include "search/trace-recorder.h"

#include <math.h>

enum {
  FIRST_WIDTH = 16,
  WIDTH_GROWTH = 8,
};

/* Beside the prover the beams get a share of the work, which is counted in states so that it is the
 * same on every run. Where no proof is to be expected, they get a head start too. */
typedef struct {
  uint64_t states_per_node; /* the prover's, for each of the beams' */
  uint64_t head_start;      /* in nodes */
} Share;

/* Past 4×4 a beam often finds a shortest solution, which saves the prover its last iteration. */
static const Share SMALL_BOARD_SHARE = {128, 0};
static const Share PROVING_SHARE = {8, 0};
static const Share TIMED_SHARE = {8, 18000000};

enum {
  NODES_TO_SET_UP_A_ROUND = 8000,
  MAX_HEAD_START_DOUBLINGS = 6,
};

/* Without tables, a proof is in reach only if the bounds are this near each other. It then gets so
 * many times as long as all the work before, and otherwise the less the wider the gap. */
#define PROVABLE_GAP 16
#define PROOF_SHARE 4

/* A last round takes all the time that is left, once there is room for less than this many more. */
#define MIN_ROUNDS_LEFT 12

typedef struct {
  FrPuzzle puzzle;
  Share share;
  uint32_t width;
  uint64_t nodes, generated; /* of the beams */
} Sideline;

static uint32_t widen(uint32_t width) {
  return MIN(width * WIDTH_GROWTH, FR_BEAM_MAX_WIDTH);
}

static void find_first_solution(FrPuzzle puzzle, FrSearch *search) {
  FrSearch rows = {search->options, search->budget};
  fr_puzzle_solve_by_rows(puzzle, &rows);
  if (rows.result.path)
    fr_search_set_solution(search, rows.result.path);
  search->result.limit = rows.result.limit;
}

/* The nodes that the beams may have had by the time the prover has spent `states`. The head start
 * comes slowly while the bounds are near, so that an easy proof is not held up. */
static uint64_t count_share(Share share, const FrResult *result, uint64_t states) {
  const uint32_t iterations_left = (result->path->length - result->lower_bound) / 2;
  return states / share.states_per_node +
         MIN(states << MIN(iterations_left, MAX_HEAD_START_DOUBLINGS), share.head_start);
}

static void improve_beside_prover(FrSearch *search, uint64_t cost, void *data) {
  Sideline *sideline = data;
  FrResult *result = &search->result;
  const uint64_t proved = result->generated - sideline->generated;
  while (!fr_puzzle_is_proven(result)) {
    const uint64_t nodes =
        sideline->nodes + NODES_TO_SET_UP_A_ROUND +
        (uint64_t)sideline->width * result->path->length * fr_round_count_attempts(search);
    if (nodes > count_share(sideline->share, result, proved + cost))
      return;
    fr_round_run(sideline->puzzle, search, (FrRoundPlan){sideline->width, result->lower_bound});
    sideline->nodes = nodes;
    sideline->generated = result->generated - proved;
    sideline->width = widen(sideline->width);
  }
}

static void solve_with_tables(FrPuzzle puzzle, FrSearch *search) {
  Sideline sideline = {puzzle, SMALL_BOARD_SHARE, FIRST_WIDTH};
  if (puzzle.goal->n_cells > FR_ALWAYS_PROVEN_CELLS)
    sideline.share = search->options.until_proven ? PROVING_SHARE : TIMED_SHARE;
  fr_puzzle_prove(puzzle, search, improve_beside_prover, &sideline);
}

/* The width of the round after one that was `width` wide, or 0 if there is no time to do better. */
static uint32_t plan_next_round(const FrSearch *search, FrRound last, uint32_t width) {
  const double had =
      (double)last.expanded / fr_round_count_attempts(search) / search->result.path->length;
  const double affordable = had * fr_budget_seconds_left(search->budget) / last.seconds;
  if (affordable < had / 2)
    return 0;
  if (affordable < MIN_ROUNDS_LEFT * (double)widen(width))
    return (uint32_t)fmin(2 * affordable + FR_PACE_MIN_WIDTH, FR_BEAM_MAX_WIDTH);
  return widen(width);
}

static void solve_without_tables(FrPuzzle puzzle, FrSearch *search) {
  FrResult *result = &search->result;
  const double hand_seconds = fr_budget_elapsed_seconds(search->budget);
  fr_bound_raise(puzzle, search, 0);
  for (uint32_t width = FIRST_WIDTH; width > 0 && !fr_puzzle_is_proven(result);) {
    const FrRound round =
        fr_round_run(puzzle, search, (FrRoundPlan){width, result->path->length, hand_seconds});
    result->limit = round.limit;
    if (round.limit != FR_LIMIT_NONE)
      return;
    const uint32_t gap = result->path->length - result->lower_bound;
    const double share = (double)PROOF_SHARE / (gap > PROVABLE_GAP ? gap : 1);
    if (gap > 0)
      fr_bound_raise(puzzle, search, share * fr_budget_elapsed_seconds(search->budget));
    width = plan_next_round(search, round, width);
  }
  result->limit =
      fr_budget_poll(search->budget) == FR_LIMIT_CANCELLED ? FR_LIMIT_CANCELLED : FR_LIMIT_TIME;
}

static void solve(FrPuzzle puzzle, FrSearch *search, bool has_tables) {
  FrResult *result = &search->result;
  fr_search_raise_lower_bound(search, fr_board_manhattan(puzzle.start, puzzle.goal));
  if (!result->path)
    find_first_solution(puzzle, search);
  if (!result->path)
    return;

  if (has_tables)
    solve_with_tables(puzzle, search);
  else
    solve_without_tables(puzzle, search);
  result->optimal = fr_puzzle_is_proven(result);
  if (result->optimal)
    result->limit = FR_LIMIT_NONE;
}

void fr_puzzle_solve_automatic(FrPuzzle puzzle, FrSearch *search) {
  FrBudget *given = search->budget;
  const bool has_tables = puzzle.goal->n_cells <= FR_PATTERN_DATABASE_MAX_CELLS;
  const FrTraceStyle style = {FR_TRACE_SAMPLES, has_tables ? FR_PLOT_BOUND : FR_PLOT_BEST_LENGTH,
                              .g_weight = 1, .h_weight = 1};
  fr_trace_begin(search->trace, given, style);

  const bool needs_limit = puzzle.goal->n_cells > FR_ALWAYS_PROVEN_CELLS &&
                           !search->options.until_proven && isinf(fr_budget_seconds_left(given));
  g_autoptr(FrBudget) slice =
      fr_budget_new_slice(given, needs_limit ? FR_AUTOMATIC_DEFAULT_SECONDS : 0);
  search->budget = slice;
  solve(puzzle, search, has_tables);
  search->budget = given;
}
