/* Best-first search: always expand the open state with the lowest f. Dijkstra's algorithm, greedy
 * search, A*, weighted A* and capped A* differ only in their FrPriority. */
#pragma once

#include "search/kernels/explorer.h"
#include "search/kernels/open-list.h"

/* f = g_weight * g + h_weight * h. */
typedef struct {
  uint32_t g_weight; /* 0 or 1 */
  double h_weight;
  uint32_t width; /* 0: none is dropped */
} FrPriority;

#define FR_PRIORITY_ASTAR ((FrPriority){1, 1})

typedef struct {
  FrExplorer explorer;
  FrPriority priority;
  FrOpenListKind kind;
  FrOpenList *open;
  uint32_t n_added;
} FrBestFirst;

/* Whether f is a bound on the cost of a solution through the state, given an admissible h. */
FR_INLINE bool fr_priority_is_sound(FrPriority priority) {
  return priority.g_weight == 1 && priority.h_weight <= 1;
}

FR_INLINE FrCost fr_priority_f(FrPriority priority, FrCost g, FrCost h, FrCost unit) {
  if (priority.h_weight <= 1)
    return priority.g_weight * g + h;

  /* Rounded to what a trace can hold, so that values which show as equal do tie. */
  const double f = MIN((double)g + priority.h_weight * (double)h, 0x1p62);
  return (FrCost)((double)fr_cost_in_moves((FrCost)(f + 0.5), unit) * (double)unit + 0.5);
}

/* Whether a successor with the label `offer` goes on the open list. Only where it keeps the path
 * shortest is a closed state reopened; elsewhere that can square the work. Greedy search has no use
 * for a cheaper way at all. */
FR_INLINE bool fr_priority_admits(FrPriority priority, FrLabel offer, FrLabel known) {
  if (!fr_label_improves(offer, known))
    return false;
  return fr_priority_is_sound(priority) || !fr_label_is_reached(known, offer) ||
         (priority.g_weight > 0 && known & FR_LABEL_OPEN);
}

FR_INLINE bool fr_best_first_add(const FrGraphOps *ops, FrBestFirst *run, FrState state,
                                 FrLabel label, FrCost h) {
  const FrCost g = fr_label_g(label);
  const FrCost f = fr_priority_f(run->priority, g, h, ops->unit);
  fr_explorer_open(ops, &run->explorer, (FrVisit){state, FR_SIDE_FORWARD, label, f});
  return fr_open_list_push(run->open, run->kind, (FrOpenEntry){f, g, ++run->n_added, state}) ||
         fr_search_run_out_of_memory(run->explorer.tally.search);
}

FR_INLINE void fr_best_first_take(const FrGraphOps *ops, FrBestFirst *run) {
  FrOpenEntry entry;
  FrLabel label = 0;
  do {
    const FrState *coming = ops->foresee && run->kind == FR_OPEN_LIST_BUCKETS
                                ? fr_bucket_queue_peek_chunk(&run->open->buckets)
                                : NULL;
    if (coming)
      ops->foresee(run->explorer.domain, coming, FR_BUCKET_CHUNK_STATES);
    entry = fr_open_list_pop(run->open, run->kind);
    label = *ops->label(run->explorer.domain, entry.state, FR_SIDE_FORWARD);
  } while (fr_open_entry_is_stale(&entry, run->kind, label));

  /* Entries and nodes are numbered alike, but buckets forget the number. */
  const FrNodeId node = run->kind == FR_OPEN_LIST_BUCKETS ? FR_NO_NODE : entry.serial;
  fr_explorer_take(ops, &run->explorer,
                   (FrVisit){entry.state, FR_SIDE_FORWARD, label, entry.key, node});
}

FR_INLINE void fr_best_first_trim(const FrGraphOps *ops, FrBestFirst *run) {
  while (run->explorer.tally.n_open > run->priority.width) {
    const FrOpenEntry worst = fr_heap_pop_worst(&run->open->heap);
    const FrLabel label = *ops->label(run->explorer.domain, worst.state, FR_SIDE_FORWARD);
    if (!fr_open_entry_is_stale(&worst, FR_OPEN_LIST_HEAP, label))
      fr_explorer_drop(ops, &run->explorer, worst.state, worst.key);
  }
}

FR_INLINE bool fr_best_first_expand(const FrGraphOps *ops, FrBestFirst *run) {
  FrExplorer *explorer = &run->explorer;
  FrSuccessors successors;
  if (!fr_explorer_expand(ops, explorer, &successors))
    return false;
  for (uint32_t i = 0; i < successors.length; i++) {
    const FrSuccessor *next = &successors.items[i];
    const FrLabel offer = fr_label_extend(explorer->current.label, next->cost, next->move);
    if (!fr_priority_admits(run->priority, offer,
                            *ops->label(explorer->domain, next->state, FR_SIDE_FORWARD)))
      continue;
    const FrCost h = run->priority.h_weight > 0 ? ops->estimate(explorer->domain, next) : 0;
    if (!fr_best_first_add(ops, run, next->state, offer, h))
      return false;
  }
  if (run->priority.width > 0)
    fr_best_first_trim(ops, run);
  return true;
}

/* `kind` is the heap if the priority has a width. */
FR_INLINE void fr_best_first_search(const FrGraphOps *ops, const FrGraph *graph,
                                    FrPriority priority, FrOpenListKind kind, FrSearch *search) {
  const FrTraceStyle style = {FR_TRACE_PRIORITY, FR_PLOT_OPEN_SIZE, search->options.tie_break,
                              (float)priority.g_weight, (float)priority.h_weight};
  const bool proves =
      fr_priority_is_sound(priority) && (graph->admissible || priority.h_weight == 0);
  FrOpenList open;
  fr_open_list_init(&open, kind, search->budget, style.tie_break, 2 * graph->longest_move);
  if (kind == FR_OPEN_LIST_CALENDAR && ops->states_are_cells)
    open.calendar.labels = ops->label(graph->domain, 0, FR_SIDE_FORWARD);
  FrBestFirst run = {fr_explorer_begin(graph, style, search), priority, kind, &open};
  FrExplorer *explorer = &run.explorer;

  bool going = fr_best_first_add(ops, &run, graph->start, fr_label_root(graph->stamp),
                                 priority.h_weight > 0 ? graph->start_h : 0);
  fr_tally_commit_roots(&explorer->tally);
  bool solved = false;
  while (going && explorer->tally.n_open > 0) {
    fr_best_first_take(ops, &run);
    if (fr_explorer_enters_layer(ops, explorer, explorer->current.f) && proves)
      fr_explorer_prove_bound(ops, explorer, explorer->current.f);
    solved = fr_explorer_is_at_goal(ops, explorer);
    going = !solved && fr_best_first_expand(ops, &run);
    going &= fr_explorer_commit_step(ops, explorer);
  }
  fr_open_list_clear(&open, kind);
  const bool optimal = proves && explorer->current.f <= explorer->lowest_dropped_f;
  fr_explorer_end(ops, explorer, (FrOutcome){solved, optimal, explorer->current.state});
}
