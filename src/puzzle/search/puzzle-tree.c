/* A puzzle as a tree, in two forms. In general one working board follows the search up and down.
 * Up to 4×4, with a heuristic that is a sum over the tiles, each node carries its whole board in a
 * word and every slide is looked up, so nothing is ever undone. */
#include "puzzle/search/puzzle-search.h"

#include "puzzle/search/word-board.h"
#include "search/kernels/idastar.h"

enum {
  PACKED_POLL_INTERVAL = 1 << 16,
  CELLS_PER_POLL = 1 << 15,
};

typedef struct {
  const FrEstimator *estimator;
  const FrDirection *order;
  const FrBoard *goal;
  FrBoard *board;
  uint32_t depth; /* of the board */
} WorkingTree;

FR_INLINE bool working_enter(void *domain, const FrBranch *node, const uint8_t *path) {
  WorkingTree *tree = domain;
  for (; tree->depth > 0 && tree->depth >= node->depth; tree->depth--)
    fr_board_move(tree->board, fr_direction_opposite(path[tree->depth - 1]));
  if (node->depth > 0)
    fr_board_move(tree->board, node->move);
  tree->depth = node->depth;
  return true;
}

FR_INLINE bool working_is_goal(void *domain, const FrBranch *node) {
  const WorkingTree *tree = domain;
  return node->h == 0 && tree->board->blank == tree->goal->blank &&
         fr_board_equal(tree->board, tree->goal);
}

FR_INLINE FrBranch working_child(void *domain, const FrBranch *node, uint32_t index) {
  const WorkingTree *tree = domain;
  const FrDirection move = tree->order[index];
  const int32_t from = fr_board_neighbour(tree->board, tree->board->blank, move);
  if (from < 0 || (node->depth > 0 && move == fr_direction_opposite(node->move)))
    return (FrBranch){.h = FR_NO_BRANCH};
  return (FrBranch){
      .g = node->g + 1,
      .h = node->h + (FrCost)fr_estimator_change(tree->estimator, tree->board, from),
      .depth = node->depth + 1,
      .move = (uint8_t)move,
  };
}

static const FrTreeOps working_ops = {
    .unit = 1,
    .max_children = FR_N_STRAIGHT_DIRECTIONS,
    .enter = working_enter,
    .is_goal = working_is_goal,
    .child = working_child,
};

typedef struct {
  uint64_t goal;
  FrWordMoves moves;
} PackedTree;

FR_INLINE bool packed_is_goal(void *domain, const FrBranch *node) {
  return node->state == ((PackedTree *)domain)->goal;
}

FR_INLINE FrBranch packed_child(void *domain, const FrBranch *node, uint32_t index) {
  const FrWordSlide *slide = &((PackedTree *)domain)->moves.slides[node->place][index];
  return (FrBranch){
      .state = fr_word_slide(node->state, slide),
      .g = node->g + 1,
      .h = node->h + FR_NO_BRANCH * slide->absent +
           (FrCost)slide->change[fr_word_find_tile(node->state, slide)],
      .depth = node->depth + 1,
      .place = slide->place,
      .move = slide->move,
  };
}

static const FrTreeOps packed_ops = {
    .unit = 1,
    .max_children = FR_N_STRAIGHT_DIRECTIONS,
    .last_child_is_the_roots = true,
    .is_goal = packed_is_goal,
    .child = packed_child,
};

FR_HOT static void search_packed(const WorkingTree *working, FrTree tree, FrSearch *search) {
  PackedTree packed = {fr_word_pack(working->goal)};
  fr_word_moves_init(&packed.moves, working->board, working->estimator, working->order);
  tree.domain = &packed;
  tree.root.state = fr_word_pack(working->board);
  tree.root.place = FR_WORD_ROOT_PLACE;
  tree.poll_interval = PACKED_POLL_INTERVAL;
  fr_idastar_search(&packed_ops, &tree, search);
}

void fr_puzzle_search_tree(FrPuzzle puzzle, const FrEstimator *estimator, FrSearch *search) {
  g_autoptr(FrBoard) board = fr_board_copy(puzzle.start);
  WorkingTree working = {estimator, search->options.order, puzzle.goal, board};
  const FrTree tree = {
      .domain = &working,
      .root = {.h = fr_estimator_measure(estimator, board)},
      .admissible = true,
      .poll_interval = CELLS_PER_POLL / (uint32_t)(board->width + board->height),
  };
  if (fr_word_can_hold(board, estimator))
    search_packed(&working, tree, search);
  else
    fr_idastar_search(&working_ops, &tree, search);
}
