#include "puzzle/search/puzzle-search.h"

#include "puzzle/solvers.h"
#include "search/kernels/strategies.h"

void fr_puzzle_search(FrPuzzle puzzle, FrStrategy strategy, FrSearch *search) {
  const FrHeuristic heuristic =
      fr_strategy_is_informed(strategy) ? search->options.heuristic : FR_HEURISTIC_NONE;
  g_autoptr(FrEstimator) estimator = fr_estimator_new(heuristic, puzzle.goal, search);
  if (!estimator)
    return;
  if (strategy == FR_STRATEGY_IDASTAR)
    fr_puzzle_search_tree(puzzle, estimator, search);
  else
    fr_puzzle_search_graph(puzzle, estimator, strategy, search);
}
