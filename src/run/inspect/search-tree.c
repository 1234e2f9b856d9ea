#include "run/inspect/search-tree.h"

#include "run/inspect/solution-nodes.h"
#include "run/inspect/tidy-layout.h"

/* Of a folded tree: how many levels are shown above the focus, and below it. */
#define LEVELS_ABOVE 18
#define LEVELS_BELOW 4

/* Nor is a level of it given more than this share of the twigs, which keeps it narrow. */
#define LEVEL_SHARE 10

#define MAX_ROOTS 8

typedef struct {
  FrNodeId node;
  uint32_t level;
} Bud;

typedef struct {
  FrLens *lens;
  GArray *path; /* FrNodeId, from the focus up to the top of what is shown */
  GArray *tops; /* FrNodeId */
  bool whole;
  GHashTable *unfolded; /* of FrNodeId */
} Plan;

static FrNodeId node_at(const GArray *nodes, guint index) {
  return g_array_index(nodes, FrNodeId, index);
}

static void climb(Plan *plan, FrNodeId focus, uint32_t max_twigs) {
  const FrLens *lens = plan->lens;
  FrNodeId above = focus;
  for (; above && plan->path->len < max_twigs; above = fr_lens_get_node(lens, above)->parent)
    g_array_append_val(plan->path, above);

  /* Nodes older than the root belong to IDA*'s earlier rounds. */
  const FrNodeId last = fr_trace_get_step(lens->trace, lens->step).last_node;
  plan->whole = !above && last - node_at(plan->path, plan->path->len - 1) < max_twigs;
  if (!plan->whole)
    g_array_set_size(plan->path, MIN(plan->path->len, LEVELS_ABOVE + 1));
}

/* The top of the path; and if that is one of the first roots, its fellows too. */
static void find_tops(Plan *plan) {
  const FrNodeId top = node_at(plan->path, plan->path->len - 1);
  const FrNodeId last_root = MIN(fr_trace_get_step(plan->lens->trace, 0).last_node, MAX_ROOTS);
  if (top > last_root)
    g_array_append_val(plan->tops, top);
  else
    for (FrNodeId root = 1; root <= last_root; root++)
      g_array_append_val(plan->tops, root);
}

/* Breadth first, outwards from the path, for as long as there is room. */
static void unfold(Plan *plan, uint32_t max_twigs) {
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Bud));
  for (guint i = 0; i < plan->path->len; i++)
    g_array_append_vals(queue, &(Bud){node_at(plan->path, i), plan->path->len - 1 - i}, 1);
  for (guint i = 0; i < plan->tops->len; i++)
    g_array_append_vals(queue, &(Bud){node_at(plan->tops, i)}, 1);

  uint32_t n_twigs = plan->tops->len;
  /* By their parents' level. */
  g_autofree uint32_t *crowds = g_new0(uint32_t, max_twigs + MAX_ROOTS);
  for (guint i = 0; i < queue->len; i++) {
    const Bud bud = g_array_index(queue, Bud, i);
    const FrNodeRange children = fr_lens_get_children(plan->lens, bud.node);
    const uint32_t count = children.end - children.first;
    const bool fits = n_twigs + count <= max_twigs &&
                      crowds[bud.level] + count <= max_twigs / LEVEL_SHARE &&
                      bud.level + 1 < plan->path->len + LEVELS_BELOW;
    if (!(plan->whole || fits || i < plan->path->len) ||
        !g_hash_table_add(plan->unfolded, GUINT_TO_POINTER(bud.node)))
      continue;
    n_twigs += count;
    crowds[bud.level] += count;
    for (FrNodeId child = children.first; child < children.end; child++)
      g_array_append_vals(queue, &(Bud){child, bud.level + 1}, 1);
  }
}

