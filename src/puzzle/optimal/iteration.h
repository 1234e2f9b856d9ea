/* One iteration of IDA*, on as many threads as it proves worth. */
#pragma once

#include "puzzle/optimal/descent.h"

typedef enum {
  FR_ITERATION_SOLVED,    /* the search has a new solution, as long as the bound */
  FR_ITERATION_EXHAUSTED, /* there is no solution within the bound */
  FR_ITERATION_OVERSPENT, /* it used up its allowance */
  FR_ITERATION_LIMIT,     /* the budget ended, or memory ran out */
} FrIterationEnd;

/* Looks for a solution of exactly `bound` moves, to which the slack of `start` is set, and gives up
 * after generating about `allowance` states. It adds to the search's counts and trace. */
FrIterationEnd fr_iteration_run(const FrSpace *space, const FrNode *start, int32_t bound,
                                uint64_t allowance, FrSearch *search);
