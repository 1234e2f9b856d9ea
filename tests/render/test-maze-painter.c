#include "maze/edit/tools.h"
#include "maze/generators/generators.h"
#include "render/maze/maze-painter.h"
#include "render/maze/palette.h"

#define SIDE 300

static cairo_surface_t *paint(FrMazePainter *painter, const FrMazeView *view,
                              const FrCamera *camera) {
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_assert_true(fr_maze_paint(painter, cr, view, camera, fr_theme_get(false, false)));
  return image;
}

static FrColour pixel_at(cairo_surface_t *image, FrSpot at) {
  return ((FrColour *)cairo_image_surface_get_data(image))[(int)at.y * SIDE + (int)at.x] & 0xFFFFFF;
}

static void assert_same_picture(cairo_surface_t *a, cairo_surface_t *b) {
  g_assert_cmpmem(cairo_image_surface_get_data(a), sizeof(FrColour) * SIDE * SIDE,
                  cairo_image_surface_get_data(b), sizeof(FrColour) * SIDE * SIDE);
}

static void assert_cell_is_shown(cairo_surface_t *image, const FrCamera *camera, const FrMaze *maze,
                                 FrPoint at) {
  const FrMazePalette palette = fr_maze_palette_for(fr_theme_get(false, false));
  const FrSpot middle = fr_camera_to_view(camera, at.x + 0.4, at.y + 0.4);
  const FrSpot corner = fr_camera_to_view(camera, at.x + 1, at.y + 1);
  if (middle.x < 0 || middle.y < 0 || corner.x > SIDE || corner.y > SIDE)
    return;
  const FrColour floor = palette.floor[fr_maze_cost(maze, at)];
  const FrCell cell = maze->cells[fr_maze_index(maze, at)];
  g_assert_cmphex(pixel_at(image, middle), ==, floor);
  g_assert_cmphex(pixel_at(image, (FrSpot){corner.x - 1, middle.y}), ==,
                  cell & FR_CELL_THIN_RIGHT ? palette.wall : floor);
  g_assert_cmphex(pixel_at(image, (FrSpot){middle.x, corner.y - 1}), ==,
                  cell & FR_CELL_THIN_BELOW ? palette.wall : floor);
}

static void test_cells_are_where_the_camera_says(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(FrMazePainter) painter = fr_maze_painter_new();
  for (size_t i = 0; i < 26; i++) {
    const FrMazeRecipe recipe = {fr_generator_nth(i / 2), 61, 45, i % 2, .seed = i};
    g_autoptr(FrMaze) maze = fr_maze_generate(&recipe, NULL, NULL, NULL);
    maze->start = FR_NO_POINT;
    g_array_set_size(maze->goals, 0);
    const FrCamera camera = {SIDE, SIDE, g_rand_int_range(rand, -90, 40),
                             g_rand_int_range(rand, -90, 40), g_rand_int_range(rand, 3, 14)};
    g_autoptr(cairo_surface_t) image = paint(painter, &(FrMazeView){maze}, &camera);
    for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++)
      assert_cell_is_shown(image, &camera, maze, fr_maze_point(maze, cell));
  }
}

static void test_edits_show_from_afar(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(FrMazeEditor) editor =
      fr_maze_editor_new(fr_maze_new(1500, 1100, FR_CELL_ROAD, NULL), FR_DEFAULT_HISTORY_BYTES);
  const FrMazeView view = {fr_maze_editor_get_maze(editor)};
  const FrCamera camera = fr_maze_fit_camera(view.maze, SIDE, SIDE);
  g_autoptr(FrMazePainter) painter = fr_maze_painter_new();
  for (int i = 0; i < 8; i++) {
    const FrPoint from = {g_rand_int_range(rand, 0, 1500), g_rand_int_range(rand, 20, 1080)};
    fr_maze_paint_line(editor, from, (FrPoint){750, from.y}, (FrBrush){FR_PAINT_WALL, 30});
    fr_maze_painter_note_edit(painter, view.maze, fr_maze_editor_take_dirty(editor));
    g_autoptr(FrMazePainter) newcomer = fr_maze_painter_new();
    g_autoptr(cairo_surface_t) kept = paint(painter, &view, &camera);
    g_autoptr(cairo_surface_t) fresh = paint(newcomer, &view, &camera);
    assert_same_picture(kept, fresh);
    g_assert_cmphex(pixel_at(kept, fr_camera_to_view(&camera, 750, from.y)), ==,
                    fr_maze_palette_for(fr_theme_get(false, false)).wall);
  }
}

static void test_unnoted_edit_shows_from_afar(void) {
  g_autoptr(FrMazeEditor) editor =
      fr_maze_editor_new(fr_maze_new(1500, 1100, FR_CELL_ROAD, NULL), FR_DEFAULT_HISTORY_BYTES);
  const FrMazeView view = {fr_maze_editor_get_maze(editor)};
  const FrCamera far = fr_maze_fit_camera(view.maze, SIDE, SIDE);
  const FrBrush brush = {FR_PAINT_WALL, 30};
  g_autoptr(FrMazePainter) painter = fr_maze_painter_new();
  cairo_surface_destroy(paint(painter, &view, &far));

  fr_maze_paint_line(editor, (FrPoint){40, 40}, (FrPoint){60, 40}, brush);
  fr_maze_editor_take_dirty(editor);
  cairo_surface_destroy(paint(painter, &view, &(FrCamera){SIDE, SIDE, .scale = 4}));
  fr_maze_paint_line(editor, (FrPoint){1400, 1000}, (FrPoint){1420, 1000}, brush);
  fr_maze_painter_note_edit(painter, view.maze, fr_maze_editor_take_dirty(editor));

  g_autoptr(cairo_surface_t) image = paint(painter, &view, &far);
  g_assert_cmphex(pixel_at(image, fr_camera_to_view(&far, 50, 40)), ==,
                  fr_maze_palette_for(fr_theme_get(false, false)).wall);
}

