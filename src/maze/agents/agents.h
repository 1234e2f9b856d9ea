/* Agents: solvers that walk through a maze which they cannot see. */
#pragma once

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

/* In place of a number of reruns: until the route stops improving. */
#define FR_RERUN_UNTIL_SETTLED UINT32_MAX

/* What an agent believed at each step. Like a trace, it can be read while it is written. */
typedef struct FrBeliefs FrBeliefs;

FrBeliefs *fr_beliefs_new(void);
void fr_beliefs_free(FrBeliefs *beliefs);

/* The result's path is the whole walk of the last trial. `beliefs` may be NULL. */
void fr_agent_run(const FrMaze *maze, FrAgentKind kind, FrAgentScript script, FrBeliefs *beliefs,
                  FrSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrBeliefs, fr_beliefs_free)
