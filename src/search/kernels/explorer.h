/* What the graph searches share: opening, expanding and dropping a state, with the counting and the
 * recording that go with each, and reading the path back at the end. A search adds only the order
 * in which it takes the states. */
#pragma once

#include "base/vector.h"
#include "search/kernels/graph.h"
#include "search/kernels/tally.h"

#include <string.h>

/* A state that has been taken from the open list. */
typedef struct {
  FrState state;
  FrSide side;
  FrLabel label;
  FrCost f;
  FrNodeId node; /* in the trace, if that is known without looking */
} FrVisit;

typedef struct {
  void *domain;
  FrTally tally;
  FrVisit current;
  FrNodeId current_node;
  bool labels_are_history; /* an unreached state has never had a node, on either side */
  FrCost next_layer;       /* the lowest f that starts one */
  FrCost lowest_dropped_f; /* no path through a dropped state is cheaper */
} FrExplorer;

FR_INLINE FrExplorer fr_explorer_begin(const FrGraph *graph, FrTraceStyle style, FrSearch *search) {
  return (FrExplorer){
      .domain = graph->domain,
      .tally = fr_tally_begin(search, style, graph->poll_interval),
      .labels_are_history = true,
      .lowest_dropped_f = FR_INFINITE_COST,
  };
}

FR_INLINE float fr_cost_in_moves(FrCost cost, FrCost unit) {
  return (float)((double)(int64_t)cost * (1 / (double)unit));
}

/* Puts a root, or a child of the current state, on the open list as far as its label, the counts
 * and the trace go. The caller queues it. */
FR_INLINE void fr_explorer_open(const FrGraphOps *ops, FrExplorer *explorer, FrVisit child) {
  FrLabel *label = ops->label(explorer->domain, child.state, child.side);
  const FrLabel old = fr_label_is_reached(*label, child.label) ? *label : 0;
  *label = child.label | (old & FR_LABEL_EXPANDED);
  explorer->tally.n_open += !(old & FR_LABEL_OPEN);

  FrTrace *trace = explorer->tally.trace;
  if (!fr_trace_is_exact(trace))
    return;
  if (old & FR_LABEL_OPEN)
    fr_trace_retire(trace, fr_trace_newest_node(trace, child.state, child.side), FR_FATE_IMPROVED);
  fr_trace_open(trace, (FrTraceOpening){
                           .state = child.state,
                           .parent = explorer->current_node,
                           .move = fr_label_move(child.label),
                           .backward = child.side,
                           .is_first = !old && explorer->labels_are_history,
                           .g = fr_cost_in_moves(fr_label_g(child.label), ops->unit),
                           .f = fr_cost_in_moves(child.f, ops->unit),
                       });
}

/* Starts a step, by closing an open state. */
FR_INLINE void fr_explorer_take(const FrGraphOps *ops, FrExplorer *explorer, FrVisit visit) {
  *ops->label(explorer->domain, visit.state, visit.side) = fr_label_close(visit.label);
  explorer->current = visit;
  explorer->tally.n_open--;
  if (fr_trace_is_exact(explorer->tally.trace))
    explorer->current_node =
        visit.node ? visit.node
                   : fr_trace_newest_node(explorer->tally.trace, visit.state, visit.side);
}

FR_INLINE bool fr_explorer_is_at_goal(const FrGraphOps *ops, const FrExplorer *explorer) {
  return ops->is_goal(explorer->domain, explorer->current.state);
}

/* The successors of the current state. False when memory has run out. */
FR_INLINE bool fr_explorer_expand(const FrGraphOps *ops, FrExplorer *explorer,
                                  FrSuccessors *successors) {
  const FrVisit *current = &explorer->current;
  *successors = ops->expand(explorer->domain, current->state, current->label, current->side);
  explorer->tally.generated += successors->generated;
  return G_LIKELY(successors->items) || fr_search_run_out_of_memory(explorer->tally.search);
}

/* Gives up an open state. It is forgotten, unless it has children that lead back through it. */
FR_INLINE void fr_explorer_drop(const FrGraphOps *ops, FrExplorer *explorer, FrState state,
                                FrCost f) {
  FrLabel *label = ops->label(explorer->domain, state, FR_SIDE_FORWARD);
  *label = *label & FR_LABEL_EXPANDED ? fr_label_close(*label) : 0;
  explorer->labels_are_history = false;
  explorer->lowest_dropped_f = MIN(explorer->lowest_dropped_f, f);
  explorer->tally.n_open--;
  explorer->tally.search->result.dropped++;
  FrTrace *trace = explorer->tally.trace;
  if (fr_trace_is_exact(trace))
    fr_trace_retire(trace, fr_trace_newest_node(trace, state, false), FR_FATE_DROPPED);
}

/* Marks the step if `level` has passed a whole number of moves that none before it had. */
FR_INLINE bool fr_explorer_enters_layer(const FrGraphOps *ops, FrExplorer *explorer, FrCost level) {
  if (G_LIKELY(level < explorer->next_layer))
    return false;
  explorer->next_layer = (level / ops->unit + 1) * ops->unit;
  if (explorer->tally.trace && explorer->tally.expanded > 0)
    fr_trace_mark(explorer->tally.trace, FR_MARK_LAYER, fr_cost_in_moves(level, ops->unit));
  return true;
}

