/* The search tree as CSV: a line for each node, in the order of their adding. Nothing in it comes
 * from the user's files, and it is the same in every locale. */
#include "base/digits.h"
#include "export/kinds.h"

#include <math.h>

#define FLUSH_BYTES (1U << 20)

/* A board that moves from node to node along the tree, so that a deep search is not replayed from
 * its root for every line. */
typedef struct {
  const FrTrace *trace;
  FrPuzzle puzzle;
  FrBoard *board;
  FrNodeId node;
  GByteArray *descent; /* scratch: the moves down to the next node, last first */
} Cursor;

static void cursor_clear(Cursor *cursor) {
  g_clear_pointer(&cursor->board, fr_board_free);
  g_byte_array_unref(cursor->descent);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cursor, cursor_clear)

/* A node is numbered after its parent, so the higher of two is never the other's ancestor. */
static void cursor_move(Cursor *cursor, FrNodeId target) {
  g_byte_array_set_size(cursor->descent, 0);
  FrNodeId from = cursor->node;
  FrNodeId to = target;
  while (from != to && from && to) {
    const FrTraceNode *node = fr_trace_get_node(cursor->trace, MAX(from, to));
    if (from < to) {
      g_byte_array_append(cursor->descent, &(uint8_t){node->move}, 1);
      to = node->parent;
    } else if ((from = node->parent)) {
      fr_board_move(cursor->board, fr_direction_opposite(node->move));
    }
  }
  cursor->node = target;
  if (from == to) {
    for (guint i = cursor->descent->len; i > 0; i--)
      fr_board_move(cursor->board, cursor->descent->data[i - 1]);
  } else {
    g_clear_pointer(&cursor->board, fr_board_free);
    cursor->board = fr_waypoints_find_board(NULL, cursor->puzzle, cursor->trace, target);
  }
}

static void append_count(GString *text, uint32_t count, char end) {
  fr_append_digits(text, count);
  g_string_append_c(text, end);
}

/* To a thousandth, which is as much as a trace's floats hold of a long path's cost. */
static void append_cost(GString *text, float cost) {
  const uint64_t thousandths = (uint64_t)llround(fmax(0, (double)cost) * 1000);
  const uint32_t fraction = (uint32_t)(thousandths % 1000);
  append_count(text, (uint32_t)(thousandths / 1000), fraction > 0 ? '.' : ',');
  if (fraction == 0)
    return;
  for (uint32_t unit = 100; unit > fraction; unit /= 10)
    g_string_append_c(text, '0');
  append_count(text, fraction, ',');
}

static void append_state(GString *text, const FrProblem *problem, Cursor *cursor, FrNodeId id) {
  if (problem->domain == FR_DOMAIN_MAZE) {
    const FrPoint at = fr_maze_point(problem->maze, fr_trace_get_node(cursor->trace, id)->state);
    append_count(text, (uint32_t)at.x, ',');
    append_count(text, (uint32_t)at.y, '\n');
    return;
  }
  cursor_move(cursor, id);
  fr_board_append(text, cursor->board);
  g_string_append_c(text, '\n');
}

static void append_node(GString *text, const FrTrace *trace, const FrTraceStyle *style, FrNodeId id,
                        uint32_t last_step) {
  static const char *const fates[] = {
      [FR_FATE_OPEN] = "open,,",        [FR_FATE_EXPANDED] = "expanded,",
      [FR_FATE_IMPROVED] = "improved,", [FR_FATE_DROPPED] = "dropped,",
      [FR_FATE_CUT_OFF] = "cut-off,",
  };
  const FrTraceNode *node = fr_trace_get_node(trace, id);
  if (node->parent) {
    append_count(text, node->parent, ',');
    g_string_append_c(g_string_append(text, fr_direction_name(node->move)), ',');
  } else {
    g_string_append(text, ",,");
  }
  g_string_append(text, node->backward ? "backward," : "forward,");
  append_cost(text, node->g);
  append_cost(text, fr_trace_get_h(trace, style, id));
  append_cost(text, fr_trace_get_f(trace, id));

  const FrFate fate = fr_trace_node_fate(node, last_step);
  g_string_append(text, fates[fate]);
  if (fate != FR_FATE_OPEN)
    append_count(text, fr_trace_node_exit_step(node), ',');
}

bool fr_trace_csv_write(const FrExport *export, GOutputStream *out, const FrMonitor *monitor,
                        GError **error) {
  const FrProblem *problem = export->moment.problem;
  FrTrace *trace = export->moment.job->trace;
  const FrTraceStyle style = fr_trace_get_style(trace);
  const uint32_t last_step = fr_trace_count_exact_steps(trace);
  g_auto(Cursor) cursor = {trace, problem->puzzle, .descent = g_byte_array_new()};

  g_autoptr(GString) text = g_string_new("step,node,parent,move,direction,g,h,f,fate,fate_step,");
  g_string_append(text, problem->domain == FR_DOMAIN_MAZE ? "x,y\n" : "board\n");
  FrNodeId id = 1;
  for (uint32_t step = 0; step <= last_step; step++) {
    for (const FrNodeId last = fr_trace_get_step(trace, step).last_node; id <= last; id++) {
      append_count(text, step, ',');
      append_count(text, id, ',');
      append_node(text, trace, &style, id, last_step);
      append_state(text, problem, &cursor, id);
    }
    if (text->len < FLUSH_BYTES && step < last_step)
      continue;
    if (!fr_monitor_update(monitor, (double)step / last_step, error) ||
        !g_output_stream_write_all(out, text->str, text->len, NULL, monitor->cancellable, error))
      return false;
    g_string_truncate(text, 0);
  }
  return true;
}
