/* A puzzle as a tree, in two forms. In general one working board follows the search up and down.
 * Up to 4×4, with a heuristic that is a sum over the tiles, each node carries its whole board in a
 * word and every slide is looked up, so nothing is ever undone. */
#include "puzzle/search/puzzle-search.h"

#include "search/kernels/idastar.h"

enum {
  PACKED_MAX_CELLS = 16,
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

/* A node's place is the blank's cell and the move that took it there, which fix its children. */
enum {
  ROOT_PLACE = PACKED_MAX_CELLS * FR_N_STRAIGHT_DIRECTIONS,
  N_PLACES,
};

typedef struct {
  FrCost absence;                  /* FR_NO_BRANCH, or 0 */
  uint64_t toggle;                 /* times a tile, the bits that change */
  int8_t change[PACKED_MAX_CELLS]; /* of h, by the tile that slides */
  uint16_t place;
  uint8_t move;
  uint8_t shift; /* of the tile that slides */
} Slide;

typedef struct {
  uint64_t goal;
  Slide slides[N_PLACES][FR_N_STRAIGHT_DIRECTIONS];
} PackedTree;

FR_INLINE bool packed_is_goal(void *domain, const FrBranch *node) {
  return node->state == ((PackedTree *)domain)->goal;
}

FR_INLINE FrBranch packed_child(void *domain, const FrBranch *node, uint32_t index) {
  const Slide *slide = &((PackedTree *)domain)->slides[node->place][index];
  const uint64_t tile = node->state >> slide->shift & (PACKED_MAX_CELLS - 1);
  return (FrBranch){
      .state = node->state ^ tile * slide->toggle,
      .g = node->g + 1,
      .h = node->h + slide->absence + (FrCost)slide->change[tile],
      .depth = node->depth + 1,
      .place = slide->place,
      .move = slide->move,
  };
}

static const FrTreeOps packed_ops = {
    .unit = 1,
    .max_children = FR_N_STRAIGHT_DIRECTIONS,
    .is_goal = packed_is_goal,
    .child = packed_child,
};

static Slide describe_slide(const WorkingTree *tree, int32_t blank, FrDirection move) {
  const int32_t from = fr_board_neighbour(tree->board, blank, move);
  if (from < 0)
    return (Slide){FR_NO_BRANCH};
  Slide slide = {
      .toggle = (uint64_t)1 << 4 * from | (uint64_t)1 << 4 * blank,
      .place = (uint16_t)(from * FR_N_STRAIGHT_DIRECTIONS + (int32_t)move),
      .move = (uint8_t)move,
      .shift = (uint8_t)(4 * from),
  };
  for (FrTile tile = 1; tile < tree->board->n_cells; tile++)
    slide.change[tile] = (int8_t)(fr_estimator_share(tree->estimator, tile, blank) -
                                  fr_estimator_share(tree->estimator, tile, from));
  return slide;
}

static uint64_t pack(const FrBoard *board) {
  uint64_t word = 0;
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    word |= (uint64_t)board->tiles[cell] << 4 * cell;
  return word;
}

static void search_packed(const WorkingTree *working, FrTree tree, FrSearch *search) {
  PackedTree packed = {pack(working->goal)};
  for (size_t i = 0; i < FR_N_STRAIGHT_DIRECTIONS; i++) {
    const FrDirection move = working->order[i];
    packed.slides[ROOT_PLACE][i] = describe_slide(working, working->board->blank, move);
    for (int32_t blank = 0; blank < working->board->n_cells; blank++) {
      const Slide slide = describe_slide(working, blank, move);
      for (int32_t last = 0; last < FR_N_STRAIGHT_DIRECTIONS; last++)
        packed.slides[blank * FR_N_STRAIGHT_DIRECTIONS + last][i] =
            move == fr_direction_opposite((FrDirection)last) ? (Slide){FR_NO_BRANCH} : slide;
    }
  }
  tree.domain = &packed;
  tree.root.state = pack(working->board);
  tree.root.place = ROOT_PLACE;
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
  if (board->n_cells <= PACKED_MAX_CELLS && fr_estimator_is_additive(estimator))
    search_packed(&working, tree, search);
  else
    fr_idastar_search(&working_ops, &tree, search);
}
