/* What an agent believed at each step. Like a trace, it can be read while it is written.
 *
 * The beliefs of step t are those after the t-th action, once the agent has sensed the cell that it
 * reached and mended its plan. Every exact step of the trace has them; a later step gives the last
 * that was recorded. A look-up takes time logarithmic in how often that one cell changed. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

typedef struct FrBeliefs FrBeliefs;

#define FR_NEVER_SEEN UINT32_MAX

/* In place of a distance: no way is known. */
#define FR_NO_DISTANCE UINT32_MAX

typedef struct {
  /* The estimated cost from here to a goal: LRTA*'s H, D* Lite's g, flood fill's number. It starts
   * as the Manhattan distance. Agents that are not told the goals have FR_NO_DISTANCE. */
  uint32_t value;
  bool learned; /* the value is no longer the Manhattan distance */

  bool seen;             /* from inside it, or from next door */
  bool visited;          /* the agent has stood here */
  uint8_t cost;          /* once seen; 0 for a wall */
  FrDirectionSet moves;  /* once visited: those that were possible */
  FrDirectionSet barred; /* the sides known to have a thin wall, or the outside */

  /* The sides by which it has left and entered. Online DFS's `result` table has a row for each of
   * `left_by`, which leads to the neighbour on that side. */
  FrDirectionSet left_by, entered_by;

  FrDirectionSet untried;                              /* possible moves not yet crossed */
  uint8_t chalk[FR_N_STRAIGHT_DIRECTIONS];             /* Trémaux: 0 to 2 marks on each side */
  FrDirection unbacktracked[FR_N_STRAIGHT_DIRECTIONS]; /* online DFS: ways back, the next first */
  uint8_t n_unbacktracked;
} FrCellBelief;

typedef enum {
  FR_ACTION_MOVE,
  FR_ACTION_STOP,
  FR_ACTION_RESTART, /* it is carried back to the start for another trial */
  FR_ACTION_FORGET,  /* it found no way, but the maze has been edited, so it explores afresh */
} FrAction;

typedef enum {
  FR_REASON_UNTRIED,         /* online DFS, Trémaux: the first way not yet crossed */
  FR_REASON_BACKTRACK,       /* online DFS, Trémaux: none is left, so back the way it came */
  FR_REASON_MET_CHALK,       /* Trémaux: a new passage led to a known cell, so it turns round */
  FR_REASON_LOWEST_ESTIMATE, /* LRTA*, D* Lite, flood fill */
  FR_REASON_SEEK_WALL,       /* wall follower: straight on, until there is a wall to hold */
  FR_REASON_FOLLOW_WALL,     /* wall follower: the first of right, ahead, left and back */
  FR_REASON_AT_GOAL,         /* with STOP or RESTART */
  FR_REASON_NO_WAY,          /* with STOP or FORGET */
  FR_REASON_CIRCLING,        /* wall follower, with STOP or FORGET */
} FrReason;

typedef struct {
  FrPoint from, to;       /* equal for STOP and FORGET */
  FrDirectionSet options; /* the moves that were possible at `from` */
  FrAction action;
  FrDirection move; /* for MOVE; otherwise the way that it faces */
  FrReason reason;
  bool backward;  /* back along a passage that it had only crossed the other way */
  uint32_t trial; /* from 1 */

  /* For agents with values: each move's cost plus the value beyond it, or FR_NO_DISTANCE; and the
   * value of `from` before and after this step. */
  uint32_t estimates[FR_N_STRAIGHT_DIRECTIONS];
  uint32_t old_value, new_value;

  /* What came of sensing `to`. */
  bool surprised;     /* it is not as remembered. Agents that cannot replan then explore afresh. */
  bool replanned;     /* D* Lite, flood fill: the way it meant to go is closed, or no longer best */
  uint32_t n_revised; /* the cells whose values changed in this step */
} FrAgentStep;

FrBeliefs *fr_beliefs_new(void);
void fr_beliefs_free(FrBeliefs *beliefs);

/* The step at which the fog lifted from a cell, or FR_NEVER_SEEN. It takes constant time. */
uint32_t fr_beliefs_first_seen(const FrBeliefs *beliefs, FrPoint at);

FrCellBelief fr_beliefs_get_cell(const FrBeliefs *beliefs, FrPoint at, uint32_t step);

/* The rows of the agent's tables: the cells that it had stood in by `step`, oldest first. */
uint32_t fr_beliefs_count_visited(const FrBeliefs *beliefs, uint32_t step);
FrPoint fr_beliefs_get_visited(const FrBeliefs *beliefs, uint32_t index);

/* `step` is an exact step of the trace. Of step 0, only `to` and what came of sensing it count. */
FrAgentStep fr_beliefs_get_step(const FrBeliefs *beliefs, uint32_t step);

/* The FrPoints that D* Lite or flood fill meant to walk, from where it stood to a goal, cut off at
 * `max_cells`. Empty for other agents, and when it knew of no way. */
GArray *fr_beliefs_dup_plan(const FrBeliefs *beliefs, uint32_t step, uint32_t max_cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrBeliefs, fr_beliefs_free)
