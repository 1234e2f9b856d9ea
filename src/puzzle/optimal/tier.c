#include "puzzle/optimal/tier.h"

#include "base/parallel.h"
#include "puzzle/optimal/table-set.h"

#include <stdatomic.h>

/* On one thread of a modest machine. */
#define STATES_PER_SECOND 3e7

int32_t fr_tier_count_tiles(FrTier tier, const FrBoard *goal) {
  static const int32_t usual[] = {4, 6, 8};
  static const int32_t big[] = {3, 5, 6};
  return goal->n_cells > FR_ALWAYS_PROVEN_CELLS ? big[tier] : usual[tier];
}

int32_t fr_tier_pruning_depth(FrTier tier) {
  static const int32_t depths[] = {6, 9, 11};
  return depths[tier];
}

static const FrPartition *partition_of(FrTier tier, const FrBoard *goal) {
  return fr_partition_get(goal, fr_tier_count_tiles(tier, goal));
}

static _Atomic uint64_t *find_account(const FrBoard *goal) {
  static _Atomic uint64_t accounts[6][FR_MAX_CELLS / 2 + 1][FR_MAX_CELLS];
  return &accounts[MIN(goal->width, goal->height)][MAX(goal->width, goal->height)]
                  [partition_of(FR_TIER_TINY, goal)->blank_class];
}

FrTierChoice fr_tier_choose(const FrBoard *goal, FrTier ceiling, const FrBudget *budget,
                            uint32_t threads) {
  const uint64_t spent = *find_account(goal);
  FrTierChoice choice = {ceiling, UINT64_MAX};
  for (; choice.tier > FR_TIER_TINY; choice.tier--) {
    const uint64_t cost = fr_table_set_estimate_cost(partition_of(choice.tier, goal));
    if (cost == 0)
      break;
    const double seconds = (double)cost / STATES_PER_SECOND;
    const double seconds_left = fr_budget_seconds_left(budget);
    if (seconds > seconds_left && seconds > seconds_left * fr_parallel_count(threads))
      continue;
    if (cost <= spent) {
      choice.cost = cost;
      break;
    }
    choice.allowance = MIN(choice.allowance, cost - spent);
  }
  return choice;
}

void fr_tier_add_cost(const FrBoard *goal, uint64_t generated) {
  *find_account(goal) += generated;
}

void fr_tier_forget_cost(const FrBoard *goal) {
  *find_account(goal) = 0;
}
