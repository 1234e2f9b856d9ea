/* The nodes of an iteration that came nearest to the goal.
 *
 * A shortest solution nearly always passes through one of the deepest nodes of the iteration before
 * the last. Searching below those first all but saves the last iteration, which would otherwise
 * cost more than all the others together. */
#pragma once

#include "puzzle/optimal/node.h"

#include <stdatomic.h>

typedef struct {
  _Atomic uint32_t min_depth; /* it rises as the list fills */
  GMutex lock;
  FrNodeList nodes; /* all that were offered at `min_depth` or deeper */
} FrLeads;

/* For an iteration that will generate about `expected` states. If memory is short it keeps none. */
void fr_leads_init(FrLeads *leads, FrNodeFormat format, uint64_t expected, uint32_t min_depth,
                   FrBudget *budget);

/* `nodes` are ordered by depth. Any thread may offer them. */
void fr_leads_offer(FrLeads *leads, FrNode *const *nodes, uint32_t count);

/* Clears the leads, and returns the roots of a search below all of them in the next iteration. */
FrNodeList fr_leads_finish(FrLeads *leads);
