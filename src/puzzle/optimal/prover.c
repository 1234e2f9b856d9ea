#include "puzzle/optimal/prover.h"

#include "puzzle/optimal/iteration.h"
#include "puzzle/optimal/tier.h"
#include "search/trace-recorder.h"

#include <string.h>

#define GROWTH_PER_ITERATION 6

typedef struct {
  FrPuzzle puzzle;
  FrSearch *search;
  FrInterludeFunc interlude;
  void *interlude_data;
} Proof;

/* The iterations on one set of tables. */
typedef struct {
  const FrBoard *goal;
  const FrSpace *space;
  FrSearch *search;
  uint64_t allowance;
  uint32_t bound;
  FrNodeList start;

  /* Of the last iteration. */
  uint64_t generated;
  FrNodeList leads;
  uint32_t lead_depth;
} Deepening;

static void pause_proof(const Proof *proof, uint64_t cost) {
  if (proof->interlude && !fr_puzzle_is_proven(&proof->search->result))
    proof->interlude(proof->search, cost, proof->interlude_data);
}

static bool open_space(FrSpace *space, FrTier tier, const FrBoard *goal, FrLease *lease,
                       FrSearch *search) {
  if (!fr_table_set_open_for_search(&space->tables, goal, fr_tier_count_tiles(tier, goal), lease,
                                    search))
    return false;
  fr_space_fill_slides(space, goal);
  space->machine = fr_move_machine_get(lease, goal, fr_tier_pruning_depth(tier));
  return space->machine != NULL;
}

static FrIterationEnd search_below(Deepening *deepening, FrNodeList roots, FrLeads *leads) {
  const FrResult *result = &deepening->search->result;
  const uint64_t before = result->generated;
  const FrIterationPlan plan = {deepening->space, roots, deepening->bound, deepening->allowance,
                                leads};
  const FrIterationEnd end = fr_iteration_run(&plan, deepening->search);
  deepening->generated = result->generated - before;
  deepening->allowance -= MIN(deepening->allowance, deepening->generated);
  fr_tier_add_cost(deepening->goal, deepening->generated);
  return end;
}

static FrIterationEnd iterate(Deepening *deepening) {
  const uint64_t expected = deepening->generated * GROWTH_PER_ITERATION;
  FrSearch *search = deepening->search;
  fr_trace_mark(search->trace, FR_MARK_ITERATION, (float)deepening->bound);
  if (deepening->leads.count > 0) {
    const FrIterationEnd end = search_below(deepening, deepening->leads, NULL);
    if (end != FR_ITERATION_EXHAUSTED)
      return end;
  }
  fr_node_list_clear(&deepening->leads);

  FrLeads leads;
  fr_leads_init(&leads, fr_node_format_make(deepening->space, deepening->bound), expected,
                deepening->lead_depth, search->budget);
  const FrIterationEnd end = search_below(deepening, deepening->start, &leads);
  deepening->leads = fr_leads_finish(&leads);

  /* The next iteration goes at least two moves deeper, so its shallower nodes need no keeping. */
  if (deepening->leads.count > 0)
    deepening->lead_depth = leads.min_depth + 2;
  return end;
}

/* Raises the bound until the search is proven or an iteration ends in some other way. */
static FrIterationEnd deepen(const Proof *proof, const FrSpace *space, uint64_t allowance) {
  const FrPuzzle puzzle = proof->puzzle;
  FrSearch *search = proof->search;
  Deepening deepening = {puzzle.goal, space, search, allowance, .lead_depth = 1};
  if (!fr_node_list_init(&deepening.start, fr_node_format_make(space, 0), 1, search->budget))
    return FR_ITERATION_LIMIT;
  FrNode *start = fr_node_list_at(&deepening.start, deepening.start.count++);
  memset(start, 0, deepening.start.format.bytes);
  uint32_t estimates[FR_N_VIEWS];
  fr_node_init_start(start, space, puzzle.start, estimates);

  /* Every solution has the parity of the estimates. */
  deepening.bound = MAX(search->result.lower_bound, MAX(estimates[0], estimates[1]));
  deepening.bound += (deepening.bound - estimates[0]) % 2;

  FrIterationEnd end = FR_ITERATION_EXHAUSTED;
  for (; end == FR_ITERATION_EXHAUSTED; deepening.bound += 2) {
    fr_search_raise_lower_bound(search, deepening.bound);
    pause_proof(proof, 0);
    for (int32_t view = 0; view < FR_N_VIEWS; view++)
      start->slack[view] = (uint8_t)((deepening.bound - estimates[view]) / 2);
    end = fr_puzzle_is_proven(&search->result) ? FR_ITERATION_SOLVED : iterate(&deepening);
  }
  fr_node_list_clear(&deepening.leads);
  fr_node_list_clear(&deepening.start);
  return end;
}

static FrIterationEnd search_on_tier(const Proof *proof, FrTierChoice choice) {
  const FrPuzzle puzzle = proof->puzzle;
  FrSearch *search = proof->search;
  g_auto(FrLease) lease = {search->budget};
  FrSpace space;
  if (open_space(&space, choice.tier, puzzle.goal, &lease, search))
    return deepen(proof, &space, choice.allowance);
  if (fr_budget_poll(search->budget) == FR_LIMIT_TIME)
    fr_tier_forget_cost(puzzle.goal);
  return FR_ITERATION_LIMIT;
}

void fr_puzzle_prove(FrPuzzle puzzle, FrSearch *search, FrInterludeFunc interlude, void *data) {
  const Proof proof = {puzzle, search, interlude, data};
  FrResult *result = &search->result;
  FrTier ceiling = FR_TIER_LARGE;
  result->limit = FR_LIMIT_NONE;
  while (!fr_puzzle_is_proven(result)) {
    const FrTierChoice choice =
        fr_tier_choose(puzzle.goal, ceiling, search->budget, search->options.threads);
    if (choice.cost > 0)
      pause_proof(&proof, choice.cost);
    if (fr_puzzle_is_proven(result) || search_on_tier(&proof, choice) != FR_ITERATION_LIMIT)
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
