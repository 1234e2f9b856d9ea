/* One iteration of IDA*, on as many threads as it proves worth. */
#pragma once

#include "puzzle/optimal/descent.h"

typedef struct {
  const FrSpace *space;
  FrNodeList roots;   /* borrowed; all of one depth, with their slack set to the bound */
  uint32_t bound;     /* no solution is shorter */
  uint64_t allowance; /* it gives up after generating about this many states */
  FrLeads *leads;     /* is offered every node; may be NULL */
} FrIterationPlan;

typedef enum {
  FR_ITERATION_SOLVED,    /* the search has a new solution, as long as the bound */
  FR_ITERATION_EXHAUSTED, /* there is no solution below the roots within the bound */
  FR_ITERATION_OVERSPENT, /* it used up its allowance */
  FR_ITERATION_LIMIT,     /* the budget ended, or memory ran out */
} FrIterationEnd;

/* It adds to the search's counts and trace. */
FrIterationEnd fr_iteration_run(const FrIterationPlan *plan, FrSearch *search);
