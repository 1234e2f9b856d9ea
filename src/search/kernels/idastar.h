/* Iterative-deepening A*: depth-first search up to a bound on f, which rises each round to the
 * lowest f that was cut off. It keeps only the stack, so a domain shows itself as a tree. */
#pragma once

#include "base/vector.h"
#include "search/kernels/explorer.h"

typedef struct {
  uint64_t state; /* with `place`, whatever the domain needs */
  FrCost g, h;
  uint32_t depth;
  uint16_t place;
  uint8_t move;
} FrBranch;

/* Added to a child's h where there is no such child. */
#define FR_NO_BRANCH ((FrCost)1 << 60)

typedef struct {
  FrCost unit;
  uint32_t max_children;
  bool last_child_is_the_roots; /* no other node has that many */

  /* Optional: a table of best costs, for a graph with many ways to a state. States are cells. */
  FrLabel *(*label)(void *domain, FrState state, FrSide side);

  /* Optional: makes `node` the current one. `path` still leads to the one before it. False when
   * memory has run out. */
  bool (*enter)(void *domain, const FrBranch *node, const uint8_t *path);

  bool (*is_goal)(void *domain, const FrBranch *node);

  /* A child of the current node, in the order that the options ask for. Never the way back. */
  FrBranch (*child)(void *domain, const FrBranch *node, uint32_t index);
} FrTreeOps;

typedef struct {
  void *domain;
  FrBranch root;
  uint32_t stamp; /* of the table's labels */
  bool admissible;
  uint32_t poll_interval;
} FrTree;

typedef struct {
  FrVector stack; /* FrBranch; the next one is on top */
  FrVector nodes; /* FrNodeId, beside the stack, while the trace is exact */
  FrVector path;  /* the moves to the current node */
} FrIdaStorage;

typedef struct {
  FrTree tree;
  FrTally tally;
  FrIdaStorage *storage;
  FrBranch *stack;
  size_t height;
  uint8_t *path;
  uint32_t max_depth; /* that the storage has room to expand */
  FrBranch current;
  FrCost bound, next_bound;
  FrLabel round; /* its FR_LABEL_EXPANDED bit flips each round, and tells this round's labels */
  bool solved;
} FrIda;

FR_INLINE bool fr_ida_deepen(const FrTreeOps *ops, FrIda *run) {
  FrBudget *budget = run->tally.search->budget;
  FrIdaStorage *storage = run->storage;
  run->max_depth = run->max_depth * 2 + 64;
  const size_t height = ((size_t)run->max_depth + 2) * ops->max_children;
  if (!fr_vector_reserve_bytes(&storage->stack, budget, height * sizeof(FrBranch)) ||
      !fr_vector_reserve_bytes(&storage->nodes, budget, height * sizeof(FrNodeId)) ||
      !fr_vector_reserve_bytes(&storage->path, budget, run->max_depth + 2))
    return fr_search_run_out_of_memory(run->tally.search);
  run->stack = storage->stack.items;
  run->path = (uint8_t *)storage->path.items + 1; /* the root's move goes before the first */
  return true;
}

FR_INLINE FrLabel *fr_ida_label(const FrTreeOps *ops, const FrIda *run, const FrBranch *node) {
  return ops->label(run->tree.domain, (FrState)node->state, FR_SIDE_FORWARD);
}

/* Whether the table lets `child` be tried: it is the cheapest way yet, and new to this round. */
FR_INLINE bool fr_ida_admits(const FrTreeOps *ops, const FrIda *run, const FrBranch *child) {
  const bool exists = child->h < FR_NO_BRANCH;
  if (!ops->label || !exists)
    return exists;
  const FrLabel offer = fr_label_extend(run->round, child->g, 0);
  const FrLabel known = *fr_ida_label(ops, run, child);
  return fr_label_improves(offer, known) ||
         (fr_label_g(known) == child->g && (known ^ run->round) & FR_LABEL_EXPANDED);
}

