/* The searches whose open list is a plain queue or stack: breadth-first, beam and depth-first. The
 * first way to a state stands, whatever it cost. */
#pragma once

#include "search/kernels/explorer.h"
#include "search/kernels/heap.h"

typedef struct {
  FrState state;
  FrCost f;
} FrWaiting;

typedef struct {
  FrExplorer explorer;
  bool informed;     /* f includes h */
  FrVector *waiting; /* FrWaiting: where new states go */
} FrUnordered;

FR_INLINE bool fr_unordered_add(const FrGraphOps *ops, FrUnordered *run, FrState state,
                                FrLabel label, FrCost h) {
  FrSearch *search = run->explorer.tally.search;
  FrWaiting *waiting = fr_vector_push(run->waiting, search->budget, FrWaiting);
  if (!waiting)
    return fr_search_run_out_of_memory(search);
  *waiting = (FrWaiting){state, fr_label_g(label) + h};
  fr_explorer_open(ops, &run->explorer, (FrVisit){state, FR_SIDE_FORWARD, label, waiting->f});
  return true;
}

FR_INLINE bool fr_unordered_add_root(const FrGraphOps *ops, FrUnordered *run,
                                     const FrGraph *graph) {
  const bool added = fr_unordered_add(ops, run, graph->start, fr_label_root(graph->stamp),
                                      run->informed ? graph->start_h : 0);
  fr_tally_commit_roots(&run->explorer.tally);
  return added;
}

FR_INLINE void fr_unordered_take(const FrGraphOps *ops, FrUnordered *run, FrWaiting waiting) {
  const FrLabel label = *ops->label(run->explorer.domain, waiting.state, FR_SIDE_FORWARD);
  fr_explorer_take(ops, &run->explorer,
                   (FrVisit){waiting.state, FR_SIDE_FORWARD, label, waiting.f});
}

FR_INLINE bool fr_unordered_expand(const FrGraphOps *ops, FrUnordered *run) {
  FrExplorer *explorer = &run->explorer;
  FrSuccessors successors;
  bool going = fr_explorer_expand(ops, explorer, &successors);
  for (uint32_t i = 0; going && i < successors.length; i++) {
    const FrSuccessor *next = &successors.items[i];
    const FrLabel offer = fr_label_extend(explorer->current.label, next->cost, next->move);
    if (!fr_label_is_reached(*ops->label(explorer->domain, next->state, FR_SIDE_FORWARD), offer))
      going = fr_unordered_add(ops, run, next->state, offer,
                               run->informed ? ops->estimate(explorer->domain, next) : 0);
  }
  return going;
}

/* Keeps the `width` states of the next level with the lowest f, the oldest among equals, in the
 * order that they have. */
FR_INLINE bool fr_beam_narrow(const FrGraphOps *ops, FrUnordered *run, uint32_t width) {
  enum {
    STATES_PER_POLL = 4096
  };
  FrSearch *search = run->explorer.tally.search;
  FrWaiting *level = run->waiting->items;
  const size_t length = run->waiting->length;
  FrHeap best = {search->budget, FR_TIE_BREAK_OLDEST};
  bool going = true;
  for (uint32_t i = 0; going && i < length; i++) {
    going = fr_heap_push(&best, (FrOpenEntry){level[i].f, 0, i, level[i].state}) ||
            fr_search_run_out_of_memory(search);
    if (best.entries.length > width) {
      const FrOpenEntry worst = fr_heap_pop_worst(&best);
      fr_explorer_drop(ops, &run->explorer, worst.state, worst.key);
      level[worst.serial].f = FR_INFINITE_COST;
    }
    if ((i + 1) % STATES_PER_POLL == 0)
      going &= fr_search_may_go_on(search);
  }
  fr_heap_clear(&best);

  run->waiting->length = 0;
  for (size_t i = 0; i < length; i++)
    if (level[i].f != FR_INFINITE_COST)
      level[run->waiting->length++] = level[i];
  return going;
}

/* Level by level. With a `width` other than 0 it is beam search. */
FR_INLINE void fr_breadth_first_search(const FrGraphOps *ops, const FrGraph *graph, uint32_t width,
                                       FrSearch *search) {
  const FrTraceStyle style = {FR_TRACE_QUEUE, FR_PLOT_OPEN_SIZE, FR_TIE_BREAK_OLDEST, 1, width > 0};
  FrVector levels[2] = {0};
  FrUnordered run = {fr_explorer_begin(graph, style, search), width > 0, &levels[0]};
  FrExplorer *explorer = &run.explorer;

  bool going = fr_unordered_add_root(ops, &run, graph);
  bool solved = false;
  for (FrCost depth = 0; going && explorer->tally.n_open > 0; depth++) {
    const FrVector *level = run.waiting;
    run.waiting = &levels[(depth + 1) % 2];
    run.waiting->length = 0;
    fr_explorer_enters_layer(ops, explorer, depth * ops->unit);
    fr_explorer_prove_bound(ops, explorer, depth * ops->unit);
    for (size_t i = 0; going && i < level->length; i++) {
      fr_unordered_take(ops, &run, fr_vector_at(level, FrWaiting, i));
      solved = fr_explorer_is_at_goal(ops, explorer);
      going = !solved && fr_unordered_expand(ops, &run);
      if (going && width > 0 && i + 1 == level->length && run.waiting->length > width)
        going = fr_beam_narrow(ops, &run, width);
      going &= fr_explorer_commit_step(ops, explorer);
    }
  }
  fr_vector_clear(&levels[0], search->budget);
  fr_vector_clear(&levels[1], search->budget);
  const bool optimal = graph->equal_costs && explorer->current.f <= explorer->lowest_dropped_f;
  fr_explorer_end(ops, explorer, (FrOutcome){solved, optimal, explorer->current.state});
}

/* Turns the states from `first` on round, so that the first successor is on top. */
FR_INLINE void fr_depth_first_restack(FrVector *stack, size_t first) {
  FrWaiting *states = stack->items;
  for (size_t end = stack->length; first + 1 < end; first++, end--) {
    const FrWaiting state = states[first];
    states[first] = states[end - 1];
    states[end - 1] = state;
  }
}

FR_INLINE void fr_depth_first_search(const FrGraphOps *ops, const FrGraph *graph,
                                     FrSearch *search) {
  const FrTraceStyle style = {FR_TRACE_STACK, FR_PLOT_OPEN_SIZE, FR_TIE_BREAK_NEWEST, 1, 0};
  FrVector stack = {0};
  FrUnordered run = {fr_explorer_begin(graph, style, search), false, &stack};
  FrExplorer *explorer = &run.explorer;

  bool going = fr_unordered_add_root(ops, &run, graph);
  bool solved = false;
  uint32_t n_dead_ends = 0; /* in a row */
  while (going && stack.length > 0) {
    if (n_dead_ends == 1 && fr_trace_is_exact(search->trace))
      fr_trace_mark(search->trace, FR_MARK_BACKTRACK, 0);
    const size_t height = --stack.length;
    fr_unordered_take(ops, &run, fr_vector_at(&stack, FrWaiting, height));
    solved = fr_explorer_is_at_goal(ops, explorer);
    going = !solved && fr_unordered_expand(ops, &run);
    fr_depth_first_restack(&stack, height);
    n_dead_ends = stack.length > height ? 0 : n_dead_ends + 1;
    going &= fr_explorer_commit_step(ops, explorer);
  }
  fr_vector_clear(&stack, search->budget);
  fr_explorer_end(ops, explorer, (FrOutcome){solved, false, explorer->current.state});
}
