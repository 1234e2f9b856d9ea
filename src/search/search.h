/* The contract between every solver and its caller: what it is given, and what it answers. */
#pragma once

#include "base/budget.h"
#include "search/options.h"
#include "search/path.h"
#include "search/trace.h"

/* The domain-free algorithms. Puzzles and mazes each offer them through one entry point. */
typedef enum {
  FR_STRATEGY_ASTAR,
  FR_STRATEGY_WEIGHTED_ASTAR,
  FR_STRATEGY_CAPPED_ASTAR,
  FR_STRATEGY_GREEDY,
  FR_STRATEGY_DIJKSTRA,
  FR_STRATEGY_BREADTH_FIRST,
  FR_STRATEGY_DEPTH_FIRST,
  FR_STRATEGY_IDASTAR,
  FR_STRATEGY_BIDIRECTIONAL,
  FR_STRATEGY_BEAM,
} FrStrategy;

typedef enum {
  FR_STATUS_LIMIT,
  FR_STATUS_SOLVED,
  FR_STATUS_UNSOLVABLE, /* proven */
} FrStatus;

typedef struct {
  FrStatus status;
  FrLimit limit;        /* what ended the search early; a solved result may have one too */
  bool optimal;         /* only when proven */
  FrPath *path;         /* owned; the solution, or an agent's whole walk even if it failed */
  uint32_t lower_bound; /* proven, in moves; puzzles only */
  uint64_t expanded;    /* states taken from the open list, the goal included */
  uint64_t generated;
  uint64_t dropped; /* open states given up for the width */
  uint64_t peak_open;
  double loading_seconds; /* spent reading cached tables, which `seconds` leaves out */

  /* Filled in by fr_solve(), except that an agent counts the cost of its own walk. */
  double cost;
  double shortest_cost; /* agents only: what a shortest path costs; negative if there is none */
  double seconds;
  size_t peak_bytes;
} FrResult;

typedef struct {
  FrSearchOptions options;
  FrBudget *budget;
  FrTrace *trace; /* NULL when nobody watches. Recording never changes the result. */

  /* Starts zeroed. To keep searching, Automatic is given its last path and lower bound here. */
  FrResult result;
} FrSearch;

void fr_result_clear(FrResult *result);

/* Takes `path` as the best solution so far, and shows it to whoever watches. A NULL path, as
 * fr_path_new() gives when memory has run out, ends the search at that limit. */
void fr_search_set_solution(FrSearch *search, FrPath *path);

/* Raises the proven lower bound, and shows it to whoever watches. */
void fr_search_raise_lower_bound(FrSearch *search, uint32_t bound);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrResult, fr_result_clear)
