#include "maze/edit/editor.h"

#include "maze/edit/stroke.h"

#include <string.h>

struct FrMazeEditor {
  FrMaze *maze;
  FrStroke *open;
  GQueue done, undone; /* FrStroke, with the next to be applied at the tail */
  size_t bytes, max_bytes;
  FrRect dirty;

  /* States are named by the serial of the stroke that led to them. */
  uint64_t last_serial, oldest_state, saved_state;
};

FrMazeEditor *fr_maze_editor_new(FrMaze *maze, size_t history_bytes) {
  FrMazeEditor *editor = g_new(FrMazeEditor, 1);
  *editor = (FrMazeEditor){.maze = maze, .open = fr_stroke_new(maze), .max_bytes = history_bytes};
  return editor;
}

/* Gives the serial that the stroke had. */
static uint64_t drop_farthest(FrMazeEditor *editor, GQueue *strokes) {
  FrStroke *stroke = g_queue_pop_head(strokes);
  const uint64_t serial = stroke->serial;
  editor->bytes -= fr_stroke_count_bytes(stroke);
  fr_stroke_free(stroke);
  return serial;
}

static void drop_all(FrMazeEditor *editor, GQueue *strokes) {
  while (strokes->length > 0)
    drop_farthest(editor, strokes);
}

void fr_maze_editor_free(FrMazeEditor *editor) {
  drop_all(editor, &editor->done);
  drop_all(editor, &editor->undone);
  fr_stroke_free(editor->open);
  fr_maze_free(editor->maze);
  g_free(editor);
}

const FrMaze *fr_maze_editor_get_maze(const FrMazeEditor *editor) {
  return editor->maze;
}

/* History */

static bool has_open_changes(const FrMazeEditor *editor) {
  return !fr_stroke_is_empty(editor->open, editor->maze);
}

static void reopen(FrMazeEditor *editor) {
  g_clear_pointer(&editor->open, fr_stroke_free);
  editor->open = fr_stroke_new(editor->maze);
}

static void apply(FrMazeEditor *editor, FrStroke *stroke) {
  fr_stroke_apply(stroke, editor->maze);
  editor->dirty = fr_rect_union(editor->dirty, stroke->bounds);
}

bool fr_maze_editor_commit(FrMazeEditor *editor) {
  const bool changed = has_open_changes(editor);
  if (changed) {
    FrStroke *stroke = g_steal_pointer(&editor->open);
    stroke->serial = ++editor->last_serial;
    g_queue_push_tail(&editor->done, stroke);
    editor->bytes += fr_stroke_count_bytes(stroke);
    drop_all(editor, &editor->undone);
    while (editor->bytes > editor->max_bytes && editor->done.length > 1)
      editor->oldest_state = drop_farthest(editor, &editor->done);
  }
  reopen(editor);
  return changed;
}

void fr_maze_editor_roll_back(FrMazeEditor *editor) {
  apply(editor, editor->open);
  reopen(editor);
}

static bool travel(FrMazeEditor *editor, GQueue *from, GQueue *to) {
  fr_maze_editor_commit(editor);
  FrStroke *stroke = g_queue_pop_tail(from);
  if (!stroke)
    return false;
  editor->bytes -= fr_stroke_count_bytes(stroke);
  apply(editor, stroke);
  editor->bytes += fr_stroke_count_bytes(stroke);
  g_queue_push_tail(to, stroke);
  reopen(editor);
  return true;
}

bool fr_maze_editor_undo(FrMazeEditor *editor) {
  return travel(editor, &editor->done, &editor->undone);
}

bool fr_maze_editor_redo(FrMazeEditor *editor) {
  return travel(editor, &editor->undone, &editor->done);
}

bool fr_maze_editor_can_undo(const FrMazeEditor *editor) {
  return editor->done.length > 0 || has_open_changes(editor);
}

bool fr_maze_editor_can_redo(const FrMazeEditor *editor) {
  return editor->undone.length > 0 && !has_open_changes(editor);
}

static uint64_t current_state(const FrMazeEditor *editor) {
  const GList *newest = editor->done.tail;
  return newest ? ((const FrStroke *)newest->data)->serial : editor->oldest_state;
}

void fr_maze_editor_mark_saved(FrMazeEditor *editor) {
  fr_maze_editor_commit(editor);
  editor->saved_state = current_state(editor);
}

bool fr_maze_editor_is_modified(const FrMazeEditor *editor) {
  return current_state(editor) != editor->saved_state || has_open_changes(editor);
}

FrRect fr_maze_editor_take_dirty(FrMazeEditor *editor) {
  const FrRect dirty = fr_rect_intersect(editor->dirty, fr_maze_bounds(editor->maze));
  editor->dirty = (FrRect){0};
  return dirty;
}

size_t fr_maze_editor_history_bytes(const FrMazeEditor *editor) {
  return editor->bytes;
}

/* Changes */

static void touch(FrMazeEditor *editor, FrRect area) {
  editor->open->bounds = fr_rect_union(editor->open->bounds, area);
  editor->dirty = fr_rect_union(editor->dirty, area);
}

void fr_maze_editor_replace(FrMazeEditor *editor, FrMaze *maze) {
  fr_maze_editor_commit(editor);
  editor->open->other = maze;
  apply(editor, editor->open);
  fr_maze_editor_commit(editor);
}

void fr_maze_editor_set_diagonals(FrMazeEditor *editor, bool diagonals) {
  if (editor->maze->diagonals != diagonals)
    touch(editor, fr_maze_bounds(editor->maze));
  editor->maze->diagonals = diagonals;
}

