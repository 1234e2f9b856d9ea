#include "run/inspect/waypoints.h"

#define MIN_INTERVAL 256

struct FrWaypoints {
  GMutex lock;
  GHashTable *boards; /* by FrNodeId: those whose depth is a multiple of the interval */
};

FrWaypoints *fr_waypoints_new(void) {
  FrWaypoints *waypoints = g_new(FrWaypoints, 1);
  g_mutex_init(&waypoints->lock);
  waypoints->boards = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)fr_board_free);
  return waypoints;
}

void fr_waypoints_free(FrWaypoints *waypoints) {
  g_mutex_clear(&waypoints->lock);
  g_hash_table_unref(waypoints->boards);
  g_free(waypoints);
}

/* Larger boards are kept further apart, so that they take little memory beside their nodes. */
static bool is_waypoint(const FrTraceNode *node, FrPuzzle puzzle) {
  return (int32_t)node->g % MAX(puzzle.start->n_cells, MIN_INTERVAL) == 0;
}

FrBoard *fr_waypoints_find_board(FrWaypoints *waypoints, FrPuzzle puzzle, const FrTrace *trace,
                                 FrNodeId node) {
  g_autoptr(GMutexLocker) locker = waypoints ? g_mutex_locker_new(&waypoints->lock) : NULL;
  g_autoptr(GArray) way_up = g_array_new(FALSE, FALSE, sizeof(FrNodeId));
  const FrBoard *known = NULL;
  while (!known) {
    const FrTraceNode *record = fr_trace_get_node(trace, node);
    if (!record->parent)
      known = record->backward ? puzzle.goal : puzzle.start;
    else if (waypoints && is_waypoint(record, puzzle))
      known = g_hash_table_lookup(waypoints->boards, GUINT_TO_POINTER(node));
    if (!known)
      g_array_append_val(way_up, node);
    node = record->parent;
  }

  FrBoard *board = fr_board_copy(known);
  for (guint i = way_up->len; i > 0; i--) {
    node = g_array_index(way_up, FrNodeId, i - 1);
    const FrTraceNode *record = fr_trace_get_node(trace, node);
    fr_board_move(board, record->move);
    if (waypoints && is_waypoint(record, puzzle))
      g_hash_table_insert(waypoints->boards, GUINT_TO_POINTER(node), fr_board_copy(board));
  }
  return board;
}
