#include "maze/oracle.h"
#include "run/maze/cell-report.h"
#include "ui/driver.h"
#include "ui/maze/maze-page.h"

#define FIELD "SRRRRRR/RRRRRRR/RRRRRRR/RRRRRRR/RRRRRRG"

static FrMazePage *page;

static const FrMaze *get_maze(void) {
  return fr_maze_document_get_maze(fr_maze_page_get_document(page));
}

static void show_maze(FrWindow *window, const char *rows) {
  fr_driver_click("Maze");
  page = FR_MAZE_PAGE(fr_window_get_page(window));
  fr_maze_document_start_from(fr_maze_page_get_document(page), parse_maze(rows));
}

static bool maze_is(const char *rows) {
  g_autoptr(FrMaze) expected = parse_maze(rows);
  return fr_maze_equal(get_maze(), expected);
}

/* Whole numbers are the middles of cells. */
static FrSpot locate(double x, double y) {
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(fr_maze_page_get_canvas(page)));
  return fr_camera_to_view(&camera, x + 0.5, y + 0.5);
}

static void click(double x, double y) {
  fr_driver_click_at(fr_driver_find("Maze canvas"), locate(x, y).x, locate(x, y).y);
}

static void hover(double x, double y) {
  fr_driver_hover(fr_driver_find("Maze canvas"), locate(x, y).x, locate(x, y).y);
}

static void drag(double x, double y, double to_x, double to_y) {
  fr_driver_drag(fr_driver_find("Maze canvas"), locate(x, y).x, locate(x, y).y,
                 locate(to_x, to_y).x, locate(to_x, to_y).y);
}

static FrPoint find_focus(void) {
  const FrMoment moment = fr_playback_get_moment(fr_page_get_playback(FR_PAGE(page)));
  return fr_maze_moment_focus(&moment);
}

static void solve_with(const char *algorithm, const char *expected) {
  fr_driver_choose("Algorithm", algorithm);
  fr_driver_click("Solve");
  fr_driver_wait_until(fr_driver_shows(expected));
}

static void test_draw_and_solve(FrWindow *window) {
  show_maze(window, FIELD);
  drag(2, 0, 2, 3);
  drag(4, 4, 4, 1);
  g_assert_true(maze_is("SR#RRRR/RR#R#RR/RR#R#RR/RR#R#RR/RRRR#RG"));
  fr_driver_click("Solve");
  fr_driver_wait_until(fr_driver_shows("18 steps, proven shortest"));
  fr_driver_click("Go to the end");
  hover(1, 4);
  g_assert_true(fr_driver_shows("(1, 4) · closed · g 5 · h 5 · f 10"));
  fr_driver_xdotool("click --repeat 2 --delay 20 1");
  g_assert_true(fr_point_equal(find_focus(), (FrPoint){1, 4}));
  g_assert_cmpuint(fr_playback_get_moment(fr_page_get_playback(FR_PAGE(page))).selected, ==, 0);

  drag(6, 4, 5, 0);
  g_assert_false(fr_driver_shows("proven shortest"));
  drag(0, 0, 2, 4);
  g_assert_true(maze_is("RR#RRGR/RR#R#RR/RR#R#RR/RR#R#RR/RRSR#RR"));
  fr_driver_press("ctrl+z ctrl+z ctrl+z");
  g_assert_true(maze_is("SR#RRRR/RR#RRRR/RR#RRRR/RR#RRRR/RRRRRRG"));
  fr_driver_click("Redo");
  g_assert_true(maze_is("SR#RRRR/RR#R#RR/RR#R#RR/RR#R#RR/RRRR#RG"));
}

static void test_painting_tools(FrWindow *window) {
  show_maze(window, FIELD);
  fr_driver_click("Box");
  drag(1, 1, 4, 3);
  g_assert_true(maze_is("SRRRRRR/R####RR/R#RR#RR/R####RR/RRRRRRG"));
  fr_driver_click("Fill");
  click(2, 2);
  fr_driver_click("Line");
  drag(6, 0, 6, 2);
  g_assert_true(maze_is("SRRRRR#/R####R#/R####R#/R####RR/RRRRRRG"));
  fr_driver_click("Terrain");
  drag(0, 4, 2, 4);
  fr_driver_click("Erase");
  drag(1, 2, 4, 2);
  g_assert_true(maze_is("SRRRRR#/R####R#/RRRRRR#/R####RR/555RRRG"));

  fr_driver_click("Wall");
  hover(6, 0);
  fr_driver_xdotool("click 3");
  fr_driver_click_at(fr_driver_find("Brush size"), 10, 10);
  fr_driver_press("ctrl+a 3 Return");
  click(5, 3);
  g_assert_true(maze_is("SRRRRRR/R####R#/RRRR###/R######/555R##G"));
}

