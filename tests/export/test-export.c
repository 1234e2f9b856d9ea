/* Each export is read back by a program or a library that had no part in writing it. */
#include "export/export.h"
#include "support/shell.h"

#include <stdbool.h>

#define SOLVE_MAZE "frontier-cli maze \"$SOURCE/data/examples/five-by-four.txt\" --algorithm astar"
#define SOLVE_PUZZLE "frontier-cli puzzle --board '4 1 3/7 2 6/0 5 8' --algorithm astar"

/* Above the legend, which has every colour. */
static bool has_colour(const GdkPixbuf *picture, FrColour colour) {
  for (ptrdiff_t y = 0; y < gdk_pixbuf_get_height(picture) * 9 / 10; y++) {
    const uint8_t *pixel = gdk_pixbuf_read_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture);
    for (int x = 0; x < gdk_pixbuf_get_width(picture); x++) {
      if (ABS(pixel[0] - (int)(colour >> 16)) + ABS(pixel[1] - (int)(colour >> 8 & 0xFF)) +
              ABS(pixel[2] - (int)(colour & 0xFF)) <
          24)
        return true;
      pixel += gdk_pixbuf_get_n_channels(picture);
    }
  }
  return false;
}

static bool shows_path(const char *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file(file, &error);
  g_assert_no_error(error);
  g_assert_true(has_colour(picture, fr_theme_get(false, false)->start));
  return has_colour(picture, fr_theme_get(false, false)->path);
}

static void test_views_show_the_path(void) {
  g_free(fr_shell_output("for kind in png svg pdf; do " SOLVE_MAZE " --export view.$kind; done && "
                         "pdftoppm -png -singlefile view.pdf page"));
  g_assert_true(shows_path("view.png"));
  g_assert_true(shows_path("view.svg"));
  g_assert_true(shows_path("page.png"));
}

static void test_handout_is_blank_then_solved(void) {
  g_autofree char *text = fr_shell_output(
      "cp \"$SOURCE/data/examples/five-by-four.txt\" '<b>A & B.txt' && "
      "frontier-cli maze '<b>A & B.txt' --export handout.pdf --export-as handout >/dev/null && "
      "pdftoppm -png -r 40 handout.pdf handout && pdftotext handout.pdf -");
  g_assert_nonnull(strstr(text, "<b>A & B.txt: solution"));
  g_assert_false(shows_path("handout-1.png"));
  g_assert_true(shows_path("handout-2.png"));
}

static void test_sheet_has_every_board(void) {
  g_autofree char *sevens =
      fr_shell_output(SOLVE_PUZZLE " --export sheet.pdf --export-as sheet >/dev/null && "
                                   "pdftotext sheet.pdf - | tr -cd 7");
  /* Six moves make seven boards, each with a tile 7. */
  g_assert_cmpuint(strlen(sevens), >=, 7);
}

/* gdk-pixbuf has no newer way to read an animation. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static void test_animation_goes_from_blank_to_solved(void) {
  g_free(fr_shell_output(SOLVE_MAZE " --export run.gif"));
  g_autoptr(GdkPixbufAnimation) animation = gdk_pixbuf_animation_new_from_file("run.gif", NULL);
  g_assert_false(gdk_pixbuf_animation_is_static_image(animation));
  g_assert_false(has_colour(gdk_pixbuf_animation_get_static_image(animation),
                            fr_theme_get(false, false)->path));

  bool path_appears = false;
  GTimeVal time = {1, 0};
  g_autoptr(GdkPixbufAnimationIter) frames = gdk_pixbuf_animation_get_iter(animation, &time);
  for (; !path_appears && time.tv_sec < 30; time.tv_sec++) {
    gdk_pixbuf_animation_iter_advance(frames, &time);
    path_appears =
        has_colour(gdk_pixbuf_animation_iter_get_pixbuf(frames), fr_theme_get(false, false)->path);
  }
  g_assert_true(path_appears);
}
G_GNUC_END_IGNORE_DEPRECATIONS

static void test_trace_is_the_search_done_by_hand(void) {
  g_autofree char *csv = fr_shell_output("frontier-cli maze - --algorithm astar --trace trace.csv "
                                         "<<<'RSRG' >/dev/null; cat trace.csv");
  g_assert_cmpstr(csv, ==,
                  "step,node,parent,move,direction,g,h,f,fate,fate_step,x,y\n"
                  "0,1,,,forward,0,2,2,expanded,1,1,0\n"
                  "1,2,1,R,forward,1,1,2,expanded,2,2,0\n"
                  "1,3,1,L,forward,1,3,4,open,,0,0\n"
                  "2,4,2,R,forward,2,0,2,expanded,3,3,0\n");
}

static void test_cancelling_keeps_the_old_file(void) {
  g_autoptr(FrMaze) maze = fr_maze_new(5, 5, FR_CELL_ROAD, NULL);
  g_autoptr(FrProblem) problem = fr_problem_new_maze(maze);
  g_autoptr(GFile) file = g_file_new_for_path("old.png");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_assert_true(g_file_set_contents("old.png", "old", -1, NULL));
  g_cancellable_cancel(cancellable);
  g_assert_false(fr_export_save(&(FrExport){FR_EXPORT_VIEW, {problem}}, file,
                                &(FrMonitor){cancellable}, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_autofree char *kept = fr_shell_output("cat old.png");
  g_assert_cmpstr(kept, ==, "old");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/views-show-the-path", test_views_show_the_path);
  g_test_add_func("/export/handout-is-blank-then-solved", test_handout_is_blank_then_solved);
  g_test_add_func("/export/sheet-has-every-board", test_sheet_has_every_board);
  g_test_add_func("/export/animation-goes-from-blank-to-solved",
                  test_animation_goes_from_blank_to_solved);
  g_test_add_func("/export/trace-is-the-search-done-by-hand",
                  test_trace_is_the_search_done_by_hand);
  g_test_add_func("/export/cancelling-keeps-the-old-file", test_cancelling_keeps_the_old_file);
  return fr_shell_run_tests();
}
