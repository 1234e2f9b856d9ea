/* Finds a shortest solution and proves it: IDA* on pattern databases, on every core. */
#pragma once

#include "puzzle/board.h"
#include "search/search.h"

/* Called on the caller's thread before each iteration, and before tables are opened at a `cost` in
 * states generated. It may give the search a shorter path. */
typedef void (*FrInterludeFunc)(FrSearch *search, uint64_t cost, void *data);

static inline bool fr_puzzle_is_proven(const FrResult *result) {
  return result->path && result->lower_bound >= result->path->length;
}

/* Searches a solvable puzzle of up to FR_PATTERN_DATABASE_MAX_CELLS cells until `result.optimal` is
 * set, or else until the budget ends, which `result.limit` then tells.
 *
 * It starts from `result.lower_bound` and raises it as iterations finish. A path already in
 * `result.path` is an upper bound: it is replaced only by a shorter one, and is proven as soon as
 * the lower bound meets it. The counts and `loading_seconds` are added to.
 *
 * It picks its own tables: tiny ones for easy boards, and larger ones once the searches of this
 * process have cost what those would. It starts no build that cannot end within the budget, and
 * work on an unfinished iteration is lost, so one long call is better than many short ones.
 *
 * The trace, which the caller has begun as FR_TRACE_SAMPLES, gets iteration marks, samples (which
 * plot the bound), counts and the progress of tables. Several threads may prove at once.
 * `interlude` may be NULL. */
void fr_puzzle_prove(FrPuzzle puzzle, FrSearch *search, FrInterludeFunc interlude, void *data);
