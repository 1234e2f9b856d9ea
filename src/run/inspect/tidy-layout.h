/* Places a forest as Reingold and Tilford do: each subtree as near to its left neighbours as their
 * outlines allow, and each parent over the middle of its children. */
#pragma once

#include "run/inspect/search-tree.h"

/* Sets each twig's x, and returns the highest. The first `n_tops` have no parent. */
double fr_tidy_layout(FrTwig *twigs, uint32_t n_twigs, uint32_t n_tops);
