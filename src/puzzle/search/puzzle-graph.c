/* A puzzle as a graph. A state is the number of a board in the store, whose notes hold a label for
 * each side of the search, and then h unless it is cheap to measure again. */
#include "puzzle/search/puzzle-search.h"

#include "puzzle/search/board-store.h"
#include "search/kernels/strategies.h"

enum {
  MOVE_COST = 1000, /* fine enough for any weight that a person would type */
  CELLS_PER_POLL = 1 << 15,
};

typedef struct {
  const FrEstimator *estimator;
  FrSearch *search;
  FrBoardStore store;
  size_t h_note; /* 0 if h is not kept */
  FrState goal;

  /* Of the last expansion. */
  FrBoard *board;
  uint32_t h;
  uint64_t *packed; /* a board for each successor */
  FrSuccessor successors[FR_N_STRAIGHT_DIRECTIONS];
  int32_t slid_from[FR_N_STRAIGHT_DIRECTIONS]; /* by move */
} PuzzleGraph;

FR_INLINE FrLabel *find_label(void *domain, FrState state, FrSide side) {
  return &fr_board_store_notes(&((PuzzleGraph *)domain)->store, state)[side];
}

FR_INLINE bool is_goal(void *domain, FrState state) {
  return state == ((PuzzleGraph *)domain)->goal;
}

/* Packs what `state`, which is on the working board, becomes when the tile in `from` slides. */
static uint64_t pack_slide(PuzzleGraph *graph, FrState state, int32_t from, uint64_t *words) {
  const FrBoardStore *store = &graph->store;
  const uint64_t *parent = fr_board_store_words(store, state);
  for (size_t i = 0; i < store->n_board_words; i++)
    words[i] = parent[i];
  fr_board_store_toggle(store, words, from, graph->board->tiles[from]);
  fr_board_store_toggle(store, words, graph->board->blank, graph->board->tiles[from]);
  return fr_board_store_hash(store, words);
}

static bool make_room(PuzzleGraph *graph) {
  const FrLimit limit = fr_board_store_reserve(&graph->store, FR_N_STRAIGHT_DIRECTIONS);
  if (limit != FR_LIMIT_NONE)
    graph->search->result.limit = limit;
  return limit == FR_LIMIT_NONE;
}

static FrSuccessors expand(void *domain, FrState state, FrLabel label, FrSide side) {
  PuzzleGraph *graph = domain;
  FrBoardStore *store = &graph->store;
  if (!make_room(graph))
    return (FrSuccessors){0};
  fr_board_store_unpack(store, state, graph->board);

  uint64_t hashes[FR_N_STRAIGHT_DIRECTIONS];
  uint32_t count = 0;
  for (size_t i = 0; i < FR_N_STRAIGHT_DIRECTIONS; i++) {
    const FrDirection move = graph->search->options.order[i];
    const int32_t from = fr_board_neighbour(graph->board, graph->board->blank, move);
    if (from < 0 || fr_direction_set_has(fr_label_way_back(label), move))
      continue;
    graph->slid_from[move] = from;
    hashes[count] = pack_slide(graph, state, from, &graph->packed[count * store->n_board_words]);
    graph->successors[count++] = (FrSuccessor){.move = move, .cost = MOVE_COST};
  }

  /* This passes the time while the slots are on their way from memory. */
  graph->h = graph->h_note ? (uint32_t)fr_board_store_notes(store, state)[graph->h_note]
                           : fr_estimator_measure(graph->estimator, graph->board);
  for (uint32_t i = 0; i < count; i++)
    graph->successors[i].state =
        fr_board_store_find(store, &graph->packed[i * store->n_board_words], hashes[i]);
  return (FrSuccessors){graph->successors, count, count};
}

static FrCost note_h(PuzzleGraph *graph, FrState state, uint32_t h) {
  if (graph->h_note)
    fr_board_store_notes(&graph->store, state)[graph->h_note] = h;
  return (FrCost)h * MOVE_COST;
}

static FrCost estimate(void *domain, const FrSuccessor *successor) {
  PuzzleGraph *graph = domain;
  const int32_t change =
      fr_estimator_change(graph->estimator, graph->board, graph->slid_from[successor->move]);
  return note_h(graph, successor->state, graph->h + (uint32_t)change);
}

static FrLeg step_back(void *domain, FrState state, FrLabel label) {
  PuzzleGraph *graph = domain;
  if (!graph->store.slots)
    return (FrLeg){0};
  fr_board_store_unpack(&graph->store, state, graph->board);
  const int32_t from = fr_board_neighbour(graph->board, graph->board->blank,
                                          fr_direction_opposite(fr_label_move(label)));
  const uint64_t hash = pack_slide(graph, state, from, graph->packed);
  return (FrLeg){fr_board_store_find(&graph->store, graph->packed, hash), 1};
}

static const FrGraphOps puzzle_ops = {
    .unit = MOVE_COST,
    .open_list = FR_OPEN_LIST_BUCKETS,
    .label = find_label,
    .is_goal = is_goal,
    .expand = expand,
    .estimate = estimate,
    .step_back = step_back,
};

static FrState add_board(PuzzleGraph *graph, const FrBoard *board) {
  fr_board_store_pack(&graph->store, board, graph->packed);
  return fr_board_store_find(&graph->store, graph->packed,
                             fr_board_store_hash(&graph->store, graph->packed));
}

void fr_puzzle_search_graph(FrPuzzle puzzle, const FrEstimator *estimator, FrStrategy strategy,
                            FrSearch *search) {
  const size_t n_sides = strategy == FR_STRATEGY_BIDIRECTIONAL ? 2 : 1;
  const bool keeps_h = !fr_estimator_is_additive(estimator);
  g_autoptr(FrBoard) board = fr_board_copy(puzzle.start);
  PuzzleGraph domain = {estimator, search, .h_note = keeps_h ? n_sides : 0, .board = board};
  fr_board_store_init(&domain.store, board->n_cells, n_sides + keeps_h, search->budget);
  g_autofree uint64_t *packed =
      g_new(uint64_t, FR_N_STRAIGHT_DIRECTIONS * domain.store.n_board_words);
  domain.packed = packed;

  if (make_room(&domain)) {
    domain.goal = add_board(&domain, puzzle.goal);
    const FrState start = add_board(&domain, puzzle.start);
    const FrGraph graph = {
        .domain = &domain,
        .stamp = 1,
        .start = start,
        .start_h = note_h(&domain, start, fr_estimator_measure(estimator, puzzle.start)),
        .goals = &domain.goal,
        .n_goals = 1,
        .admissible = true,
        .equal_costs = true,
        .poll_interval = CELLS_PER_POLL / (uint32_t)board->n_cells + 1,
    };
    fr_graph_search(&puzzle_ops, &graph, strategy, search);
  }
  fr_board_store_clear(&domain.store);
}
