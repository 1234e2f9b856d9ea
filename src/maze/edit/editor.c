#include "maze/edit/editor.h"

#include "maze/edit/history.h"
#include "maze/goal-index.h"

#include <string.h>

struct FrMazeEditor {
  FrMaze *maze;
  FrStroke *open;
  FrHistory history;
  uint64_t saved_state;
  FrRect dirty;
  FrGoalIndex *goals; /* made when painting needs it, and dropped when they change */
};

FrMazeEditor *fr_maze_editor_new(FrMaze *maze, size_t history_bytes) {
  FrMazeEditor *editor = g_new(FrMazeEditor, 1);
  *editor = (FrMazeEditor){maze, fr_stroke_new(maze), {.max_bytes = history_bytes}};
  return editor;
}

void fr_maze_editor_free(FrMazeEditor *editor) {
  fr_history_clear(&editor->history);
  fr_stroke_free(editor->open);
  fr_maze_free(editor->maze);
  g_free(editor->goals);
  g_free(editor);
}

const FrMaze *fr_maze_editor_get_maze(const FrMazeEditor *editor) {
  return editor->maze;
}

/* Strokes */

static bool has_open_changes(const FrMazeEditor *editor) {
  return !fr_stroke_is_empty(editor->open, editor->maze);
}

static void reopen(FrMazeEditor *editor) {
  g_clear_pointer(&editor->open, fr_stroke_free);
  editor->open = fr_stroke_new(editor->maze);
}

static void note_applied(FrMazeEditor *editor, const FrStroke *stroke) {
  editor->dirty = fr_rect_union(editor->dirty, stroke->bounds);
  if (stroke->other || !fr_point_arrays_equal(stroke->goals, editor->maze->goals))
    g_clear_pointer(&editor->goals, g_free);
}

static void apply_open_stroke(FrMazeEditor *editor) {
  fr_stroke_apply(editor->open, editor->maze);
  note_applied(editor, editor->open);
}

static bool commit(FrMazeEditor *editor, bool starts_lineage) {
  const bool changed = has_open_changes(editor);
  if (changed)
    fr_history_add(&editor->history, g_steal_pointer(&editor->open), starts_lineage);
  reopen(editor);
  return changed;
}

bool fr_maze_editor_commit(FrMazeEditor *editor) {
  return commit(editor, false);
}

void fr_maze_editor_roll_back(FrMazeEditor *editor) {
  apply_open_stroke(editor);
  reopen(editor);
}

static bool travel(FrMazeEditor *editor, const FrStroke *(*step)(FrHistory *, FrMaze *)) {
  fr_maze_editor_commit(editor);
  const FrStroke *stroke = step(&editor->history, editor->maze);
  if (!stroke)
    return false;
  note_applied(editor, stroke);
  reopen(editor);
  return true;
}

bool fr_maze_editor_undo(FrMazeEditor *editor) {
  return travel(editor, fr_history_undo);
}

bool fr_maze_editor_redo(FrMazeEditor *editor) {
  return travel(editor, fr_history_redo);
}

bool fr_maze_editor_can_undo(const FrMazeEditor *editor) {
  return editor->history.done.length > 0 || has_open_changes(editor);
}

bool fr_maze_editor_can_redo(const FrMazeEditor *editor) {
  return editor->history.undone.length > 0 && !has_open_changes(editor);
}

void fr_maze_editor_mark_saved(FrMazeEditor *editor) {
  fr_maze_editor_commit(editor);
  editor->saved_state = fr_history_get_state(&editor->history);
}

bool fr_maze_editor_is_modified(const FrMazeEditor *editor) {
  return fr_history_get_state(&editor->history) != editor->saved_state || has_open_changes(editor);
}

FrRect fr_maze_editor_take_dirty(FrMazeEditor *editor) {
  const FrRect dirty = fr_rect_intersect(editor->dirty, fr_maze_bounds(editor->maze));
  editor->dirty = (FrRect){0};
  return dirty;
}

/* Changes */

static void touch(FrMazeEditor *editor, FrRect area) {
  editor->open->bounds = fr_rect_union(editor->open->bounds, area);
  editor->dirty = fr_rect_union(editor->dirty, area);
}

static void replace(FrMazeEditor *editor, FrMaze *maze, bool starts_lineage) {
  fr_maze_editor_commit(editor);
  editor->open->other = maze;
  apply_open_stroke(editor);
  commit(editor, starts_lineage);
}

void fr_maze_editor_replace(FrMazeEditor *editor, FrMaze *maze) {
  replace(editor, maze, false);
}

void fr_maze_editor_start_afresh(FrMazeEditor *editor, FrMaze *maze) {
  replace(editor, maze, !fr_maze_cells_equal(maze, editor->maze));
}

uint64_t fr_maze_editor_get_lineage(const FrMazeEditor *editor) {
  return fr_history_get_lineage(&editor->history);
}

void fr_maze_editor_set_diagonals(FrMazeEditor *editor, bool diagonals) {
  if (editor->maze->diagonals != diagonals)
    touch(editor, fr_maze_bounds(editor->maze));
  editor->maze->diagonals = diagonals;
}

static void touch_endpoint(FrMazeEditor *editor, FrPoint at) {
  g_clear_pointer(&editor->goals, g_free);
  if (fr_maze_contains(editor->maze, at))
    touch(editor, fr_rect_spanning(at, at));
}

static void move_endpoint(FrMazeEditor *editor, FrPoint *endpoint, FrPoint to) {
  if (fr_point_equal(*endpoint, to))
    return;
  touch_endpoint(editor, *endpoint);
  touch_endpoint(editor, to);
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
  touch_endpoint(editor, at);
  return true;
}

bool fr_maze_editor_remove_goal(FrMazeEditor *editor, FrPoint at) {
  if (editor->maze->goals->len < 2 || !fr_maze_is_goal(editor->maze, at))
    return false;
  fr_maze_remove_goal(editor->maze, at);
  touch_endpoint(editor, at);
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

static void keep_open(FrCell *cell, FrCell was) {
  if ((*cell & FR_CELL_COST_MASK) == FR_CELL_WALL)
    *cell |= MAX(was & FR_CELL_COST_MASK, FR_CELL_ROAD);
}

static void spare_endpoints(FrMazeEditor *editor, FrCell *row, FrPoint first, int32_t count) {
  const FrMaze *maze = editor->maze;
  const uint32_t index = fr_maze_index(maze, first);
  if (fr_rect_contains((FrRect){first.x, first.y, count, 1}, maze->start))
    keep_open(&row[maze->start.x - first.x], fr_maze_cost(maze, maze->start));
  if (!editor->goals)
    editor->goals = fr_goal_index_new(maze);
  const FrGoalIndex *goals = editor->goals;
  for (uint32_t i = fr_goal_index_find(goals, index);
       i < goals->count && goals->cells[i] < index + (uint32_t)count; i++)
    keep_open(&row[goals->cells[i] - index], maze->cells[goals->cells[i]]);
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
  FrCell row[FR_MAZE_MAX_SIDE];

  for (FrPoint first = {area.x, area.y}; first.y < area.y + area.height; first.y++) {
    memcpy(row, &maze->cells[fr_maze_index(maze, first)], (size_t)area.width);
    paint(row, first, area.width, data);
    spare_endpoints(editor, row, first, area.width);
    clear_outer_edges(maze, row, first, area.width);
    write_row(editor, row, first, area.width);
  }
}
