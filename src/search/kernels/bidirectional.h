/* Uniform-cost search from the start and from the goals at once. The two sides share one open list,
 * the cheapest and then the oldest first. Their first meeting need not lie on a shortest path, so
 * the search goes on until no open state could lead to a better one. */
#pragma once

#include "search/kernels/explorer.h"
#include "search/kernels/open-list.h"

typedef struct {
  FrExplorer explorer;
  FrOpenList *open; /* an entry's state has the side in its lowest bit */
  uint32_t n_added;
  uint64_t n_open_backward;
  FrCost best; /* the cost of the best meeting so far */
  FrState meeting;
} FrBidirectional;

FR_INLINE bool fr_bidirectional_add(const FrGraphOps *ops, FrBidirectional *run, FrState state,
                                    FrSide side, FrLabel label) {
  FrExplorer *explorer = &run->explorer;
  const FrCost g = fr_label_g(label);
  const FrLabel other = *ops->label(explorer->domain, state, (FrSide)!side);
  if (fr_label_is_reached(other, label) && g + fr_label_g(other) < run->best) {
    run->best = g + fr_label_g(other);
    run->meeting = state;
  }
  const uint64_t n_open = explorer->tally.n_open;
  fr_explorer_open(ops, explorer, (FrVisit){state, side, label, g});
  run->n_open_backward += side * (explorer->tally.n_open - n_open);
  const FrOpenEntry entry = {g, g, ++run->n_added, state << 1 | side};
  return fr_open_list_push(run->open, ops->open_list, entry) ||
         fr_search_run_out_of_memory(explorer->tally.search);
}

FR_INLINE FrVisit fr_bidirectional_pop(const FrGraphOps *ops, FrBidirectional *run) {
  FrOpenEntry entry;
  FrVisit visit;
  do {
    entry = fr_open_list_pop(run->open, ops->open_list);
    visit = (FrVisit){entry.state >> 1, (FrSide)(entry.state & 1), .f = entry.key};
    visit.label = *ops->label(run->explorer.domain, visit.state, visit.side);
  } while (fr_open_entry_is_stale(&entry, ops->open_list, visit.label));
  return visit;
}

FR_INLINE bool fr_bidirectional_expand(const FrGraphOps *ops, FrBidirectional *run) {
  const FrVisit *current = &run->explorer.current;
  FrSuccessors successors;
  bool going = fr_explorer_expand(ops, &run->explorer, &successors);
  for (uint32_t i = 0; going && i < successors.length; i++) {
    const FrSuccessor *next = &successors.items[i];
    const FrLabel offer = fr_label_extend(current->label, next->cost, next->move);
    if (fr_label_improves(offer, *ops->label(run->explorer.domain, next->state, current->side)))
      going = fr_bidirectional_add(ops, run, next->state, current->side, offer);
  }
  return going;
}

FR_INLINE void fr_bidirectional_search(const FrGraphOps *ops, const FrGraph *graph,
                                       FrSearch *search) {
  const FrTraceStyle style = {FR_TRACE_PRIORITY, FR_PLOT_OPEN_SIZE, FR_TIE_BREAK_OLDEST, 1, 0};
  FrOpenList open;
  fr_open_list_init(&open, ops->open_list, search->budget, style.tie_break,
                    2 * graph->longest_move);
  FrBidirectional run = {fr_explorer_begin(graph, style, search), &open, .best = FR_INFINITE_COST};
  FrExplorer *explorer = &run.explorer;
  explorer->labels_are_history = false;

  const FrLabel root = fr_label_root(graph->stamp);
  bool going = fr_bidirectional_add(ops, &run, graph->start, FR_SIDE_FORWARD, root);
  for (size_t i = 0; going && i < graph->n_goals; i++)
    going = fr_bidirectional_add(ops, &run, graph->goals[i], FR_SIDE_BACKWARD, root);
  fr_tally_commit_roots(&explorer->tally);

  /* With no way through, the forward side runs to its end: it shows all that can be reached. */
  while (going && explorer->tally.n_open > run.n_open_backward) {
    const FrVisit visit = fr_bidirectional_pop(ops, &run);

    /* A path that has not been seen leaves each side by an open state, and joins the two. */
    const FrCost unseen = 2 * visit.f + ops->unit;
    if (run.best <= unseen)
      break;
    if (fr_explorer_enters_layer(ops, explorer, visit.f))
      fr_explorer_prove_bound(ops, explorer, unseen);
    fr_explorer_take(ops, explorer, visit);
    run.n_open_backward -= visit.side;
    going = fr_bidirectional_expand(ops, &run);
    going &= fr_explorer_commit_step(ops, explorer);
  }
  fr_open_list_clear(&open, ops->open_list);
  fr_explorer_end(ops, explorer,
                  (FrOutcome){run.best < FR_INFINITE_COST, going, run.meeting, .two_sided = true});
}
