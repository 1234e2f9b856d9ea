/* Agents: solvers that walk through a maze which they cannot see.
 *
 * Step t of the trace is the t-th action, and has node t + 1, whose state is the cell where the
 * agent then stands. Not every action is a move: the last is Stop, and the start of a further trial
 * is a node without a parent. */
#pragma once

#include "maze/agents/beliefs.h"
#include "maze/maze.h"
#include "search/search.h"

typedef enum {
  FR_AGENT_ONLINE_DFS,
  FR_AGENT_LRTA,
  FR_AGENT_DSTAR_LITE,
  FR_AGENT_FLOOD_FILL,
  FR_AGENT_TREMAUX,
  FR_AGENT_WALL_FOLLOWER,
} FrAgentKind;

/* A cell that changes once the agent has taken `step` steps. */
typedef struct {
  uint32_t step;
  FrPoint at;
  FrCell cell;
} FrTimedEdit;

/* What happens to an agent besides the maze that it starts in. A run is deterministic, so running
 * again with one more edit repeats the walk up to that edit's step. */
typedef struct {
  const FrTimedEdit *edits; /* in the order of their steps */
  size_t n_edits;
  uint32_t reruns; /* further trials from the start, keeping what was learned */
} FrAgentScript;

/* In place of a number of reruns: until what it has learned shows that no route is better. */
#define FR_RERUN_UNTIL_SETTLED UINT32_MAX

/* The result's path is the whole walk of the last trial, and `expanded` counts the actions of all.
 * `beliefs` may be NULL; it is written for the trace's exact steps, and counts towards its cap. */
void fr_agent_run(const FrMaze *maze, FrAgentKind kind, FrAgentScript script, FrBeliefs *beliefs,
                  FrSearch *search);
