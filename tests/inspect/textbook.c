#include "inspect/textbook.h"

#include "inspect/watch.h"

#include <math.h>

bool textbook_knows(const FrAlgorithm *algorithm) {
  return algorithm->family == FR_FAMILY_TEXTBOOK && algorithm->strategy <= FR_STRATEGY_DEPTH_FIRST;
}

static FrStrategy strategy_of(const Textbook *book) {
  return book->solver.algorithm->strategy;
}

static double estimate(const Textbook *book, const Entry *entry) {
  if (entry->board)
    return fr_board_manhattan(entry->board, book->problem->puzzle.goal);
  double nearest = HUGE_VAL;
  for (guint i = 0; i < book->problem->maze->goals->len; i++) {
    const FrPoint goal = fr_maze_goal(book->problem->maze, i);
    nearest = fmin(nearest, abs(goal.x - entry->at.x) + abs(goal.y - entry->at.y));
  }
  return nearest;
}

static double evaluate(const Textbook *book, const Entry *entry) {
  const double h = estimate(book, entry);
  switch (strategy_of(book)) {
  case FR_STRATEGY_ASTAR:
  case FR_STRATEGY_CAPPED_ASTAR:
    return entry->g + h;
  case FR_STRATEGY_WEIGHTED_ASTAR:
    return entry->g + book->solver.options.weight * h;
  case FR_STRATEGY_GREEDY:
    return h;
  default:
    return entry->g;
  }
}

static void free_entry(void *data) {
  g_autofree Entry *entry = data;
  g_free(entry->name);
  g_clear_pointer(&entry->board, fr_board_free);
}

static Entry *make_entry(Textbook *book, Entry draft) {
  Entry *entry = g_memdup2(&draft, sizeof draft);
  entry->name = draft.board ? fr_board_to_string(draft.board) : name_place(NULL, draft.at);
  entry->f = evaluate(book, entry);
  entry->serial = book->entries->len;
  g_ptr_array_add(book->entries, entry);
  return entry;
}

static Entry *make_successor(Textbook *book, const Entry *parent, FrDirection move) {
  if (parent->board) {
    if (!fr_board_can_move(parent->board, move))
      return NULL;
    FrBoard *board = fr_board_copy(parent->board);
    fr_board_move(board, move);
    return make_entry(book, (Entry){.board = board, .g = parent->g + 1});
  }
  const FrMaze *maze = book->problem->maze;
  if (!fr_direction_set_has(fr_maze_allowed_moves(maze, parent->at), move))
    return NULL;
  const FrPoint at = fr_point_step(parent->at, move);
  return make_entry(book, (Entry){.at = at, .g = parent->g + fr_maze_cost(maze, at)});
}

Textbook textbook_begin(const FrProblem *problem, FrSolver solver) {
  Textbook book = {problem, solver, g_ptr_array_new_with_free_func(free_entry), g_ptr_array_new(),
                   g_ptr_array_new()};
  const Entry start = problem->domain == FR_DOMAIN_MAZE
                          ? (Entry){.at = problem->maze->start}
                          : (Entry){.board = fr_board_copy(problem->puzzle.start)};
  g_ptr_array_add(book.open, make_entry(&book, start));
  return book;
}

void textbook_clear(Textbook *book) {
  g_ptr_array_unref(book->entries);
  g_ptr_array_unref(book->open);
  g_ptr_array_unref(book->closed);
}

static Entry *find(const GPtrArray *list, const char *name) {
  for (guint i = 0; i < list->len; i++)
    if (g_str_equal(((Entry *)list->pdata[i])->name, name))
      return list->pdata[i];
  return NULL;
}

/* Takes a worse entry for the same state off its list. */
static bool admit(Textbook *book, Entry *entry) {
  Entry *open = find(book->open, entry->name);
  Entry *known = open ? open : find(book->closed, entry->name);
  const FrStrategy strategy = strategy_of(book);
  const bool reopens = strategy == FR_STRATEGY_ASTAR || strategy == FR_STRATEGY_CAPPED_ASTAR;
  const bool improves =
      reopens || strategy == FR_STRATEGY_WEIGHTED_ASTAR || strategy == FR_STRATEGY_DIJKSTRA;
  if (known && (entry->g >= known->g || !(open ? improves : reopens)))
    return false;
  entry->expanded = known && known->expanded;
  g_ptr_array_remove(open ? book->open : book->closed, known);
  return true;
}

static int compare_entries(const void *first, const void *second, void *tie_break) {
  const Entry *a = *(Entry *const *)first;
  const Entry *b = *(Entry *const *)second;
  if (a->f != b->f)
    return a->f < b->f ? -1 : 1;
  if (*(FrTieBreak *)tie_break == FR_TIE_BREAK_DEEPEST && a->g != b->g)
    return a->g > b->g ? -1 : 1;
  return (a->serial < b->serial) == (*(FrTieBreak *)tie_break == FR_TIE_BREAK_OLDEST) ? -1 : 1;
}

bool textbook_expand(Textbook *book) {
  const FrStrategy strategy = strategy_of(book);
  Entry *entry = g_ptr_array_remove_index(book->open, 0);
  entry->expanded = true;
  g_ptr_array_add(book->closed, entry);
  if (estimate(book, entry) == 0)
    return false;

  int n_added = 0;
  for (int i = 0; i < FR_N_STRAIGHT_DIRECTIONS; i++) {
    Entry *successor = make_successor(book, entry, book->solver.options.order[i]);
    if (successor && admit(book, successor))
      g_ptr_array_insert(book->open, strategy == FR_STRATEGY_DEPTH_FIRST ? n_added++ : -1,
                         successor);
  }
  if (strategy < FR_STRATEGY_BREADTH_FIRST)
    g_ptr_array_sort_with_data(book->open, compare_entries, &book->solver.options.tie_break);

  /* A dropped state that has children stays known. */
  while (strategy == FR_STRATEGY_CAPPED_ASTAR && book->open->len > book->solver.options.width) {
    Entry *dropped = g_ptr_array_remove_index(book->open, book->open->len - 1);
    if (dropped->expanded)
      g_ptr_array_add(book->closed, dropped);
  }
  return book->open->len > 0;
}
