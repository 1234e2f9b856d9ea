/* Which size of tables to search with.
 *
 * It is the rent-or-buy rule: larger tables are opened once the searches for such goals, over the
 * life of the process, have cost as much as opening them would. So no answer costs much more than
 * twice what the best choice would have. Costs are counted in states generated, not in time, which
 * makes the choice the same on every run. */
#pragma once

#include "base/budget.h"
#include "puzzle/board.h"

typedef enum {
  FR_TIER_TINY,
  FR_TIER_SMALL,
  FR_TIER_LARGE,
} FrTier;

typedef struct {
  FrTier tier;
  uint64_t allowance; /* states to generate before choosing again */
  uint64_t cost;      /* of opening the tables now; tiny ones count as free */
} FrTierChoice;

/* The most tiles in a pattern. */
int32_t fr_tier_count_tiles(FrTier tier, const FrBoard *goal);

/* The longest sequences of moves among which duplicates are pruned. */
int32_t fr_tier_pruning_depth(FrTier tier);

/* At most `ceiling`, and nothing that `threads` could not open in the time that is left. */
FrTierChoice fr_tier_choose(const FrBoard *goal, FrTier ceiling, const FrBudget *budget,
                            uint32_t threads);

/* Adds to what searches for such goals have cost. */
void fr_tier_add_cost(const FrBoard *goal, uint64_t generated);

/* Starts that count again, so that a build which has failed is not tried on every board. */
void fr_tier_forget_cost(const FrBoard *goal);
