/* The two ways in which a puzzle is shown to the search kernels. */
#pragma once

#include "puzzle/search/estimator.h"

/* As a graph of numbered boards, for any strategy but IDA*. */
void fr_puzzle_search_graph(FrPuzzle puzzle, const FrEstimator *estimator, FrStrategy strategy,
                            FrSearch *search);

/* As a tree, for IDA*. */
void fr_puzzle_search_tree(FrPuzzle puzzle, const FrEstimator *estimator, FrSearch *search);
