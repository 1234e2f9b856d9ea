/* Each editing tool, used across the whole maze, and then undone and redone. */
#include "bench/mazes/sizes.h"
#include "maze/edit/region.h"
#include "maze/edit/selection.h"
#include "maze/edit/timed-edits.h"
#include "maze/edit/tools.h"
#include "maze/edit/transform.h"

static const FrBrush brush = {FR_PAINT_WALL, 9};

static FrPoint far_corner(const FrMaze *maze) {
  return (FrPoint){maze->width - 2, maze->height - 2};
}

static FrRect most_of(const FrMaze *maze) {
  return (FrRect){1, 1, maze->width - 9, maze->height - 9};
}

static void drag_brush(FrMazeEditor *editor, const FrMaze *maze) {
  for (int32_t i = 0; i < maze->width; i += 4)
    fr_maze_paint_line(editor, (FrPoint){i, i}, (FrPoint){i + 4, i + 4}, brush);
}

static void draw_line(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_paint_line(editor, (FrPoint){0, 0}, far_corner(maze), brush);
}

static void draw_thin_line(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_paint_thin_line(editor, (FrPoint){0, 0}, far_corner(maze), true);
}

static void draw_box(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_paint_box(editor, most_of(maze), brush);
}

static void draw_thin_box(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_paint_thin_box(editor, most_of(maze), true);
}

static void draw_solid_box(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_paint_solid_box(editor, most_of(maze), FR_CELL_MAX_COST);
}

static void fill(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_paint_fill(editor, maze->start, FR_CELL_MAX_COST);
}

static void erase_by_fill(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_paint_fill(editor, (FrPoint){0, 0}, FR_PAINT_ERASER);
}

static void invert(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_invert(editor, fr_maze_bounds(maze));
}

static void copy_and_paste(FrMazeEditor *editor, const FrMaze *maze) {
  g_autoptr(FrMaze) clip = fr_maze_copy_area(maze, most_of(maze));
  fr_maze_paste(editor, clip, (FrPoint){4, 4});
}

static void cut(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_free(fr_maze_cut_area(editor, most_of(maze)));
}

static void move_selection(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_move_area(editor, most_of(maze), (FrPoint){4, 4});
}

/* Its goals land outside it. */
static void move_half(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_move_area(editor, (FrRect){0, 0, maze->width, maze->height / 2},
                    (FrPoint){0, maze->height / 2 | 1});
}

static void resize(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_editor_replace(editor, fr_maze_resized(maze, maze->width + 9, maze->height - 9, NULL));
}

static void rotate(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_editor_replace(editor, fr_maze_transformed(maze, FR_TRANSFORM_ROTATE_RIGHT, NULL));
}

static void flip(FrMazeEditor *editor, const FrMaze *maze) {
  fr_maze_editor_replace(editor, fr_maze_transformed(maze, FR_TRANSFORM_FLIP_HORIZONTAL, NULL));
}

static void find_reachable(FrMazeEditor *editor, const FrMaze *maze) {
  fr_region_free(fr_maze_find_reachable(maze, NULL));
}

static void draw_before_agent(FrMazeEditor *editor, const FrMaze *maze) {
  g_autoptr(FrMaze) original = fr_maze_copy(maze);
  g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(FrTimedEdit));
  draw_line(editor, maze);
  fr_timed_edits_catch_up(edits, original, maze, 1);
}

typedef struct {
  const char *name;
  void (*use)(FrMazeEditor *editor, const FrMaze *maze);
  const char *landscape;
} Tool;

static const Tool tools[] = {
    {"brush", drag_brush, "backtracker"},
    {"line", draw_line, "backtracker"},
    {"thin line", draw_thin_line, "backtracker"},
    {"box", draw_box, "backtracker"},
    {"thin box", draw_thin_box, "backtracker"},
    {"solid box", draw_solid_box, "backtracker"},
    {"fill", fill, "backtracker"},
    {"fill", fill, "obstacles"},
    {"fill", fill, "field"},
    {"erasing fill", erase_by_fill, "backtracker"},
    {"invert", invert, "backtracker"},
    {"copy, paste", copy_and_paste, "backtracker"},
    {"cut", cut, "backtracker"},
    {"move", move_selection, "backtracker"},
    {"resize", resize, "backtracker"},
    {"rotate", rotate, "backtracker"},
    {"flip", flip, "backtracker"},
    {"reachable", find_reachable, "obstacles"},
    {"line, agent", draw_before_agent, "backtracker"},
    {"brush", drag_brush, "goals"},
    {"line", draw_line, "goals"},
    {"move half", move_half, "goals"},
};

static void time_tool(const Tool *tool, int32_t side) {
  g_autoptr(FrMazeEditor) editor =
      fr_maze_editor_new(make_maze(tool->landscape, side), FR_DEFAULT_HISTORY_BYTES);
  Gauge gauge = start_gauge();
  tool->use(editor, fr_maze_editor_get_maze(editor));
  fr_maze_editor_commit(editor);
  print_gauge(gauge);
  if (side != LARGE_SIDE)
    return;
  gauge = start_gauge();
  fr_maze_editor_undo(editor);
  print_gauge(gauge);
  gauge = start_gauge();
  fr_maze_editor_redo(editor);
  print_gauge(gauge);
}

void time_editing(void) {
  print_sides("; then undo and redo at the last");
  for (const Tool *tool = tools; tool < tools + G_N_ELEMENTS(tools); tool++) {
    g_print("%-12s %-12s", tool->name, tool->landscape);
    for (size_t i = 0; i < N_SIDES; i++)
      time_tool(tool, sides[i]);
    g_print("\n");
  }
}
