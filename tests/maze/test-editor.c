#include "maze/edit/region.h"
#include "maze/edit/selection.h"
#include "maze/edit/tools.h"
#include "maze/edit/transform.h"
#include "maze/oracle.h"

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
    g_autoptr(FrMaze) maze = i < 8 ? make_random_maze(rand, 131, 70) : make_random_maze(rand, 9, 6);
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

static FrMaze *pick_maze(GRand *rand) {
  const int32_t width = g_rand_int_range(rand, 1, 35);
  return make_random_maze(rand, width, g_rand_int_range(rand, 2, 35));
}

static void test_reachable(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  for (int i = 0; i < 300; i++) {
    g_autoptr(FrMaze) maze = pick_maze(rand);
    g_autoptr(FrRegion) region = fr_maze_find_reachable(maze, NULL);
    g_autofree uint32_t *costs = find_costs(maze, maze->start);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++) {
      g_assert_cmpint(fr_region_contains(region, fr_maze_point(maze, cell)), ==,
                      costs[cell] != UNREACHABLE);
      count += costs[cell] != UNREACHABLE;
    }
    g_assert_cmpuint(region->n_cells, ==, count);
  }
}

/* A fill covers what could be walked if the cells like the first were road, and the rest walls. */
static FrMaze *fill_plainly(const FrMaze *maze, FrPoint from, FrPaint ink) {
  g_autoptr(FrMaze) alike = fr_maze_copy(maze);
  for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++) {
    const FrPoint at = fr_maze_point(maze, cell);
    fr_maze_set_cost(alike, at, fr_maze_cost(maze, at) == fr_maze_cost(maze, from));
  }
  g_autofree uint32_t *costs = find_costs(alike, from);
  FrMaze *filled = fr_maze_copy(maze);
  for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++) {
    const FrPoint at = fr_maze_point(maze, cell);
    const bool is_endpoint = fr_point_equal(at, maze->start) || fr_maze_is_goal(maze, at);
    if (costs[cell] == UNREACHABLE || (ink == FR_PAINT_WALL && is_endpoint))
      continue;
    fr_maze_set_cost(filled, at, ink == FR_PAINT_ERASER ? FR_CELL_ROAD : ink);
    for (FrDirection side = 0; ink == FR_PAINT_ERASER && side <= FR_DIRECTION_LEFT; side++)
      fr_maze_set_thin_wall(filled, at, side, false);
  }
  return filled;
}

static void test_fill(void) {
  static const FrPaint inks[] = {FR_PAINT_WALL, FR_PAINT_ERASER, FR_CELL_ROAD, 7};
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  for (int i = 0; i < 150; i++) {
    g_autoptr(FrMazeEditor) editor = fr_maze_editor_new(pick_maze(rand), FR_DEFAULT_HISTORY_BYTES);
    const FrMaze *maze = fr_maze_editor_get_maze(editor);
    for (int stroke = 0; stroke < 4; stroke++) {
      const FrPoint at = pick_cell(rand, maze);
      const FrPaint ink = inks[g_rand_int_range(rand, 0, G_N_ELEMENTS(inks))];
      g_autoptr(FrMaze) expected = fill_plainly(maze, at, ink);
      fr_maze_paint_fill(editor, at, ink);
      g_assert_true(fr_maze_equal(maze, expected));
    }
  }
}

/* However the start and the goals came to be where they are, a wall over all spares just them. */
static void test_walls_spare_endpoints(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  g_autoptr(FrMazeEditor) editor =
      fr_maze_editor_new(make_random_maze(rand, 14, 11), FR_DEFAULT_HISTORY_BYTES);
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  for (int i = 0; i < 3000; i++) {
    if (g_rand_boolean(rand))
      edit_at_random(editor, rand);
    else
      (i % 3 ? fr_maze_editor_undo : fr_maze_editor_redo)(editor);
    fr_maze_paint_solid_box(editor, fr_maze_bounds(maze), FR_PAINT_WALL);
    for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++) {
      const FrPoint at = fr_maze_point(maze, cell);
      g_assert_cmpint(fr_maze_cost(maze, at) != FR_CELL_WALL, ==,
                      fr_point_equal(at, maze->start) || fr_maze_is_goal(maze, at));
    }
    fr_maze_editor_roll_back(editor);
  }
}

/* The saved state is out of reach once the stroke that left it has been forgotten. */
static void test_history_is_bounded(void) {
  FrMaze *maze = fr_maze_new(100, 100, FR_CELL_ROAD, NULL);
  g_autoptr(FrMazeEditor) editor = fr_maze_editor_new(maze, 35000);
  for (int cost = 2; cost <= FR_CELL_MAX_COST; cost++) {
    fr_maze_paint_solid_box(editor, fr_maze_bounds(maze), cost);
    fr_maze_editor_commit(editor);
  }
  while (fr_maze_editor_undo(editor))
    continue;
  g_assert_cmpuint(fr_maze_cost(maze, (FrPoint){0, 0}), ==, FR_CELL_MAX_COST - 3);
  g_assert_true(fr_maze_editor_is_modified(editor));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/editor/undo-restores-every-state", test_undo_restores_every_state);
  g_test_add_func("/editor/lines-do-not-leak", test_lines_do_not_leak);
  g_test_add_func("/editor/transforms-keep-distances", test_transforms_keep_distances);
  g_test_add_func("/editor/reachable", test_reachable);
  g_test_add_func("/editor/fill", test_fill);
  g_test_add_func("/editor/walls-spare-endpoints", test_walls_spare_endpoints);
  g_test_add_func("/editor/history-is-bounded", test_history_is_bounded);
  return g_test_run();
}
