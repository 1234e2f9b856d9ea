/* The puzzle heuristics. A search measures its first board, and from then on asks only what each
 * slide changes. All are admissible, and all but "none" are 0 only at the goal. */
#pragma once

#include "puzzle/board.h"
#include "search/search.h"

typedef struct FrEstimator FrEstimator;

/* NULL, with the limit in the search's result, if the budget ends while tables are being built. */
FrEstimator *fr_estimator_new(FrHeuristic heuristic, const FrBoard *goal, FrSearch *search);
void fr_estimator_free(FrEstimator *estimator);

/* Whether h is a sum over the tiles, so that each one's share can be had on its own. */
bool fr_estimator_is_additive(const FrEstimator *estimator);

/* For an additive heuristic: the share of `tile` when it is in `cell`. */
int32_t fr_estimator_share(const FrEstimator *estimator, FrTile tile, int32_t cell);

/* The board must be able to reach the goal. */
uint32_t fr_estimator_measure(const FrEstimator *estimator, const FrBoard *board);

/* What happens to h when the tile in cell `from` slides into the blank beside it. */
int32_t fr_estimator_change(const FrEstimator *estimator, const FrBoard *board, int32_t from);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrEstimator, fr_estimator_free)
