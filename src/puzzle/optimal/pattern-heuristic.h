/* Additive pattern databases as a heuristic for any search, on any goal of up to
 * FR_PATTERN_DATABASE_MAX_CELLS cells.
 *
 * The estimate is admissible, is 0 only at the goal, and changes by exactly 1 with every move. So a
 * search estimates its root once and carries nothing but that number from parent to child.
 *
 * A board is given as its tiles in reading order, a byte each. Any thread may evaluate. */
#pragma once

#include "puzzle/board.h"
#include "search/search.h"

typedef struct FrPatternHeuristic FrPatternHeuristic;

/* The first call for a goal builds its tables, on the search's budget and threads, and reports
 * progress to its trace. NULL, with `search->result.limit` set, if the budget ends first. The
 * estimates depend on the goal alone, never on what is cached. */
FrPatternHeuristic *fr_pattern_heuristic_new(const FrBoard *goal, FrSearch *search);
void fr_pattern_heuristic_free(FrPatternHeuristic *heuristic);

/* For roots: it costs as much as a hundred calls of fr_pattern_heuristic_change(). The board must
 * be able to reach the goal. */
uint32_t fr_pattern_heuristic_estimate(const FrPatternHeuristic *heuristic, const uint8_t *tiles);

/* +1 or -1: what happens to the estimate of `tiles` when the tile in cell `from` slides into the
 * cell `blank` next to it. */
int32_t fr_pattern_heuristic_change(const FrPatternHeuristic *heuristic, const uint8_t *tiles,
                                    int32_t blank, int32_t from);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrPatternHeuristic, fr_pattern_heuristic_free)
