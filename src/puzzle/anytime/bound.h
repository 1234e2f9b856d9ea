/* The lower bound of a board that is too large for tables: IDA* with linear conflicts. */
#pragma once

#include "puzzle/board.h"
#include "search/search.h"

/* Searches afresh for `seconds`, or at least for a moment. The search has a solution, and gets the
 * bound, the counts and any shorter solution. */
void fr_bound_raise(FrPuzzle puzzle, FrSearch *search, double seconds);