static void grow(FrSearchTree *tree, const Plan *plan) {
  for (guint i = 0; i < plan->tops->len; i++)
    g_array_append_vals(tree->twigs, &(FrTwig){node_at(plan->tops, i), .parent = -1}, 1);
  for (uint32_t i = 0; i < tree->twigs->len; i++) {
    FrTwig *twig = fr_search_tree_at(tree, i);
    const uint32_t level = twig->level;
    const FrNodeRange children = fr_lens_get_children(plan->lens, twig->node);
    twig->on_path =
        level < plan->path->len && node_at(plan->path, plan->path->len - 1 - level) == twig->node;
    if (twig->on_path)
      tree->focus = i;
    tree->n_levels = level + 1;
    if (!g_hash_table_contains(plan->unfolded, GUINT_TO_POINTER(twig->node))) {
      twig->folded = children.end > children.first;
      continue;
    }
    twig->first_child = tree->twigs->len;
    twig->n_children = children.end - children.first;
    for (FrNodeId child = children.first; child < children.end; child++)
      g_array_append_vals(tree->twigs, &(FrTwig){child, .parent = (int32_t)i, .level = level + 1},
                          1);
  }
}

static bool shows_solution(const FrLens *lens) {
  const FrResult *result = lens->moment.result;
  return result && result->status == FR_STATUS_SOLVED && lens->moment.path &&
         lens->step == result->expanded;
}

static FrTwigKind classify(const FrSearchTree *tree, const FrLens *lens, FrNodeId node,
                           FrNodeId current) {
  const FrTraceNode *record = fr_lens_get_node(lens, node);
  const FrFate fate = fr_trace_node_fate(record, lens->step);
  if (node == current && lens->step > 0)
    return FR_TWIG_CURRENT;
  if (shows_solution(lens) && fr_solution_nodes_contain(tree->solution[record->backward], node))
    return FR_TWIG_SOLUTION;
  if (fate == FR_FATE_OPEN)
    return FR_TWIG_OPEN;
  return fate == FR_FATE_EXPANDED ? FR_TWIG_CLOSED : FR_TWIG_DISCARDED;
}

/* On the Path track it is where the walk along the solution has got to. */
static FrNodeId find_current(const FrSearchTree *tree, const FrLens *lens) {
  if (lens->moment.track == FR_TRACK_SEARCH || !shows_solution(lens))
    return fr_lens_get_current(lens);
  const uint32_t moves = lens->moment.step;
  const GArray *forward = tree->solution[0];
  if (moves <= fr_solution_nodes_reach(forward) || tree->solution[1]->len == 0)
    return fr_solution_nodes_find(forward, moves);
  return fr_solution_nodes_find(tree->solution[1], lens->moment.path->length - moves);
}

void fr_search_tree_update(FrSearchTree *tree, FrLens *lens, uint32_t max_twigs) {
  if (shows_solution(lens) && !tree->solution[0]) {
    tree->solution[0] = fr_solution_nodes_new(lens, false);
    tree->solution[1] = fr_solution_nodes_new(lens, true);
  }
  const FrNodeId current = find_current(tree, lens);
  const FrNodeId selected = fr_lens_get_selected(lens);

  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(FrNodeId));
  g_autoptr(GArray) tops = g_array_new(FALSE, FALSE, sizeof(FrNodeId));
  g_autoptr(GHashTable) unfolded = g_hash_table_new(NULL, NULL);
  Plan plan = {lens, path, tops, .unfolded = unfolded};
  climb(&plan, selected ? selected : current, max_twigs);
  find_tops(&plan);
  unfold(&plan, max_twigs);

  g_clear_pointer(&tree->twigs, g_array_unref);
  tree->twigs = g_array_new(FALSE, FALSE, sizeof(FrTwig));
  grow(tree, &plan);
  for (uint32_t i = 0; i < tree->twigs->len; i++) {
    FrTwig *twig = fr_search_tree_at(tree, i);
    twig->kind = classify(tree, lens, twig->node, current);
  }
  tree->width = fr_tidy_layout(fr_search_tree_at(tree, 0), tree->twigs->len, tops->len);
}

void fr_search_tree_clear(FrSearchTree *tree) {
  g_clear_pointer(&tree->twigs, g_array_unref);
  g_clear_pointer(&tree->solution[0], g_array_unref);
  g_clear_pointer(&tree->solution[1], g_array_unref);
}

const FrTwig *fr_search_tree_find(const FrSearchTree *tree, FrNodeId node) {
  for (uint32_t i = 0; i < tree->twigs->len; i++)
    if (fr_search_tree_at(tree, i)->node == node)
      return fr_search_tree_at(tree, i);
  return NULL;
}