static void test_thin_walls(FrWindow *window) {
  show_maze(window, FIELD);
  fr_driver_click("Thin Wall");
  drag(2.5, -0.4, 2.5, 3.5);
  g_assert_cmpfloat(find_shortest_cost(get_maze()), ==, 10);
  click(2.45, 4);
  g_assert_cmpfloat(find_shortest_cost(get_maze()), <, 0);
  fr_driver_click("Solve");
  fr_driver_wait_until(fr_driver_shows("There is no way through"));
  fr_driver_click("Go to the end");
  fr_driver_wait_until(fr_maze_canvas_get_view(fr_maze_page_get_canvas(page)).reachable);
  g_assert_cmpuint(fr_maze_canvas_get_view(fr_maze_page_get_canvas(page)).reachable->n_cells, ==,
                   15);
}

static void test_endpoints_and_selection(FrWindow *window) {
  show_maze(window, "S#3RRRR/RR#RRRR/RRRRRRR/RRRRRRG");
  fr_driver_click("Start");
  click(0, 3);
  fr_driver_click("Goal");
  click(6, 0);
  click(6, 3);
  g_assert_true(maze_is("R#3RRRG/RR#RRRR/RRRRRRR/SRRRRRR"));

  fr_driver_click("Select");
  drag(1, 0, 2, 1);
  drag(1, 0, 4, 2);
  g_assert_true(maze_is("RRRRRRG/RRRRRRR/RRRR#3R/SRRRR#R"));
  fr_driver_press("ctrl+c");
  hover(0, 0);
  fr_driver_press("ctrl+v");
  fr_driver_wait_until(maze_is("#3RRRRG/R#RRRRR/RRRR#3R/SRRRR#R"));
  fr_driver_press("h");
  g_assert_true(maze_is("3#RRRRG/#RRRRRR/RRRR#3R/SRRRR#R"));
  fr_driver_press("Delete Escape ctrl+bracketright");
  g_assert_true(maze_is("SRRR/RRRR/RRRR/RRRR/R#RR/#3RR/RRRG"));
}

static void test_keyboard_alone(FrWindow *window) {
  show_maze(window, FIELD);
  fr_driver_press("w Right Return");
  fr_driver_xdotool("key l Right Right keydown shift key Down Down Down keyup shift");
  fr_driver_press("Up BackSpace s Left Return");
  g_assert_true(maze_is("R#R#RRR/RRR#RRR/RRSRRRR/RRR#RRR/RRRRRRG"));
  fr_driver_press("ctrl+Return");
  fr_driver_wait_until(fr_driver_shows("6 steps, proven shortest"));
}

static void test_live_path(FrWindow *window) {
  show_maze(window, FIELD);
  fr_driver_press("ctrl+l");
  fr_driver_wait_until(fr_driver_shows("10 steps"));
  hover(6, 4);
  fr_driver_xdotool("mousedown 1");
  hover(3, 1);
  fr_driver_wait_until(fr_driver_shows("4 steps"));
  fr_driver_xdotool("mouseup 1");
}

static void test_zoom_keeps_the_cell_under_the_pointer(FrWindow *window) {
  show_maze(window, FIELD);
  fr_driver_click("7 × 5");
  fr_driver_click_at(fr_driver_find("Columns"), 10, 10);
  fr_driver_press("ctrl+a 9 9 Tab ctrl+a 7 7 Tab");
  fr_driver_click("Resize");
  g_assert_cmpuint(fr_maze_count_cells(get_maze()), ==, 7623);
  const FrSpot before = locate(60, 30);
  const double cell = locate(61, 30).x - before.x;
  hover(60, 30);
  fr_driver_xdotool("click --repeat 4 --delay 5 4");
  g_assert_cmpfloat(locate(61, 30).x - locate(60, 30).x, >, 2 * cell);
  g_assert_cmpfloat_with_epsilon(locate(60, 30).x, before.x, 3);

  fr_driver_click("Inspect");
  drag(60, 30, 55, 30);
  g_assert_cmpfloat_with_epsilon(locate(65, 30).x, before.x, 4);
  fr_driver_press("0");
  g_assert_cmpfloat(locate(60, 30).x, ==, before.x);
}

