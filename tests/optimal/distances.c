#include "optimal/distances.h"

static guint hash_board(const void *data) {
  const FrBoard *board = data;
  guint hash = 0;
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    hash = hash * 31 + board->tiles[cell];
  return hash;
}

static gboolean equal_boards(const void *a, const void *b) {
  return fr_board_equal(a, b);
}

static void clear_reached(void *data) {
  fr_board_free(((Reached *)data)->board);
}

GArray *list_distances(const FrBoard *goal, uint32_t limit) {
  GArray *reached = g_array_new(false, false, sizeof(Reached));
  g_array_set_clear_func(reached, clear_reached);
  g_autoptr(GHashTable) seen = g_hash_table_new(hash_board, equal_boards);
  Reached first = {fr_board_copy(goal), 0};
  g_array_append_val(reached, first);
  g_hash_table_add(seen, first.board);

  for (uint32_t i = 0; i < reached->len && reached->len < limit; i++) {
    const Reached parent = g_array_index(reached, Reached, i);
    for (FrDirection move = 0; move < (int)FR_N_STRAIGHT_DIRECTIONS; move++) {
      if (!fr_board_can_move(parent.board, move))
        continue;
      g_autoptr(FrBoard) board = fr_board_copy(parent.board);
      fr_board_move(board, move);
      if (g_hash_table_contains(seen, board))
        continue;
      g_hash_table_add(seen, board);
      const Reached child = {g_steal_pointer(&board), parent.distance + 1};
      g_array_append_val(reached, child);
    }
  }
  return reached;
}