FR_INLINE FrNodeId fr_ida_record(const FrTreeOps *ops, FrIda *run, const FrBranch *node,
                                 FrNodeId parent) {
  return fr_trace_open(run->tally.trace,
                       (FrTraceOpening){
                           .state = ops->label ? (uint32_t)node->state : FR_NO_STATE,
                           .parent = parent,
                           .move = node->move,
                           .g = fr_cost_in_moves(node->g, ops->unit),
                           .f = fr_cost_in_moves(node->g + node->h, ops->unit),
                       });
}

/* Records the children that fr_ida_expand() is about to stack or to cut off. */
FR_INLINE void fr_ida_record_children(const FrTreeOps *ops, FrIda *run, FrNodeId parent) {
  FrTrace *trace = run->tally.trace;
  FrNodeId stacked[FR_N_DIRECTIONS];
  size_t n_stacked = 0;
  for (uint32_t i = 0; i < ops->max_children; i++) {
    const FrBranch child = ops->child(run->tree.domain, &run->current, i);
    if (!fr_ida_admits(ops, run, &child))
      continue;
    if (ops->label && fr_label_is_open(*fr_ida_label(ops, run, &child), run->round))
      fr_trace_retire(trace, fr_trace_newest_node(trace, (FrState)child.state, false),
                      FR_FATE_IMPROVED);
    const FrNodeId node = fr_ida_record(ops, run, &child, parent);
    if (child.g + child.h <= run->bound)
      stacked[n_stacked++] = node;
    else
      fr_trace_retire(trace, node, FR_FATE_CUT_OFF);
  }
  for (size_t i = 0; i < n_stacked; i++)
    fr_vector_at(&run->storage->nodes, FrNodeId, run->height + i) = stacked[n_stacked - 1 - i];
}

/* Without a table this has no branch to mispredict: every child is written to the stack, which
 * grows only past those within the bound. */
FR_INLINE void fr_ida_offer(const FrTreeOps *ops, FrIda *run, FrBranch child) {
  if (ops->label && !fr_ida_admits(ops, run, &child))
    return;
  const FrCost f = child.g + child.h;
  run->stack[run->height] = child;
  run->height += f <= run->bound;

  /* An f within the bound wraps round to a huge excess. */
  run->next_bound = run->bound + 1 + MIN(run->next_bound - run->bound - 1, f - run->bound - 1);
  if (ops->label && f <= run->bound)
    *fr_ida_label(ops, run, &child) =
        fr_label_extend(run->round, child.g, 0) | (run->round & FR_LABEL_EXPANDED);
}

FR_INLINE void fr_ida_generate(const FrTreeOps *ops, FrIda *run, uint32_t index) {
  const FrBranch child = ops->child(run->tree.domain, &run->current, index);
  run->tally.generated += child.h < FR_NO_BRANCH;
  fr_ida_offer(ops, run, child);
}

FR_INLINE void fr_ida_expand(const FrTreeOps *ops, FrIda *run) {
  if (!ops->last_child_is_the_roots || G_UNLIKELY(run->current.depth == 0))
    fr_ida_generate(ops, run, ops->max_children - 1);
#pragma GCC unroll 3
  for (uint32_t i = ops->max_children - 1; i > 0; i--)
    fr_ida_generate(ops, run, i - 1);

  /* A cheaper way may have replaced the ones on top. */
  while (ops->label && run->height > 0 &&
         fr_label_g(*fr_ida_label(ops, run, &run->stack[run->height - 1])) !=
             run->stack[run->height - 1].g)
    run->height--;
}

FR_INLINE void fr_ida_start_round(const FrTreeOps *ops, FrIda *run) {
  run->bound = run->next_bound;
  run->next_bound = FR_NO_BRANCH;
  run->round ^= FR_LABEL_EXPANDED;
  fr_ida_offer(ops, run, run->tree.root);
  if (fr_trace_is_exact(run->tally.trace))
    fr_vector_at(&run->storage->nodes, FrNodeId, 0) =
        fr_ida_record(ops, run, &run->tree.root, FR_NO_NODE);
  if (!ops->label)
    fr_search_raise_lower_bound(run->tally.search, (uint32_t)(run->bound / ops->unit));
}

