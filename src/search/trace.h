/* The record of a search, as its watchers read it. Reading is safe while the search runs.
 *
 * A trace is the search tree and the order in which it grew. A node is added each time that a state
 * enters the open list, so a state that is improved, reopened or met in a later iteration has
 * several. Step t is the t-th expansion (or an agent's t-th action); step 0 holds only the roots.
 *
 * Steps up to fr_trace_count_exact_steps() are complete. Later ones are samples: they show one
 * state that the search was at, and say nothing of the lists. */
#pragma once

#include "base/budget.h"
#include "search/options.h"
#include "search/path.h"

#include <stdatomic.h>

typedef struct FrTrace FrTrace;

/* Nodes are numbered from 1, in the order of their adding. */
typedef uint32_t FrNodeId;
#define FR_NO_NODE 0U

/* A maze's state is its cell, y * width + x. A puzzle's is a number that only tells equal states
 * apart, or this; its board comes from playing the moves down from the node's root. */
#define FR_NO_STATE 0x0FFFFFFFU

typedef union {
  float value;
  uint32_t bits;
} FrFloatBits;

/* How a node left the open list. */
typedef enum {
  FR_FATE_OPEN, /* it has not */
  FR_FATE_EXPANDED,
  FR_FATE_IMPROVED, /* a cheaper way to its state replaced it */
  FR_FATE_DROPPED,  /* for the width */
  FR_FATE_CUT_OFF,  /* over the iteration's bound */
} FrFate;

typedef struct {
  uint32_t state : 28;
  uint32_t move : 3;     /* the FrDirection that led here from the parent */
  uint32_t backward : 1; /* grown from the goal; for an agent, a step back */
  FrNodeId parent;
  _Atomic uint32_t exit; /* read through fr_trace_node_fate() and fr_trace_node_exit_step() */
  float g;               /* in moves, or cells' costs */
} FrTraceNode;

typedef struct {
  FrNodeId node;      /* the one expanded; none at step 0, or in a sample without a state */
  FrNodeId last_node; /* the newest once the step is done: those past the last step's are its own */
  uint32_t plotted;   /* see FrPlotKind */
} FrTraceStep;

typedef enum {
  FR_TRACE_PRIORITY, /* the open list is ordered by f, then by the tie-break */
  FR_TRACE_QUEUE,    /* the oldest open node is next */
  FR_TRACE_STACK,    /* the newest step's children are next, in the order of their adding */
  FR_TRACE_WALK,     /* an agent: one node a step, and no open list */
  FR_TRACE_SAMPLES,  /* no exact steps at all */
} FrTraceKind;

typedef enum {
  FR_PLOT_OPEN_SIZE,
  FR_PLOT_DEPTH,
  FR_PLOT_BOUND,
  FR_PLOT_BEST_LENGTH,
  FR_PLOT_CELLS_SEEN,
} FrPlotKind;

typedef struct {
  FrTraceKind kind;
  FrPlotKind plot;
  FrTieBreak tie_break;
  float g_weight, h_weight; /* f = g_weight * g + h_weight * h */
} FrTraceStyle;

typedef enum {
  FR_MARK_LAYER,     /* the first expansion with a higher f or depth, which is the value */
  FR_MARK_ITERATION, /* the value is the new bound, or the number of an agent's trial */
  FR_MARK_BACKTRACK, /* the first step back after going forward */
  FR_MARK_SOLUTION,  /* the value is its length */
  FR_MARK_REPLAN,
} FrMarkKind;

typedef struct {
  uint32_t step;
  FrMarkKind kind;
  float value;
} FrTraceMark;

typedef struct {
  uint64_t expanded, generated;
  uint32_t lower_bound;
  double tables_built; /* from 0 to 1 while tables are being built, else negative */
} FrTraceProgress;

/* Exact steps end once they fill `cap_bytes`. With 0, only samples are kept. */
FrTrace *fr_trace_new(size_t cap_bytes);
void fr_trace_free(FrTrace *trace);

/* The number of the newest step. */
uint32_t fr_trace_count_steps(const FrTrace *trace);
uint32_t fr_trace_count_exact_steps(const FrTrace *trace);

FrTraceStyle fr_trace_get_style(FrTrace *trace);
FrTraceProgress fr_trace_get_progress(FrTrace *trace);

/* A new reference to the best solution so far, or NULL. */
FrPath *fr_trace_dup_solution(FrTrace *trace);

/* `step` is at most fr_trace_count_steps(). */
FrTraceStep fr_trace_get_step(const FrTrace *trace, uint32_t step);

/* How many states had been expanded by `step`: the step itself, unless it is a sample. */
uint64_t fr_trace_get_expansions(const FrTrace *trace, uint32_t step);

/* `node` is at most some step's last_node. */
const FrTraceNode *fr_trace_get_node(const FrTrace *trace, FrNodeId node);

float fr_trace_get_f(const FrTrace *trace, FrNodeId node);

/* 0 for a search without a heuristic. */
float fr_trace_get_h(const FrTrace *trace, const FrTraceStyle *style, FrNodeId node);

/* The node before this one with the same state, or FR_NO_NODE. */
FrNodeId fr_trace_get_previous(const FrTrace *trace, FrNodeId node);

/* The same, among the nodes on its own side of the search. */
FrNodeId fr_trace_get_previous_on_side(const FrTrace *trace, FrNodeId node);

/* The newest node of `state` as of the exact step `step`, or FR_NO_NODE. */
FrNodeId fr_trace_find_node(const FrTrace *trace, uint32_t state, uint32_t step);

/* Marks are in the order of their steps; the newest may name a step that is still to come. */
uint32_t fr_trace_count_marks(const FrTrace *trace);
FrTraceMark fr_trace_get_mark(const FrTrace *trace, uint32_t index);

#define FR_FATE_BITS 3

/* The step at which the node left the open list, or 0. */
static inline uint32_t fr_trace_node_exit_step(const FrTraceNode *node) {
  return atomic_load_explicit(&node->exit, memory_order_relaxed) >> FR_FATE_BITS;
}

/* What had become of the node once `step` was done. */
static inline FrFate fr_trace_node_fate(const FrTraceNode *node, uint32_t step) {
  const uint32_t exit = atomic_load_explicit(&node->exit, memory_order_relaxed);
  return exit >> FR_FATE_BITS <= step ? (FrFate)(exit & ((1U << FR_FATE_BITS) - 1)) : FR_FATE_OPEN;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrTrace, fr_trace_free)
