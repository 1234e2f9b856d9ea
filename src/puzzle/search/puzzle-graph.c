/* A puzzle as a graph. A state is the number of a board in the store, whose notes hold a label for
 * each side of the search, and then h unless it is cheap to measure again. */
#include "puzzle/search/puzzle-search.h"

#include "puzzle/search/board-store.h"
#include "puzzle/search/word-board.h"
#include "search/kernels/strategies.h"

enum {
  MOVE_COST = 1000, /* fine enough for any weight that a person would type */
  CELLS_PER_POLL = 1 << 15,
  MAX_FORESEEN = 128,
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
  return fr_board_store_hash(store, words, store->n_board_words);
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
    graph->successors[i].state = fr_board_store_find(
        store, &graph->packed[i * store->n_board_words], store->n_board_words, hashes[i]);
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
  return (FrLeg){
      fr_board_store_find(&graph->store, graph->packed, graph->store.n_board_words, hash), 1};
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

/* A* on boards that fit a word has a quicker way to the same successors. */
typedef struct {
  PuzzleGraph graph;
  FrWordMoves moves;
  uint8_t shares[sizeof(uint64_t)][256];      /* of h, by each byte of the word */
  FrCost estimates[FR_N_STRAIGHT_DIRECTIONS]; /* of the last expansion's successors, by move */
} WordGraph;

FR_INLINE uint32_t find_place(uint64_t word, FrLabel label) {
  return fr_label_g(label) > 0 ? fr_word_place(fr_word_find_blank(word), fr_label_move(label))
                               : FR_WORD_ROOT_PLACE;
}

FR_INLINE FrSuccessors expand_word(void *domain, FrState state, FrLabel label, FrSide side) {
  WordGraph *words = domain;
  FrBoardStore *store = &words->graph.store;
  if (!make_room(&words->graph))
    return (FrSuccessors){0};
  const uint64_t word = *fr_board_store_words(store, state);
  int32_t h = 0;
  for (size_t byte = 0; byte < sizeof word; byte++)
    h += words->shares[byte][word >> 8 * byte & UINT8_MAX];

  const uint32_t place = find_place(word, label);
  const uint32_t count = words->moves.n_slides[place];
  const FrWordSlide *slides = words->moves.slides[place];
  for (uint32_t i = 0; i < FR_N_STRAIGHT_DIRECTIONS - 1; i++)
    fr_board_store_hash(store, &(uint64_t){fr_word_slide(word, &slides[i])}, 1);
  for (uint32_t i = 0; i < count; i++) {
    const FrWordSlide *slide = &slides[i];
    const uint64_t child = fr_word_slide(word, slide);
    FrSuccessor *successor = &words->graph.successors[i];
    successor->move = slide->move;
    successor->cost = MOVE_COST;
    successor->state = fr_board_store_find(store, &child, 1, fr_board_store_hash(store, &child, 1));
    words->estimates[slide->move] =
        (FrCost)(h + slide->change[fr_word_find_tile(word, slide)]) * MOVE_COST;
  }
  return (FrSuccessors){words->graph.successors, count, count};
}

FR_INLINE FrCost estimate_word(void *domain, const FrSuccessor *successor) {
  return ((WordGraph *)domain)->estimates[successor->move];
}

/* Each of these states is followed by its descendants of the same f, and every successor of those
 * would wait for its slot. Asked for together, the slots arrive in the time of a few. */
FR_INLINE void foresee_words(void *domain, const FrState *states, uint32_t count) {
  const WordGraph *words = domain;
  const FrBoardStore *store = &words->graph.store;
  uint64_t boards[MAX_FORESEEN + FR_N_STRAIGHT_DIRECTIONS];
  uint32_t places[MAX_FORESEEN + FR_N_STRAIGHT_DIRECTIONS];
  for (uint32_t i = 0; i < count; i++) {
    boards[i] = *fr_board_store_words(store, states[i]);
    places[i] = find_place(boards[i], *find_label(domain, states[i], FR_SIDE_FORWARD));
  }
  for (uint32_t next = 0; next < count && count < MAX_FORESEEN; next++) {
    for (uint32_t i = 0; i < FR_N_STRAIGHT_DIRECTIONS - 1; i++) {
      const FrWordSlide *slide = &words->moves.slides[places[next]][i];
      boards[count] = fr_word_slide(boards[next], slide);
      places[count] = slide->place;
      fr_board_store_hash(store, &boards[count], 1);
      count += slide->change[fr_word_find_tile(boards[next], slide)] < 0;
    }
  }
}

static const FrGraphOps word_ops = {
    .unit = MOVE_COST,
    .label = find_label,
    .is_goal = is_goal,
    .expand = expand_word,
    .estimate = estimate_word,
    .foresee = foresee_words,
    .step_back = step_back,
};

/* `graph`'s domain is the start of `words`. */
FR_HOT static void search_words(WordGraph *words, const FrGraph *graph, const FrBoard *start) {
  const FrEstimator *estimator = words->graph.estimator;
  FrSearch *search = words->graph.search;
  fr_word_moves_init(&words->moves, start, estimator, search->options.order);
  for (int32_t cell = 0; cell < start->n_cells; cell++) {
    for (uint32_t byte = 0; byte <= UINT8_MAX; byte++) {
      const FrTile tile = byte >> cell % 2 * FR_WORD_TILE_BITS & (FR_WORD_MAX_CELLS - 1);
      if (tile < start->n_cells)
        words->shares[cell / 2][byte] += (uint8_t)fr_estimator_share(estimator, tile, cell);
    }
  }
  fr_best_first_search(&word_ops, graph, FR_PRIORITY_ASTAR, FR_OPEN_LIST_BUCKETS, search);
}

static FrState add_board(PuzzleGraph *graph, const FrBoard *board) {
  fr_board_store_pack(&graph->store, board, graph->packed);
  const size_t n_words = graph->store.n_board_words;
  return fr_board_store_find(&graph->store, graph->packed, n_words,
                             fr_board_store_hash(&graph->store, graph->packed, n_words));
}

void fr_puzzle_search_graph(FrPuzzle puzzle, const FrEstimator *estimator, FrStrategy strategy,
                            FrSearch *search) {
  const size_t n_sides = strategy == FR_STRATEGY_BIDIRECTIONAL ? 2 : 1;
  const bool keeps_h = !fr_estimator_is_additive(estimator);
  g_autoptr(FrBoard) board = fr_board_copy(puzzle.start);
  WordGraph words = {{estimator, search, .h_note = keeps_h ? n_sides : 0, .board = board}};
  PuzzleGraph *domain = &words.graph;
  fr_board_store_init(&domain->store, board->n_cells, n_sides + keeps_h, search->budget);
  g_autofree uint64_t *packed =
      g_new(uint64_t, FR_N_STRAIGHT_DIRECTIONS * domain->store.n_board_words);
  domain->packed = packed;

  if (make_room(domain)) {
    domain->goal = add_board(domain, puzzle.goal);
    const FrState start = add_board(domain, puzzle.start);
    const FrGraph graph = {
        .domain = domain,
        .stamp = 1,
        .start = start,
        .start_h = note_h(domain, start, fr_estimator_measure(estimator, puzzle.start)),
        .goals = &domain->goal,
        .n_goals = 1,
        .admissible = true,
        .equal_costs = true,
        .poll_interval = CELLS_PER_POLL / (uint32_t)board->n_cells + 1,
    };
    if (strategy == FR_STRATEGY_ASTAR && fr_word_can_hold(board, estimator))
      search_words(&words, &graph, puzzle.start);
    else
      fr_graph_search(&puzzle_ops, &graph, strategy, search);
  }
  fr_board_store_clear(&domain->store);
}
