/* Every graph search behind one call, for a domain to instantiate. */
#pragma once

#include "search/kernels/best-first.h"
#include "search/kernels/bidirectional.h"
#include "search/kernels/unordered.h"

/* Whether the strategy uses a heuristic. */
FR_INLINE bool fr_strategy_is_informed(FrStrategy strategy) {
  return strategy != FR_STRATEGY_DIJKSTRA && strategy != FR_STRATEGY_BREADTH_FIRST &&
         strategy != FR_STRATEGY_DEPTH_FIRST && strategy != FR_STRATEGY_BIDIRECTIONAL;
}

/* Runs any strategy but IDA*, which remembers no graph. A* has a copy of the best-first loop to
 * itself, in which the weights are constants. */
FR_INLINE void fr_graph_search(const FrGraphOps *ops, const FrGraph *graph, FrStrategy strategy,
                               FrSearch *search) {
  const FrSearchOptions *options = &search->options;
  switch (strategy) {
  case FR_STRATEGY_ASTAR:
    fr_best_first_search(ops, graph, FR_PRIORITY_ASTAR, ops->open_list, search);
    break;
  case FR_STRATEGY_CAPPED_ASTAR:
    fr_best_first_search(ops, graph, (FrPriority){1, 1, options->width}, FR_OPEN_LIST_HEAP, search);
    break;
  case FR_STRATEGY_WEIGHTED_ASTAR:
  case FR_STRATEGY_GREEDY:
  case FR_STRATEGY_DIJKSTRA: {
    const FrPriority priority = {
        .g_weight = strategy != FR_STRATEGY_GREEDY,
        .h_weight = strategy == FR_STRATEGY_WEIGHTED_ASTAR ? options->weight
                                                           : strategy == FR_STRATEGY_GREEDY,
    };
    fr_best_first_search(ops, graph, priority, ops->open_list, search);
    break;
  }
  case FR_STRATEGY_BREADTH_FIRST:
  case FR_STRATEGY_BEAM:
    fr_breadth_first_search(ops, graph, strategy == FR_STRATEGY_BEAM ? options->width : 0, search);
    break;
  case FR_STRATEGY_DEPTH_FIRST:
    fr_depth_first_search(ops, graph, search);
    break;
  case FR_STRATEGY_BIDIRECTIONAL:
    fr_bidirectional_search(ops, graph, search);
    break;
  case FR_STRATEGY_IDASTAR:
    g_assert_not_reached();
  }
}
