#include "inspect/watch.h"
#include "maze/oracle.h"
#include "ui/driver.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/row-list.h"
#include "ui/maze/maze-page.h"
#include "ui/settings.h"
#include "ui/widgets/canvas.h"

static FrPage *page;

static FrMoment get_moment(void) {
  return fr_playback_get_moment(fr_page_get_playback(page));
}

static void show_example(FrWindow *window) {
  fr_driver_click("Maze");
  page = fr_window_get_page(window);
  fr_maze_document_start_from(fr_maze_page_get_document(FR_MAZE_PAGE(page)),
                              parse_maze(EXAMPLE_MAZE));
}

static void solve_and_rewind(void) {
  fr_driver_click("Solve");
  fr_driver_wait_until(get_moment().result);
  fr_playback_set_track(fr_page_get_playback(page), FR_TRACK_SEARCH);
  fr_playback_seek(fr_page_get_playback(page), 0);
}

static void click_row(const char *heading, uint32_t index) {
  GtkWidget *list = fr_driver_find(heading);
  fr_driver_click_at(list, 100, fr_row_list_locate(FR_ROW_LIST(list), index));
}

static bool describes(const char *name, const char *text) {
  g_autofree char *description = fr_driver_dup_description(fr_driver_find(name));
  return strstr(description, text) != NULL;
}

static bool records_view(void) {
  GtkWidget *inspector = gtk_widget_get_ancestor(fr_driver_find("Steps"), FR_TYPE_INSPECTOR);
  cairo_surface_t *surface = fr_inspector_record_view(FR_INSPECTOR(inspector));
  cairo_rectangle_t box;
  const bool recorded = surface && cairo_recording_surface_get_extents(surface, &box) &&
                        box.width > 0 && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
  cairo_surface_destroy(surface);
  return recorded;
}

static void test_steps_and_lists(FrWindow *window) {
  show_example(window);
  solve_and_rewind();
  click_row("Expansion", 3);
  fr_driver_press("Up");
  g_assert_cmpuint(get_moment().step, ==, 2);
  g_assert_true(describes("Expansion", "2: (1, 3), g 1, h 6, f 7"));
  g_assert_false(records_view());

  fr_driver_click("Lists");
  g_assert_true(fr_driver_shows("Expanded (1, 3), with the lowest f (7)"));
  g_assert_true(describes("Open (2)", "(2, 3)"));
  click_row("Open (2)", 1);
  g_assert_true(fr_driver_shows("Selected (0, 2)"));
  g_settings_set_boolean(fr_settings_get(), "origin-bottom-left", TRUE);
  fr_driver_wait_until(fr_driver_shows("Selected (0, 1)"));
}

static void test_homework_and_jumps(FrWindow *window) {
  show_example(window);
  fr_driver_choose("Ties", "Oldest");
  solve_and_rewind();
  click_row("Expansion", 2);
  g_assert_true(describes("Expansion", "2: (0, 2)"));

  fr_driver_choose("Algorithm", "Breadth-first");
  solve_and_rewind();
  fr_driver_click("Jump");
  fr_driver_click("Layer: next");
  fr_driver_click("Layer: next");
  g_assert_true(describes("Expansion", "4: (2, 3), g 2"));
  fr_driver_click("Solution found: next");
  g_assert_true(describes("Expansion", "(4, 0), g 7"));
  fr_driver_press("Escape");
}

static void test_tree(FrWindow *window) {
  page = fr_window_get_page(window);
  fr_driver_click("Tree");
  fr_driver_click("Solve");
  fr_driver_click("Run A* Instead");
  fr_playback_seek(fr_page_get_playback(page), 0);
  fr_driver_click("Enlarge the Tree");
  g_assert_null(fr_driver_peek(NULL, "Edit Board"));
  fr_playback_set_track(fr_page_get_playback(page), FR_TRACK_SEARCH);
  fr_playback_seek(fr_page_get_playback(page), 0);

  GtkWidget *canvas = fr_driver_find("Search tree");
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(canvas));
  fr_driver_click_at(canvas, camera.width / 2, camera.height / 2);
  g_assert_true(fr_driver_shows("Selected the start"));
  fr_driver_click("Lists");
  g_assert_true(records_view());

  fr_driver_click("Scramble");
  g_assert_null(fr_driver_peek(NULL, "Search tree"));
}

static void test_race(FrWindow *window) {
  show_example(window);
  fr_driver_click("Compare");
  fr_driver_click("Add a Solver");
  fr_driver_click("Race");
  fr_driver_find("Save CSV…");
  g_assert_true(describes("Table of figures", "Optimal; Optimal; Not proven\nLength: 7; 7; 7"));
  g_assert_true(records_view());
  g_autofree char *remembered = g_settings_get_string(fr_settings_get(), "maze-algorithm");
  g_assert_cmpstr(remembered, ==, "astar");

  fr_driver_click("Solve");
  g_assert_null(fr_driver_peek(NULL, "Table of figures"));
}

static void test_race_takes_ties(FrWindow *window) {
  show_example(window);
  fr_driver_choose("Ties", "Oldest");
  solve_and_rewind();
  g_autofree char *row = g_strdup_printf("Expanded: %d;", (int)get_moment().result->expanded);
  fr_driver_click("Compare");
  fr_driver_click("Race");
  fr_driver_find("Save CSV…");
  g_assert_true(describes("Table of figures", row));
}

static void test_escape_stops_race(FrWindow *window) {
  g_action_group_activate_action(G_ACTION_GROUP(window), "example",
                                 g_variant_new_string("hardest-4x4"));
  fr_driver_wait_until(fr_driver_shows("At least"));
  fr_driver_click("Compare");
  fr_driver_click("Race");
  fr_driver_press("Escape");
  fr_driver_find("Save CSV…");
  g_assert_true(describes("Table of figures", "Stopped; Stopped"));
}

static void test_study(FrWindow *window) {
  fr_driver_click("Compare");
  fr_driver_click("Study");
  fr_driver_wait_until(describes("Table of figures", "\n2: 6; 6\n"));
  g_assert_true(records_view());
  fr_driver_click("Close the Comparison");
  fr_driver_find("Edit Board");

  /* The window must be able to go while one is running. */
  fr_driver_click("Study");
}

int main(int argc, char **argv) {
  fr_driver_init(&argc, &argv);
  fr_driver_add("/inspector/steps-and-lists", test_steps_and_lists);
  fr_driver_add("/inspector/homework-and-jumps", test_homework_and_jumps);
  fr_driver_add("/inspector/tree", test_tree);
  fr_driver_add("/inspector/race", test_race);
  fr_driver_add("/inspector/race-takes-ties", test_race_takes_ties);
  fr_driver_add("/inspector/escape-stops-race", test_escape_stops_race);
  fr_driver_add("/inspector/study", test_study);
  return fr_driver_run();
}
