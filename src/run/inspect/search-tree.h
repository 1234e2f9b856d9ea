/* The search tree at a lens's step, laid out for drawing. A tree of more nodes than are asked for
 * is folded around the way to the state in focus, so the work does not grow with the search. */
#pragma once

#include "run/inspect/lens.h"

typedef enum {
  FR_TWIG_OPEN,
  FR_TWIG_CLOSED,
  FR_TWIG_CURRENT,
  FR_TWIG_SOLUTION,
  FR_TWIG_DISCARDED, /* improved on, dropped or cut off */
} FrTwigKind;

#define FR_N_TWIG_KINDS (FR_TWIG_DISCARDED + 1)

/* A node that is shown. Twigs come level by level, from left to right. */
typedef struct {
  FrNodeId node;
  FrTwigKind kind;
  int32_t parent; /* a twig's index; -1 at the top */
  uint32_t first_child, n_children;
  bool folded;  /* it has children that are not shown */
  bool on_path; /* from the top to the focus */
  uint32_t level;
  double x; /* from 0. Twigs of one level are at least 1 apart. */
} FrTwig;

typedef struct {
  GArray *twigs;  /* FrTwig */
  uint32_t focus; /* the selected twig, or else the current one */
  double width;   /* the highest x */
  uint32_t n_levels;

  GArray *solution[2]; /* its nodes from the start and from the goal; NULL until they are needed */
} FrSearchTree;

/* Starts zeroed. The lens shows a search; clear the tree before it shows another. */
void fr_search_tree_update(FrSearchTree *tree, FrLens *lens, uint32_t max_twigs);
void fr_search_tree_clear(FrSearchTree *tree);

/* NULL if the node is not shown. */
const FrTwig *fr_search_tree_find(const FrSearchTree *tree, FrNodeId node);

static inline FrTwig *fr_search_tree_at(const FrSearchTree *tree, uint32_t index) {
  return &g_array_index(tree->twigs, FrTwig, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrSearchTree, fr_search_tree_clear)
