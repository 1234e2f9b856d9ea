/* The nodes of a search tree that its solution passes through, down from one root. */
#pragma once

#include "run/inspect/lens.h"

/* The lens is at the last step of a solved search. Backward, it is empty unless the search grew
 * from the goal too. */
GArray *fr_solution_nodes_new(FrLens *lens, bool backward);

bool fr_solution_nodes_contain(const GArray *nodes, FrNodeId node);

/* How many moves from the root the last one is. There is at least one. */
uint32_t fr_solution_nodes_reach(const GArray *nodes);

/* The last one that is at most `moves` from the root. There is at least one. */
FrNodeId fr_solution_nodes_find(const GArray *nodes, uint32_t moves);