static void test_abandoned_size(FrWindow *window) {
  show_maze(window, FIELD);
  fr_driver_click("7 × 5");
  fr_driver_click_at(fr_driver_find("Columns"), 10, 10);
  fr_driver_press("ctrl+a 9 9 Tab Escape");
  g_assert_false(fr_driver_shows("99 × 5"));
  fr_driver_press("ctrl+n");
  fr_driver_wait_until(maze_is("RRRRRRG/RRRRRRR/RRRRRRR/RRRRRRR/SRRRRRR"));
}

static void test_enter_takes_size(FrWindow *window) {
  show_maze(window, FIELD);
  fr_driver_click("7 × 5");
  fr_driver_click_at(fr_driver_find("Columns"), 10, 10);
  fr_driver_press("ctrl+a 2 1 Tab ctrl+a 1 5 Return");
  fr_driver_wait_until(get_maze()->width == 21);
  g_assert_cmpint(get_maze()->height, ==, 15);
  g_assert_null(fr_driver_peek(NULL, "Resize"));
}

static void test_generate(FrWindow *window) {
  fr_driver_click("Maze");
  page = FR_MAZE_PAGE(fr_window_get_page(window));
  fr_driver_choose("Generator", "Prim");
  fr_driver_click("Seed");
  fr_driver_press("ctrl+a 7 Return");
  g_autoptr(FrMaze) expected = generate_maze("prim", 41, 33, FR_WALLS_BLOCKS, 25, 7);
  fr_driver_wait_until(fr_maze_equal(get_maze(), expected));
  fr_driver_click("Go to the start");
  g_assert_true(fr_driver_shows("Step 0 of"));
  g_assert_true(fr_maze_equal(get_maze(), expected));
}

static void test_agents(FrWindow *window) {
  show_maze(window, "RRRRRRR/SRRRRRG/RRRRRRR");
  solve_with("D* Lite", "Reached the goal in 6 steps");
  g_assert_false(fr_maze_canvas_get_view(fr_maze_page_get_canvas(page)).sees_through_fog);
  fr_driver_press("less period w");
  g_assert_true(fr_maze_canvas_get_view(fr_maze_page_get_canvas(page)).sees_through_fog);
  click(4, 1);
  fr_driver_wait_until(fr_driver_shows("Reached the goal in 8 steps"));
  g_assert_true(fr_driver_shows("Step 1 of"));

  show_maze(window, "RRR#R/SRR#G/RRR#R/RRRRR");
  solve_with("LRTA*", "times the shortest path, 8.");
  fr_driver_click("Until Settled");
  fr_driver_wait_until(fr_driver_shows("No path is shorter than 8."));
}

int main(int argc, char **argv) {
  fr_driver_init(&argc, &argv);
  fr_driver_add("/maze-window/draw-and-solve", test_draw_and_solve);
  fr_driver_add("/maze-window/painting-tools", test_painting_tools);
  fr_driver_add("/maze-window/thin-walls", test_thin_walls);
  fr_driver_add("/maze-window/endpoints-and-selection", test_endpoints_and_selection);
  fr_driver_add("/maze-window/keyboard-alone", test_keyboard_alone);
  fr_driver_add("/maze-window/live-path", test_live_path);
  fr_driver_add("/maze-window/zoom-keeps-the-cell-under-the-pointer",
                test_zoom_keeps_the_cell_under_the_pointer);
  fr_driver_add("/maze-window/abandoned-size", test_abandoned_size);
  fr_driver_add("/maze-window/enter-takes-size", test_enter_takes_size);
  fr_driver_add("/maze-window/generate", test_generate);
  fr_driver_add("/maze-window/agents", test_agents);
  return fr_driver_run();
}
