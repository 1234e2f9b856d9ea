/* Every algorithm and heuristic that Frontier offers. The menus, the command line and the tests
 * that each algorithm must pass are all made from these entries. */
#pragma once

#include "maze/agents/agents.h"
#include "maze/solvers.h"
#include "run/problem.h"

typedef enum {
  FR_OPTION_HEURISTIC = 1 << 0,
  FR_OPTION_WEIGHT = 1 << 1,
  FR_OPTION_WIDTH = 1 << 2,
  FR_OPTION_TIE_BREAK = 1 << 3,
  FR_OPTION_ORDER = 1 << 4,
  FR_OPTION_RERUNS = 1 << 5,
  FR_OPTION_LIVE_EDITS = 1 << 6, /* it replans when the maze changes under it */
} FrOptionFlags;

typedef enum {
  FR_FAMILY_AUTOMATIC,
  FR_FAMILY_TEXTBOOK, /* a strategy of the shared kernels */
  FR_FAMILY_SPECIAL,  /* a solver of its own */
  FR_FAMILY_AGENT,
} FrFamily;

typedef struct {
  const char *name;                /* for scripts */
  const char *title, *explanation; /* to be translated; the explanation is one line */
  FrFamily family;
  FrOptionFlags options;
  bool optimal;  /* given an admissible heuristic, and equal costs where it ignores them */
  bool complete; /* given time and memory, it finds a way or proves that there is none */
  bool mazes_only;
  bool needs_uniform_cost;

  /* The family says which of these apply. */
  FrStrategy strategy;
  FrAgentKind agent;
  void (*solve_puzzle)(FrPuzzle puzzle, FrSearch *search);
  void (*solve_maze)(const FrMaze *maze, FrMazeWorkspace *workspace, FrSearch *search);
} FrAlgorithm;

typedef struct {
  const char *name;
  const char *title, *explanation;
  FrHeuristic heuristic;
  bool for_puzzles, for_mazes;
} FrHeuristicEntry;

/* The domain's entries in menu order, and NULL past the last. */
const FrAlgorithm *fr_algorithm_nth(FrDomain domain, size_t index);
const FrHeuristicEntry *fr_heuristic_nth(FrDomain domain, size_t index);

/* The error lists the names that there are. */
const FrAlgorithm *fr_algorithm_find(FrDomain domain, const char *name, GError **error);
const FrHeuristicEntry *fr_heuristic_find(FrDomain domain, const char *name, GError **error);

/* The entry of `heuristic`, or of the one that FR_HEURISTIC_DEFAULT stands for in `problem`. */
const FrHeuristicEntry *fr_heuristic_resolve(FrHeuristic heuristic, const FrProblem *problem);

/* Why it cannot be used on `problem` (translated, static), or NULL if it can. */
const char *fr_algorithm_find_obstacle(const FrAlgorithm *algorithm, const FrProblem *problem);
const char *fr_heuristic_find_obstacle(FrHeuristic heuristic, const FrProblem *problem);
