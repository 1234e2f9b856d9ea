/* The writing half of a trace, for solvers.
 *
 * An exact recording is: fr_trace_begin(), the roots, fr_trace_commit_roots(); then for each
 * expansion its children and retirements, and fr_trace_commit_step(). These inline calls take no
 * lock, belong to one thread, and are made only while fr_trace_is_exact().
 *
 * The other calls accept a NULL trace. They may come from any thread of a search that is not
 * recording exact steps. */
#pragma once

#include "search/step-log.h"

struct FrTrace {
  /* The writer's own. */
  FrBudget *budget;
  size_t cap_bytes;
  bool exact;
  FrNodeId last_node;
  uint32_t last_step;

  FrPagedArray nodes; /* FrTraceNode */

  /* By node. Many searches leave these all zero, and so they take no memory. */
  FrPagedArray f_changes; /* uint32_t: the bits in which f differs from g */
  FrPagedArray previous;  /* FrNodeId */

  FrStepLog steps;
  FrPagedArray newest;     /* by state: its newest FrNodeId, atomic */
  FrPagedArray marks;      /* FrTraceMark */
  FrPagedArray expansions; /* uint64_t, for each sample */
  _Atomic uint32_t n_steps, n_exact_steps, n_marks;
  _Atomic FrNodeId last_root;
  _Atomic int64_t next_sample_time;

  GMutex lock; /* over the rest, and over writing samples and marks */
  FrTraceStyle style;
  FrTraceProgress progress;
  FrPath *solution;
};

typedef struct {
  uint32_t state;
  FrNodeId parent;
  FrDirection move;
  bool backward;
  bool is_first; /* sure to be its state's first node, which saves waiting for memory to say so */
  float g, f;
} FrTraceOpening;

typedef struct {
  uint64_t expanded;
  uint32_t plotted;
  uint32_t state;       /* a maze's cell, else FR_NO_STATE */
  const uint8_t *moves; /* a puzzle's moves from the root to the state, else NULL */
  uint32_t n_moves;
  bool backward;
  float g, f;
} FrTraceSample;

/* A sample deeper than this keeps no state. */
#define FR_TRACE_MAX_SAMPLE_MOVES 512

/* The recording is charged to `budget`, which must last as long as the search. */
void fr_trace_begin(FrTrace *trace, FrBudget *budget, FrTraceStyle style);

/* Marks the step that is being recorded, or else the next sample. */
void fr_trace_mark(FrTrace *trace, FrMarkKind kind, float value);

/* True a few dozen times a second once exact steps have ended, and more rarely as time goes on. */
bool fr_trace_wants_sample(const FrTrace *trace);
void fr_trace_add_sample(FrTrace *trace, const FrTraceSample *sample);

void fr_trace_report_counts(FrTrace *trace, uint64_t expanded, uint64_t generated);
void fr_trace_report_tables(FrTrace *trace, double built);
void fr_trace_report_lower_bound(FrTrace *trace, uint32_t bound);
void fr_trace_report_solution(FrTrace *trace, FrPath *path);

/* Ends exact steps if they have filled the cap. */
void fr_trace_check_cap(FrTrace *trace);

static inline bool fr_trace_is_exact(const FrTrace *trace) {
  return trace && trace->exact;
}

static inline FrTraceNode *fr_trace_edit_node(const FrTrace *trace, FrNodeId node) {
  return fr_paged_array_at(&trace->nodes, FrTraceNode, node);
}

/* The newest node of a state that has one, from the given side. */
FR_INLINE FrNodeId fr_trace_newest_node(const FrTrace *trace, uint32_t state, bool backward) {
  const _Atomic FrNodeId *newest = fr_paged_array_peek(&trace->newest, state);
  FrNodeId node = newest ? atomic_load_explicit(newest, memory_order_relaxed) : FR_NO_NODE;
  while (node != FR_NO_NODE && fr_trace_edit_node(trace, node)->backward != backward)
    node = fr_trace_get_previous(trace, node);
  return node;
}

FR_INLINE bool fr_trace_put_sparse(FrTrace *trace, FrPagedArray *array, uint32_t value) {
  if (value == 0)
    return true;
  uint32_t *slot = fr_paged_array_touch(array, trace->budget, trace->last_node + 1);
  if (G_LIKELY(slot))
    *slot = value;
  return slot;
}

/* Adds a node that no state leads to. FR_NO_NODE when memory has run out. */
FR_INLINE FrNodeId fr_trace_append_node(FrTrace *trace, FrTraceOpening opening, FrNodeId previous) {
  const FrNodeId id = trace->last_node + 1;
  const uint32_t f_change = (FrFloatBits){opening.f}.bits ^ (FrFloatBits) { opening.g }.bits;
  if (G_UNLIKELY(id == 1 || id % FR_PAGE_ITEMS == 0) &&
      !fr_paged_array_touch(&trace->nodes, trace->budget, id))
    return FR_NO_NODE;
  *fr_trace_edit_node(trace, id) = (FrTraceNode){
      .state = opening.state & FR_NO_STATE,
      .move = opening.move & 7U,
      .backward = opening.backward,
      .parent = opening.parent,
      .g = opening.g,
  };
  if (!fr_trace_put_sparse(trace, &trace->previous, previous) ||
      !fr_trace_put_sparse(trace, &trace->f_changes, f_change))
    return FR_NO_NODE;
  return trace->last_node = id;
}

/* Adds a node. When memory has run out it gives FR_NO_NODE, and exact steps end. */
FR_INLINE FrNodeId fr_trace_open(FrTrace *trace, FrTraceOpening opening) {
  _Atomic FrNodeId unindexed = FR_NO_NODE;
  _Atomic FrNodeId *newest =
      opening.state == FR_NO_STATE
          ? &unindexed
          : fr_paged_array_touch(&trace->newest, trace->budget, opening.state);
  const FrNodeId previous =
      newest && !opening.is_first ? atomic_load_explicit(newest, memory_order_relaxed) : FR_NO_NODE;
  const FrNodeId id = newest ? fr_trace_append_node(trace, opening, previous) : FR_NO_NODE;
  if (G_LIKELY(id))
    atomic_store_explicit(newest, id, memory_order_release);
  else
    trace->exact = false;
  return id;
}

/* Takes a node off the open list in the step that is being recorded. */
static inline void fr_trace_retire(FrTrace *trace, FrNodeId node, FrFate fate) {
  if (G_LIKELY(node != FR_NO_NODE))
    atomic_store_explicit(&fr_trace_edit_node(trace, node)->exit,
                          (trace->last_step + 1) << FR_FATE_BITS | fate, memory_order_relaxed);
}

static inline void fr_trace_commit_roots(FrTrace *trace) {
  atomic_store_explicit(&trace->last_root, trace->last_node, memory_order_release);
}

/* Publishes the step that expanded `node`. */
FR_INLINE void fr_trace_commit_step(FrTrace *trace, FrNodeId node, uint32_t plotted) {
  const uint32_t number = trace->last_step + 1;
  const FrTraceStep step = {node, trace->last_node, plotted};
  if (G_UNLIKELY(!trace->exact ||
                 !fr_step_log_append(&trace->steps, trace->budget, trace->last_step, step))) {
    trace->exact = false;
    return;
  }
  fr_trace_retire(trace, node, FR_FATE_EXPANDED);
  trace->last_step = number;
  atomic_store_explicit(&trace->n_exact_steps, number, memory_order_release);
  atomic_store_explicit(&trace->n_steps, number, memory_order_release);
  if (G_UNLIKELY(number % FR_STEP_BLOCK == 1))
    fr_trace_check_cap(trace);
}