static void touch_cell(FrMazeEditor *editor, FrPoint at) {
  if (fr_maze_contains(editor->maze, at))
    touch(editor, fr_rect_spanning(at, at));
}

static void move_endpoint(FrMazeEditor *editor, FrPoint *endpoint, FrPoint to) {
  if (fr_point_equal(*endpoint, to))
    return;
  touch_cell(editor, *endpoint);
  touch_cell(editor, to);
  *endpoint = to;
}

static bool is_vacant(const FrMaze *maze, FrPoint at) {
  return fr_maze_cost(maze, at) != FR_CELL_WALL && !fr_point_equal(maze->start, at) &&
         !fr_maze_is_goal(maze, at);
}

bool fr_maze_editor_move_start(FrMazeEditor *editor, FrPoint to) {
  if (!is_vacant(editor->maze, to))
    return false;
  move_endpoint(editor, &editor->maze->start, to);
  return true;
}

bool fr_maze_editor_move_goal(FrMazeEditor *editor, FrPoint from, FrPoint to) {
  GArray *goals = editor->maze->goals;
  for (guint i = 0; i < goals->len; i++)
    if (fr_point_equal(fr_maze_goal(editor->maze, i), from) && is_vacant(editor->maze, to)) {
      move_endpoint(editor, &g_array_index(goals, FrPoint, i), to);
      return true;
    }
  return false;
}

bool fr_maze_editor_add_goal(FrMazeEditor *editor, FrPoint at) {
  if (!is_vacant(editor->maze, at))
    return false;
  fr_maze_add_goal(editor->maze, at);
  touch_cell(editor, at);
  return true;
}

bool fr_maze_editor_remove_goal(FrMazeEditor *editor, FrPoint at) {
  if (editor->maze->goals->len < 2 || !fr_maze_is_goal(editor->maze, at))
    return false;
  fr_maze_remove_goal(editor->maze, at);
  touch_cell(editor, at);
  return true;
}

void fr_maze_editor_place_endpoints(FrMazeEditor *editor, FrEndpointPlacer place,
                                    const void *data) {
  FrMaze *maze = editor->maze;
  if (fr_maze_contains(maze, maze->start))
    move_endpoint(editor, &maze->start, place(maze->start, data));
  for (guint i = 0; i < maze->goals->len; i++)
    move_endpoint(editor, &g_array_index(maze->goals, FrPoint, i),
                  place(fr_maze_goal(maze, i), data));
}

/* Painting */

static int compare_rows(const void *a, const void *b) {
  return ((const FrPoint *)a)->y - ((const FrPoint *)b)->y;
}

/* The start and the goals in `area`, from the top down. */
static GArray *list_endpoints(const FrMaze *maze, FrRect area) {
  GArray *endpoints = g_array_new(FALSE, FALSE, sizeof(FrPoint));
  for (guint i = 0; i <= maze->goals->len; i++) {
    const FrPoint at = i < maze->goals->len ? fr_maze_goal(maze, i) : maze->start;
    if (fr_rect_contains(area, at))
      g_array_append_val(endpoints, at);
  }
  g_array_sort(endpoints, compare_rows);
  return endpoints;
}

static void clear_outer_edges(const FrMaze *maze, FrCell *row, FrPoint first, int32_t count) {
  if (first.x + count == maze->width)
    row[count - 1] &= (FrCell)~FR_CELL_THIN_RIGHT;
  if (first.y == maze->height - 1)
    for (int32_t i = 0; i < count; i++)
      row[i] &= (FrCell)~FR_CELL_THIN_BELOW;
}

/* Leaves the flips in `row`. */
static void write_row(FrMazeEditor *editor, FrCell *restrict row, FrPoint first, int32_t count) {
  const uint32_t index = fr_maze_index(editor->maze, first);
  if (memcmp(row, &editor->maze->cells[index], (size_t)count) == 0)
    return;
  FrCell *restrict cells = &fr_maze_edit_cells(editor->maze)[index];
  for (int32_t i = 0; i < count; i++) {
    row[i] ^= cells[i];
    cells[i] ^= row[i];
  }

  int32_t left = 0;
  while (row[left] == 0)
    left++;
  while (row[count - 1] == 0)
    count--;
  fr_stroke_add_flips(editor->open, index + (uint32_t)left, row + left, (size_t)(count - left));
  touch(editor, (FrRect){first.x + left, first.y, count - left, 1});
}

void fr_maze_editor_paint(FrMazeEditor *editor, FrRect area, FrRowPainter paint, const void *data) {
  const FrMaze *maze = editor->maze;
  area = fr_rect_intersect(area, fr_maze_bounds(maze));
  g_autoptr(GArray) endpoints = list_endpoints(maze, area);
  guint next_endpoint = 0;
  FrCell row[FR_MAZE_MAX_SIDE];

  for (FrPoint first = {area.x, area.y}; first.y < area.y + area.height; first.y++) {
    memcpy(row, &maze->cells[fr_maze_index(maze, first)], (size_t)area.width);
    paint(row, first, area.width, data);
    for (; next_endpoint < endpoints->len; next_endpoint++) {
      const FrPoint at = g_array_index(endpoints, FrPoint, next_endpoint);
      if (at.y > first.y)
        break;
      if ((row[at.x - first.x] & FR_CELL_COST_MASK) == FR_CELL_WALL)
        row[at.x - first.x] |= MAX(fr_maze_cost(maze, at), FR_CELL_ROAD);
    }
    clear_outer_edges(maze, row, first, area.width);
    write_row(editor, row, first, area.width);
  }
}
