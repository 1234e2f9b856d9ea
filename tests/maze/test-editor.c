#include "maze/edit/selection.h"
#include "maze/edit/tools.h"
#include "maze/edit/transform.h"
#include "oracle.h"

#define N_EDITS 40

static FrPoint pick_near(GRand *rand, const FrMaze *maze) {
  return (FrPoint){g_rand_int_range(rand, -3, maze->width + 3),
                   g_rand_int_range(rand, -3, maze->height + 3)};
}

static void paint_at_random(FrMazeEditor *editor, GRand *rand) {
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  const FrPoint a = pick_near(rand, maze);
  const FrPoint b = pick_near(rand, maze);
  const FrBrush brush = {(FrPaint)g_rand_int_range(rand, 0, FR_PAINT_ERASER + 1),
                         g_rand_int_range(rand, 1, 4)};
  switch (g_rand_int_range(rand, 0, 6)) {
  case 0:
    fr_maze_paint_line(editor, a, b, brush);
    break;
  case 1:
    fr_maze_paint_box(editor, fr_rect_spanning(a, b), brush);
    break;
  case 2:
    fr_maze_paint_fill(editor, pick_cell(rand, maze), brush.ink);
    break;
  case 3:
    fr_maze_paint_thin_line(editor, a, b, g_rand_boolean(rand));
    break;
  case 4:
    fr_maze_paint_thin_box(editor, fr_rect_spanning(a, b), g_rand_boolean(rand));
    break;
  default:
    fr_maze_invert(editor, fr_rect_spanning(a, b));
  }
}

/* True if it made a stroke. */
static bool edit_at_random(FrMazeEditor *editor, GRand *rand) {
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  const FrPoint a = pick_cell(rand, maze);
  const FrPoint b = pick_cell(rand, maze);
  switch (g_rand_int_range(rand, 0, 14)) {
  case 0:
    fr_maze_editor_move_start(editor, a);
    break;
  case 1:
    fr_maze_editor_add_goal(editor, a);
    break;
  case 2:
    fr_maze_editor_remove_goal(editor, fr_maze_goal(maze, 0));
    break;
  case 3:
    fr_maze_move_area(editor, fr_rect_spanning(a, b), pick_near(rand, maze));
    break;
  case 4:
    fr_maze_editor_set_diagonals(editor, !maze->diagonals);
    break;
  case 5:
    fr_maze_editor_replace(editor, fr_maze_transformed(maze, g_rand_int_range(rand, 0, 4), NULL));
    return true;
  case 6:
    fr_maze_editor_replace(editor, fr_maze_resized(maze, a.x + 3, a.y + 3, NULL));
    return true;
  default:
    paint_at_random(editor, rand);
  }
  return fr_maze_editor_commit(editor);
}

static void assert_dirty_covers(const FrMaze *before, const FrMaze *after, FrRect dirty) {
  for (uint32_t i = 0; before->width == after->width && before->height == after->height &&
                       i < fr_maze_count_cells(after);
       i++)
    if (before->cells[i] != after->cells[i])
      g_assert_true(fr_rect_contains(dirty, fr_maze_point(after, i)));
}

static void test_undo_restores_every_state(void) {
  for (guint32 seed = 0; seed < 150; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(FrMazeEditor) editor =
        fr_maze_editor_new(make_random_maze(rand, 14, 11), FR_DEFAULT_HISTORY_BYTES);
    const FrMaze *maze = fr_maze_editor_get_maze(editor);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)fr_maze_free);
    g_ptr_array_add(states, fr_maze_copy(maze));
    for (int i = 0; i < N_EDITS; i++) {
      const FrMaze *before = states->pdata[states->len - 1];
      const bool stroked = edit_at_random(editor, rand);
      assert_well_formed(maze);
      assert_dirty_covers(before, maze, fr_maze_editor_take_dirty(editor));
      if (stroked)
        g_ptr_array_add(states, fr_maze_copy(maze));
    }

    for (guint i = states->len - 1; i-- > 0;) {
      g_assert_true(fr_maze_editor_undo(editor));
      g_assert_true(fr_maze_equal(maze, states->pdata[i]));
    }
    g_assert_false(fr_maze_editor_can_undo(editor));
    g_assert_false(fr_maze_editor_is_modified(editor));
    for (guint i = 1; i < states->len; i++) {
      g_assert_true(fr_maze_editor_redo(editor));
      g_assert_true(fr_maze_equal(maze, states->pdata[i]));
    }
  }
}

/* However a line from top to bottom slants, neither a diagonal nor a straight move crosses it. */
static void test_lines_do_not_leak(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 200; i++) {
    FrMaze *field = fr_maze_new(40, 9, FR_CELL_ROAD, NULL);
    field->start = (FrPoint){0, 4};
    field->diagonals = true;
    fr_maze_add_goal(field, (FrPoint){39, 4});
    g_autoptr(FrMazeEditor) editor = fr_maze_editor_new(field, FR_DEFAULT_HISTORY_BYTES);
    const FrPoint top = {g_rand_int_range(rand, 2, 38), 0};
    const int32_t x = g_rand_int_range(rand, 2, 38);
    if (i % 2)
      fr_maze_paint_line(editor, top, (FrPoint){x, 8}, (FrBrush){FR_PAINT_WALL, 1});
    else
      fr_maze_paint_thin_line(editor, top, (FrPoint){x, 9}, true);
    g_assert_cmpfloat(find_shortest_cost(fr_maze_editor_get_maze(editor)), <, 0);
  }
}

static void test_transforms_keep_distances(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int i = 0; i < 200; i++) {
    g_autoptr(FrMaze) maze = make_random_maze(rand, 9, 6);
    const FrTransform transform = i % 4;
    const FrTransform inverse = transform <= FR_TRANSFORM_ROTATE_LEFT ? transform ^ 1 : transform;
    g_autoptr(FrMaze) turned = fr_maze_transformed(maze, transform, NULL);
    g_autoptr(FrMaze) back = fr_maze_transformed(turned, inverse, NULL);
    g_assert_cmpfloat_with_epsilon(find_shortest_cost(turned), find_shortest_cost(maze), 1e-9);
    g_assert_true(fr_maze_equal(back, maze));
  }
  g_autoptr(FrMaze) maze = parse_maze("S#3/RRG");
  g_autoptr(FrMaze) turned = fr_maze_transformed(maze, FR_TRANSFORM_ROTATE_RIGHT, NULL);
  g_autoptr(FrMaze) expected = parse_maze("RS/R#/G3");
  g_assert_true(fr_maze_equal(turned, expected));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/editor/undo-restores-every-state", test_undo_restores_every_state);
  g_test_add_func("/editor/lines-do-not-leak", test_lines_do_not_leak);
  g_test_add_func("/editor/transforms-keep-distances", test_transforms_keep_distances);
  return g_test_run();
}