FR_INLINE void fr_ida_mark_round(const FrTreeOps *ops, const FrIda *run) {
  fr_trace_mark(run->tally.trace, FR_MARK_ITERATION, fr_cost_in_moves(run->bound, ops->unit));
}

FR_INLINE void fr_ida_add_sample(const FrTreeOps *ops, const FrIda *run) {
  const FrBranch node = run->current;
  const FrTraceSample sample = {
      .expanded = run->tally.expanded,
      .plotted = node.depth,
      .state = ops->label ? (uint32_t)node.state : FR_NO_STATE,
      .moves = ops->label ? NULL : run->path,
      .n_moves = node.depth,
      .g = fr_cost_in_moves(node.g, ops->unit),
      .f = fr_cost_in_moves(node.g + node.h, ops->unit),
  };
  fr_trace_add_sample(run->tally.trace, &sample);
}

/* One expansion. False once the search has ended. */
FR_INLINE bool fr_ida_step(const FrTreeOps *ops, FrIda *run, bool recording) {
  FrTally *tally = &run->tally;
  const FrBranch next = run->stack[run->height - 1];
  if (G_UNLIKELY(next.depth > run->max_depth) && !fr_ida_deepen(ops, run))
    return false;
  if (ops->enter && !ops->enter(run->tree.domain, &next, run->path))
    return fr_search_run_out_of_memory(tally->search);
  run->current = next;
  run->height--;
  (run->path - 1)[next.depth] = next.move;
  if (ops->label)
    *fr_ida_label(ops, run, &next) &= ~(FrLabel)FR_LABEL_OPEN;

  const FrNodeId node = recording ? fr_vector_at(&run->storage->nodes, FrNodeId, run->height) : 0;
  run->solved = ops->is_goal(run->tree.domain, &run->current);
  if (G_LIKELY(!run->solved)) {
    if (recording)
      fr_ida_record_children(ops, run, node);
    fr_ida_expand(ops, run);
  }
  const bool new_round = run->height == 0 && !run->solved && run->next_bound < FR_NO_BRANCH;
  if (G_UNLIKELY(new_round))
    fr_ida_start_round(ops, run);
  if (recording)
    fr_trace_commit_step(tally->trace, node, next.depth);
  if (G_UNLIKELY(new_round))
    fr_ida_mark_round(ops, run);

  tally->n_open = run->height;
  if (fr_tally_count_expansion(tally) && !run->solved) {
    if (!fr_tally_poll(tally))
      return false;
    if (fr_trace_wants_sample(tally->trace))
      fr_ida_add_sample(ops, run);
  }
  return !run->solved && run->height > 0;
}

FR_INLINE void fr_idastar_search(const FrTreeOps *ops, const FrTree *tree, FrSearch *search) {
  const FrTraceStyle style = {FR_TRACE_STACK, FR_PLOT_DEPTH, FR_TIE_BREAK_NEWEST, 1, 1};
  FrIdaStorage storage = {0};
  FrIda run = {*tree, fr_tally_begin(search, style, tree->poll_interval), &storage,
               .next_bound = tree->root.h, .round = fr_label_root(tree->stamp)};

  bool going = fr_ida_deepen(ops, &run);
  if (going) {
    fr_ida_start_round(ops, &run);
    fr_tally_commit_roots(&run.tally);
    fr_ida_mark_round(ops, &run);
  }
  while (going && fr_trace_is_exact(search->trace))
    going = fr_ida_step(ops, &run, true);
  while (going)
    going = fr_ida_step(ops, &run, false);

  if (fr_tally_wants_last_sample(&run.tally))
    fr_ida_add_sample(ops, &run);
  fr_tally_end(&run.tally, run.solved);
  if (run.solved)
    fr_search_conclude(search, fr_path_new(run.path, run.current.depth), tree->admissible);
  fr_vector_clear(&storage.stack, search->budget);
  fr_vector_clear(&storage.nodes, search->budget);
  fr_vector_clear(&storage.path, search->budget);
}
