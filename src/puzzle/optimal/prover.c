#include "puzzle/optimal/prover.h"

#include "puzzle/optimal/iteration.h"
#include "puzzle/optimal/tier.h"

static bool is_proven(const FrResult *result) {
  return result->path && result->lower_bound >= result->path->length;
}

static bool open_space(FrSpace *space, FrTier tier, const FrBoard *goal, FrLease *lease,
                       FrSearch *search) {
  if (!fr_table_set_open_for_search(&space->tables, goal, fr_tier_count_tiles(tier, goal), lease,
                                    search))
    return false;
  space->machine = fr_move_machine_get(lease, goal, fr_tier_pruning_depth(tier, goal));
  return space->machine != NULL;
}

/* Raises the bound until the search is proven or an iteration ends in some other way. */
static FrIterationEnd deepen(FrPuzzle puzzle, const FrSpace *space, uint64_t allowance,
                             FrSearch *search) {
  FrResult *result = &search->result;
  FrNode start;
  uint32_t estimates[FR_N_VIEWS];
  fr_node_init_start(&start, space, puzzle.start, estimates);

  /* Every solution has the parity of the estimates. */
  uint32_t bound = MAX(result->lower_bound, MAX(estimates[0], estimates[1]));
  bound += (bound - estimates[0]) % 2;

  for (;; bound += 2) {
    fr_search_raise_lower_bound(search, bound);
    if (is_proven(result))
      return FR_ITERATION_SOLVED;
    for (int32_t view = 0; view < FR_N_VIEWS; view++)
      start.slack[view] = (uint8_t)((bound - estimates[view]) / 2);

    const uint64_t before = result->generated;
    const FrIterationEnd end = fr_iteration_run(space, &start, (int32_t)bound, allowance, search);
    fr_tier_add_cost(puzzle.goal, result->generated - before);
    allowance -= MIN(allowance, result->generated - before);
    if (end != FR_ITERATION_EXHAUSTED)
      return end;
  }
}

static FrIterationEnd search_on_tier(FrPuzzle puzzle, FrTierChoice choice, FrSearch *search) {
  g_auto(FrLease) lease = {search->budget};
  FrSpace space;
  if (open_space(&space, choice.tier, puzzle.goal, &lease, search))
    return deepen(puzzle, &space, choice.allowance, search);
  if (fr_budget_poll(search->budget) == FR_LIMIT_TIME)
    fr_tier_forget_cost(puzzle.goal);
  return FR_ITERATION_LIMIT;
}

void fr_puzzle_prove(FrPuzzle puzzle, FrSearch *search) {
  FrResult *result = &search->result;
  FrTier ceiling = FR_TIER_LARGE;
  result->limit = FR_LIMIT_NONE;
  while (!is_proven(result)) {
    const FrTierChoice choice =
        fr_tier_choose(puzzle.goal, ceiling, search->budget, search->options.threads);
    if (search_on_tier(puzzle, choice, search) != FR_ITERATION_LIMIT)
      continue;

    /* Smaller tables may fit where these did not. */
    const FrLimit limit = fr_store_explain_failure(search->budget);
    if (limit != FR_LIMIT_MEMORY || choice.tier == FR_TIER_TINY) {
      result->limit = limit;
      return;
    }
    ceiling = choice.tier - 1;
  }
  result->status = FR_STATUS_SOLVED;
  result->optimal = true;
}
