#include "maze/edit/history.h"

static void drop_farthest(FrHistory *history, GQueue *strokes) {
  FrStroke *stroke = g_queue_pop_head(strokes);
  history->bytes -= fr_stroke_count_bytes(stroke);
  fr_stroke_free(stroke);
}

static void drop_all(FrHistory *history, GQueue *strokes) {
  while (strokes->length > 0)
    drop_farthest(history, strokes);
}

void fr_history_clear(FrHistory *history) {
  drop_all(history, &history->done);
  drop_all(history, &history->undone);
}

void fr_history_add(FrHistory *history, FrStroke *stroke, bool starts_lineage) {
  stroke->serial = ++history->last_serial;
  stroke->lineage = starts_lineage ? stroke->serial : fr_history_get_lineage(history);
  g_queue_push_tail(&history->done, stroke);
  history->bytes += fr_stroke_count_bytes(stroke);
  drop_all(history, &history->undone);
  while (history->bytes > history->max_bytes && history->done.length > 1) {
    const FrStroke *oldest = g_queue_peek_head(&history->done);
    history->oldest_state = oldest->serial;
    history->oldest_lineage = oldest->lineage;
    drop_farthest(history, &history->done);
  }
}

static const FrStroke *travel(FrHistory *history, FrMaze *maze, GQueue *from, GQueue *to) {
  FrStroke *stroke = g_queue_pop_tail(from);
  if (!stroke)
    return NULL;
  history->bytes -= fr_stroke_count_bytes(stroke);
  fr_stroke_apply(stroke, maze);
  history->bytes += fr_stroke_count_bytes(stroke);
  g_queue_push_tail(to, stroke);
  return stroke;
}

const FrStroke *fr_history_undo(FrHistory *history, FrMaze *maze) {
  return travel(history, maze, &history->done, &history->undone);
}

const FrStroke *fr_history_redo(FrHistory *history, FrMaze *maze) {
  return travel(history, maze, &history->undone, &history->done);
}

uint64_t fr_history_get_state(const FrHistory *history) {
  const GList *newest = history->done.tail;
  return newest ? ((const FrStroke *)newest->data)->serial : history->oldest_state;
}

uint64_t fr_history_get_lineage(const FrHistory *history) {
  const GList *newest = history->done.tail;
  return newest ? ((const FrStroke *)newest->data)->lineage : history->oldest_lineage;
}