/* Says that no solution costs less than `cost`, unless it passes through a dropped state. */
FR_INLINE void fr_explorer_prove_bound(const FrGraphOps *ops, FrExplorer *explorer, FrCost cost) {
  if (!ops->states_are_cells)
    fr_search_raise_lower_bound(explorer->tally.search,
                                (uint32_t)(MIN(cost, explorer->lowest_dropped_f) / ops->unit));
}

/* Appends the moves that led to `state` from a root of `side`, the last one first. */
FR_INLINE bool fr_graph_retrace(const FrGraphOps *ops, void *domain, FrState state, FrSide side,
                                FrVector *moves, FrSearch *search) {
  enum {
    LEGS_PER_POLL = 256
  };
  FrLabel label = *ops->label(domain, state, side);
  for (uint32_t n_legs = 1; fr_label_g(label) > 0; n_legs++) {
    const FrLeg leg = ops->step_back(domain, state, label);
    if (leg.count == 0 ||
        (moves->length + leg.count > moves->bytes &&
         !fr_vector_reserve_bytes(moves, search->budget, moves->length + leg.count)))
      return false;
    memset(&fr_vector_at(moves, uint8_t, moves->length), (int)fr_label_move(label), leg.count);
    moves->length += leg.count;
    state = leg.from;
    label = *ops->label(domain, state, side);
    if (n_legs % LEGS_PER_POLL == 0 && fr_budget_poll(search->budget) == FR_LIMIT_CANCELLED)
      return fr_search_may_go_on(search);
  }
  return true;
}

FR_INLINE void fr_reverse_moves(FrVector *moves) {
  uint8_t *items = moves->items;
  for (size_t i = 0, length = moves->length; i < length / 2; i++) {
    const uint8_t move = items[i];
    items[i] = items[length - 1 - i];
    items[length - 1 - i] = move;
  }
}

FR_INLINE void fr_explorer_add_sample(const FrGraphOps *ops, const FrExplorer *explorer) {
  static const uint8_t no_moves[1];
  const FrVisit *current = &explorer->current;
  FrSearch *search = explorer->tally.search;
  FrTraceSample sample = {
      .expanded = explorer->tally.expanded,
      .plotted = (uint32_t)explorer->tally.n_open,
      .state = ops->states_are_cells ? current->state : FR_NO_STATE,
      .backward = current->side,
      .g = fr_cost_in_moves(fr_label_g(current->label), ops->unit),
      .f = fr_cost_in_moves(current->f, ops->unit),
  };
  FrVector moves = {0};
  if (!ops->states_are_cells && sample.g <= FR_TRACE_MAX_SAMPLE_MOVES &&
      fr_graph_retrace(ops, explorer->domain, current->state, current->side, &moves, search)) {
    fr_reverse_moves(&moves);
    sample.moves = moves.items ? moves.items : no_moves;
    sample.n_moves = (uint32_t)moves.length;
  }
  fr_trace_add_sample(search->trace, &sample);
  fr_vector_clear(&moves, search->budget);
}

/* Ends the step. False if the search must end too. */
FR_INLINE bool fr_explorer_commit_step(const FrGraphOps *ops, FrExplorer *explorer) {
  FrTally *tally = &explorer->tally;
  if (fr_trace_is_exact(tally->trace))
    fr_trace_commit_step(tally->trace, explorer->current_node, (uint32_t)tally->n_open);
  if (!fr_tally_count_expansion(tally))
    return true;
  if (!fr_tally_poll(tally))
    return false;
  if (fr_trace_wants_sample(tally->trace))
    fr_explorer_add_sample(ops, explorer);
  return true;
}

/* How a search ended. */
typedef struct {
  bool solved;
  bool optimal;
  FrState end;    /* the goal, or where the two sides met */
  bool two_sided; /* the path goes on from `end` along the backward labels */
} FrOutcome;

FR_INLINE FrPath *fr_graph_read_path(const FrGraphOps *ops, void *domain, FrOutcome outcome,
                                     FrSearch *search) {
  FrVector moves = {0};
  bool whole = fr_graph_retrace(ops, domain, outcome.end, FR_SIDE_FORWARD, &moves, search);
  fr_reverse_moves(&moves);
  if (whole && outcome.two_sided) {
    const size_t n_forward = moves.length;
    whole = fr_graph_retrace(ops, domain, outcome.end, FR_SIDE_BACKWARD, &moves, search);
    uint8_t *items = moves.items;
    for (size_t i = n_forward; i < moves.length; i++)
      items[i] = (uint8_t)fr_direction_opposite(items[i]);
  }
  FrPath *path = whole ? fr_path_new(moves.items, (uint32_t)moves.length) : NULL;
  fr_vector_clear(&moves, search->budget);
  return path;
}

FR_INLINE void fr_explorer_end(const FrGraphOps *ops, const FrExplorer *explorer,
                               FrOutcome outcome) {
  FrSearch *search = explorer->tally.search;
  if (fr_tally_wants_last_sample(&explorer->tally))
    fr_explorer_add_sample(ops, explorer);
  fr_tally_end(&explorer->tally, outcome.solved);
  if (outcome.solved)
    fr_search_conclude(search, fr_graph_read_path(ops, explorer->domain, outcome, search),
                       outcome.optimal);
}
