/* What is drawn over the cells of a search. */
#pragma once

#include "render/maze/frame.h"

/* Each recent node's line from its parent, for a search whose successors lie far off. */
void fr_search_paint_jumps(const FrMazeFrame *frame);

/* Where cells are large enough: the cost of terrain, and f where the search has been. */
void fr_search_paint_numbers(const FrMazeFrame *frame);