static void test_search_shows_alike_after_any_zoom(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  const FrMazeRecipe recipe = {fr_generator_find("obstacles", NULL), 1500, 900, .seed = 1};
  g_autoptr(FrMaze) maze = fr_maze_generate(&recipe, NULL, NULL, NULL);
  g_autoptr(FrProblem) problem = fr_problem_new_maze(maze);
  g_autoptr(FrTrace) trace = fr_trace_new(SIZE_MAX);
  const FrJob job = {problem, fr_solver_named(FR_DOMAIN_MAZE, "bfs"), .trace = trace};
  g_auto(FrResult) result = fr_solve(&job, NULL);

  g_autoptr(FrMazePainter) painter = fr_maze_painter_new();
  FrMazeView view = {maze, .moment = {problem, &job, .track = FR_TRACK_SEARCH}};
  for (int i = 0; i < 8; i++) {
    const FrCamera camera = {SIDE, SIDE, .scale = 0.1 * (1 << i % 4)};
    view.moment.step = g_rand_int_range(rand, 1, (int32_t)result.expanded);
    g_autoptr(FrMazePainter) newcomer = fr_maze_painter_new();
    g_autoptr(cairo_surface_t) kept = paint(painter, &view, &camera);
    g_autoptr(cairo_surface_t) fresh = paint(newcomer, &view, &camera);
    assert_same_picture(kept, fresh);
  }
}

static void test_many_goals_are_dots(void) {
  for (int32_t side = 10; side <= 100; side *= 10) {
    g_autoptr(FrMaze) maze = fr_maze_new(side, side, FR_CELL_ROAD, NULL);
    for (FrPoint at = {0}; at.y < side; at.y += 2)
      for (at.x = 0; at.x < side; at.x++)
        g_array_append_val(maze->goals, at);
    const FrCamera camera = {SIDE, SIDE, .scale = (double)SIDE / side};
    g_autoptr(FrMazePainter) painter = fr_maze_painter_new();
    g_autoptr(cairo_surface_t) image = paint(painter, &(FrMazeView){maze}, &camera);
    for (int32_t i = 0; i < side; i++)
      g_assert_cmpint(pixel_at(image, fr_camera_to_view(&camera, i + 0.5, i + 0.5)) ==
                          fr_theme_get(false, false)->goal,
                      ==, i % 2 == 0);
  }
}

static void test_thin_walls_on_paper(void) {
  const FrMazeRecipe recipe = {fr_generator_find("kruskal", NULL), 12, 9, true, .seed = 1};
  g_autoptr(FrMaze) maze = fr_maze_generate(&recipe, NULL, NULL, NULL);
  maze->start = FR_NO_POINT;
  g_array_set_size(maze->goals, 0);
  const FrCamera camera = {SIDE, SIDE, -60, -30, 32};
  g_autoptr(FrMazePainter) painter = fr_maze_painter_new();
  g_autoptr(cairo_surface_t) image = paint(painter, &(FrMazeView){maze, .on_paper = true}, &camera);
  for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++) {
    const FrPoint at = fr_maze_point(maze, cell);
    if (at.x + 1 < maze->width && at.y + 1 < maze->height)
      assert_cell_is_shown(image, &camera, maze, at);
  }
}

static void test_fine_picture_is_even_from_afar(void) {
  enum {
    PIXELS = 1001
  };
  g_autoptr(cairo_surface_t) stripes =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, PIXELS, PIXELS);
  for (size_t i = 0; i < (size_t)PIXELS * PIXELS; i += 2)
    ((FrColour *)cairo_image_surface_get_data(stripes))[i] = 0xFFFFFF;
  cairo_surface_mark_dirty(stripes);
  g_autoptr(FrMaze) maze = fr_maze_new(PIXELS, PIXELS, FR_CELL_ROAD, NULL);
  const FrMazeView view = {maze, .picture = stripes, .layout = {.cell_width = 1, .cell_height = 1}};
  const FrCamera camera = fr_maze_fit_camera(maze, SIDE, SIDE);
  g_autoptr(FrMazePainter) painter = fr_maze_painter_new();
  g_autoptr(cairo_surface_t) image = paint(painter, &view, &camera);
  for (int x = 20; x < SIDE - 20; x++)
    g_assert_cmpfloat_with_epsilon(pixel_at(image, (FrSpot){x, 100}) & 0xFF, 127.5, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/maze-painter/cells-are-where-the-camera-says",
                  test_cells_are_where_the_camera_says);
  g_test_add_func("/maze-painter/edits-show-from-afar", test_edits_show_from_afar);
  g_test_add_func("/maze-painter/unnoted-edit-shows-from-afar", test_unnoted_edit_shows_from_afar);
  g_test_add_func("/maze-painter/search-shows-alike-after-any-zoom",
                  test_search_shows_alike_after_any_zoom);
  g_test_add_func("/maze-painter/many-goals-are-dots", test_many_goals_are_dots);
  g_test_add_func("/maze-painter/thin-walls-on-paper", test_thin_walls_on_paper);
  g_test_add_func("/maze-painter/fine-picture-is-even-from-afar",
                  test_fine_picture_is_even_from_afar);
  return g_test_run();
}
