/* How long the real window takes over its frames, and how long it ever keeps the user waiting. A
 * frame's time runs from the change that causes it to the end of its painting. */
#include "bench/window/times.h"
#include "maze/generators/generators.h"
#include "puzzle/goal.h"
#include "puzzle/scramble.h"
#include "support/shell.h"
#include "ui/driver.h"
#include "ui/maze/maze-page.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

#define N_FRAMES 300
#define FRAME_MILLISECONDS 16

typedef struct Bench Bench;
struct Bench {
  FrWindow *window;
  FrPage *page;
  FrPlayback *playback;
  GRand *rand;

  void (*change)(Bench *bench);
  int64_t frame_start;
  GArray *times; /* double, in milliseconds */

  int64_t last_beat, longest_stall;
  guint pulse;
};

static double milliseconds_since(int64_t start) {
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static void on_frame_start(Bench *bench) {
  bench->frame_start = g_get_monotonic_time();
  if (bench->change)
    bench->change(bench);
}

static void on_frame_end(Bench *bench) {
  const double time = milliseconds_since(bench->frame_start);
  g_array_append_val(bench->times, time);
}

static void time_frames(Bench *bench, const char *name, void (*change)(Bench *bench)) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(bench->window));
  g_array_set_size(bench->times, 0);
  bench->change = change;
  gdk_frame_clock_begin_updating(clock);
  fr_driver_wait_until(bench->times->len >= N_FRAMES);
  gdk_frame_clock_end_updating(clock);
  bench->change = NULL;

  double *times = (double *)bench->times->data;
  sort_times(times, bench->times->len);
  guint in_time = 0;
  while (in_time < N_FRAMES && times[in_time] <= FRAME_MILLISECONDS)
    in_time++;
  printf("%-34s median %5.1f ms, 99th percentile %5.1f ms, %5.1f%% within 16 ms\n", name,
         times[N_FRAMES / 2], times[N_FRAMES * 99 / 100 - 1], 100.0 * in_time / N_FRAMES);
}

static gboolean beat(void *data) {
  Bench *bench = data;
  bench->longest_stall = MAX(bench->longest_stall, g_get_monotonic_time() - bench->last_beat);
  bench->last_beat = g_get_monotonic_time();
  return G_SOURCE_CONTINUE;
}

static void watch_for_stalls(Bench *bench) {
  bench->longest_stall = 0;
  bench->last_beat = g_get_monotonic_time();
  bench->pulse = g_timeout_add_full(G_PRIORITY_HIGH, 1, beat, bench, NULL);
}

static void rest(int milliseconds) {
  const int64_t start = g_get_monotonic_time();
  fr_driver_wait_until(milliseconds_since(start) > milliseconds);
}

static void report_stalls(Bench *bench, const char *name) {
  rest(300);
  g_source_remove(bench->pulse);
  printf("%-34s longest stall %.0f ms\n", name, (double)bench->longest_stall / 1000);
}

static FrMoment get_moment(const Bench *bench) {
  return fr_playback_get_moment(bench->playback);
}

static void choose(Bench *bench, const char *algorithm) {
  fr_solver_panel_choose(fr_page_get_solver_panel(bench->page),
                         fr_algorithm_find(fr_page_get_domain(bench->page), algorithm, NULL),
                         FR_HEURISTIC_DEFAULT);
  rest(300);
}

static void solve(Bench *bench, const char *algorithm, const char *name) {
  choose(bench, algorithm);
  watch_for_stalls(bench);
  const int64_t start = g_get_monotonic_time();
  fr_page_solve(bench->page);
  fr_driver_wait_until(fr_trace_count_steps(get_moment(bench).job->trace) > 0 ||
                       get_moment(bench).result);
  const double first_state = milliseconds_since(start);
  fr_driver_wait_until(get_moment(bench).result);
  printf("%-34s first state after %.0f ms, answer after %.0f ms\n", name, first_state,
         milliseconds_since(start));
  report_stalls(bench, name);
}

static void time_stopping(Bench *bench, const char *algorithm) {
  choose(bench, algorithm);
  fr_page_solve(bench->page);
  rest(1500);
  g_assert_null(get_moment(bench).result);
  const int64_t start = g_get_monotonic_time();
  fr_page_stop(bench->page);
  fr_driver_wait_until(get_moment(bench).result);
  printf("%-34s stopped within %.0f ms\n", algorithm, milliseconds_since(start));
}

static void play(Bench *bench) {
  if (!fr_playback_is_playing(bench->playback))
    fr_playback_set_playing(bench->playback, true);
}

static void scrub(Bench *bench) {
  const uint32_t length = fr_playback_get_length(bench->playback, get_moment(bench).track);
  fr_playback_seek(bench->playback, g_rand_int_range(bench->rand, 0, (int32_t)length + 1));
}

static FrCanvas *get_canvas(const Bench *bench) {
  return FR_CANVAS(FR_IS_MAZE_PAGE(bench->page)
                       ? GTK_WIDGET(fr_maze_page_get_canvas(FR_MAZE_PAGE(bench->page)))
                       : fr_driver_find("Board"));
}

static void zoom(Bench *bench) {
  gtk_widget_activate_action(GTK_WIDGET(get_canvas(bench)),
                             bench->times->len / 12 % 2 ? "canvas.zoom-out" : "canvas.zoom-in",
                             NULL);
}

static void pan(Bench *bench) {
  FrCamera camera = fr_canvas_get_camera(get_canvas(bench));
  if (bench->times->len == 0)
    fr_camera_zoom(&camera, 3 * camera.scale, (FrSpot){camera.width / 2, camera.height / 2});
  camera.x += 20 * cos(bench->times->len / 20.0);
  camera.y += 20 * sin(bench->times->len / 20.0);
  fr_canvas_set_camera(get_canvas(bench), camera);
}

static FrMazeDocument *get_document(const Bench *bench) {
  return fr_maze_page_get_document(FR_MAZE_PAGE(bench->page));
}

static FrPoint circle(const Bench *bench, guint frame) {
  const double half = fr_maze_document_get_maze(get_document(bench))->width / 2.0;
  return (FrPoint){(int32_t)(half * (1 + 0.9 * cos(frame / 30.0))),
                   (int32_t)(half * (1 + 0.9 * sin(frame / 30.0)))};
}

static void paint(Bench *bench) {
  fr_maze_paint_line(fr_maze_document_get_editor(get_document(bench)),
                     circle(bench, bench->times->len), circle(bench, bench->times->len + 1),
                     (FrBrush){FR_PAINT_WALL, 9});
  fr_maze_document_show_stroke(get_document(bench));
}

static void time_views(Bench *bench) {
  static const char *const tabs[] = {"Lists", "Tree", "Steps"};
  for (size_t i = 0; i < G_N_ELEMENTS(tabs); i++) {
    g_autofree char *playing = g_strconcat("playing, with ", tabs[i], NULL);
    g_autofree char *scrubbing = g_strconcat("scrubbing, with ", tabs[i], NULL);
    fr_driver_click(tabs[i]);
    time_frames(bench, playing, play);
    time_frames(bench, scrubbing, scrub);
  }
  time_frames(bench, "zooming", zoom);
  fr_canvas_fit(get_canvas(bench));
  time_frames(bench, "panning", pan);
  fr_canvas_fit(get_canvas(bench));
}

static void begin(Bench *bench, FrWindow *window, FrDomain domain) {
  *bench = (Bench){window, fr_window_show_page(window, domain), .rand = g_rand_new_with_seed(1),
                   .times = g_array_new(FALSE, FALSE, sizeof(double))};
  bench->playback = fr_page_get_playback(bench->page);
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_frame_start), bench);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_frame_end), bench);
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
}

static void end(Bench *bench) {
  g_signal_handlers_disconnect_by_data(gtk_widget_get_frame_clock(GTK_WIDGET(bench->window)),
                                       bench);
  g_rand_free(bench->rand);
  g_array_unref(bench->times);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, end)

static FrMaze *generate(const char *generator, int32_t side) {
  return fr_maze_generate(
      &(FrMazeRecipe){fr_generator_find(generator, NULL), side, side, .seed = 1}, NULL, NULL, NULL);
}

static void time_files(Bench *bench) {
  g_autofree char *picture = g_build_filename(g_get_user_data_dir(), "view.png", NULL);
  watch_for_stalls(bench);
  gtk_widget_activate_action(GTK_WIDGET(bench->window), "win.export-to", "(ss)", "view", picture);
  fr_driver_wait_until(g_file_test(picture, G_FILE_TEST_EXISTS));
  report_stalls(bench, "exporting");

  g_autoptr(FrMaze) maze = generate("backtracker", 4097);
  g_autoptr(GBytes) bytes = fr_format_write(fr_format_native(), (FrSubject){.maze = maze}, NULL);
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "maze.frontier", NULL);
  g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL);
  watch_for_stalls(bench);
  gtk_widget_activate_action(GTK_WIDGET(bench->window), "win.open-file", "s", path);
  fr_driver_wait_until(fr_maze_document_get_maze(get_document(bench))->width == maze->width);
  report_stalls(bench, "loading");

  const uint64_t revision = fr_maze_document_get_maze(get_document(bench))->revision;
  watch_for_stalls(bench);
  gtk_widget_activate_action(GTK_WIDGET(bench->page), "maze.generate", NULL);
  fr_driver_wait_until(fr_maze_document_get_maze(get_document(bench))->revision != revision);
  report_stalls(bench, "generating");
}

static void report_memory(const Bench *bench) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  printf("%" G_GUINT64_FORMAT " expansions, %u of them recorded; peak memory so far %ld MB\n",
         get_moment(bench).result->expanded,
         fr_trace_count_exact_steps(get_moment(bench).job->trace),
         usage.ru_maxrss * 1024 / 1000000);
}

static void bench_maze(FrWindow *window) {
  g_auto(Bench) bench;
  begin(&bench, window, FR_DOMAIN_MAZE);
  fr_maze_document_start_from(get_document(&bench), generate("obstacles", 4096));
  solve(&bench, "dijkstra", "solving");
  fr_playback_set_track(bench.playback, FR_TRACK_SEARCH);
  time_views(&bench);
  report_memory(&bench);

  rest(3000);
  g_array_set_size(bench.times, 0);
  rest(2000);
  printf("paused for 2 s: %u frames\n", bench.times->len);
  time_files(&bench);
  time_frames(&bench, "painting", paint);
}

static void bench_full_trace(FrWindow *window) {
  g_auto(Bench) bench;
  begin(&bench, window, FR_DOMAIN_MAZE);
  fr_maze_document_start_from(get_document(&bench), generate("terrain", 4096));
  solve(&bench, "astar", "solving");
  report_memory(&bench);
}

static guint n_fresh_paths;

static void drag_goal(Bench *bench) {
  const FrMaze *maze = fr_maze_document_get_maze(get_document(bench));
  const FrMazeView shown = fr_maze_canvas_get_view(FR_MAZE_CANVAS(get_canvas(bench)));

  /* For a goal that is walled in, the answer is the region that can be reached. */
  n_fresh_paths +=
      shown.moment.problem
          ? fr_maze_equal(shown.moment.problem->maze, maze)
          : shown.reachable && !fr_region_contains(shown.reachable, fr_maze_goal(maze, 0));
  FrPoint to = circle(bench, bench->times->len);
  while (!fr_maze_editor_move_goal(fr_maze_document_get_editor(get_document(bench)),
                                   fr_maze_goal(maze, 0), to))
    to.x = (to.x + 1) % maze->width;
  fr_maze_document_show_stroke(get_document(bench));
}

static void bench_live_path(FrWindow *window) {
  static const char *const generators[] = {"rooms", "caves", "obstacles", "backtracker", "terrain"};
  g_auto(Bench) bench;
  begin(&bench, window, FR_DOMAIN_MAZE);
  gtk_widget_activate_action(GTK_WIDGET(bench.page), "maze.live-solving", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(generators); i++) {
    fr_maze_document_start_from(get_document(&bench), generate(generators[i], 1024));
    rest(300);
    n_fresh_paths = 0;
    time_frames(&bench, generators[i], drag_goal);
    printf("%-34s the path was ready for %.0f%% of frames\n", "", 100.0 * n_fresh_paths / N_FRAMES);
  }
}

/* Takes the board. */
static void load_board(Bench *bench, FrBoard *board) {
  g_autoptr(FrBoard) owned = board;
  FR_PAGE_GET_CLASS(bench->page)->load(bench->page, &(FrContents){.board = owned});
}

static FrBoard *scramble(int32_t side) {
  FrRandom random = fr_random_from_seed(1);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, side, side);
  return fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
}

/* The cache is empty. */
static void bench_tables(FrWindow *window) {
  static const FrTile hardest[] = {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1};
  g_auto(Bench) bench;
  begin(&bench, window, FR_DOMAIN_PUZZLE);
  load_board(&bench, scramble(4));
  solve(&bench, "auto", "solving a random 4×4");
  load_board(&bench, fr_board_new(4, 4, hardest));
  solve(&bench, "auto", "building large tables");

  load_board(&bench, scramble(5));
  static const char *const algorithms[] = {"auto", "astar", "idastar", "bfs"};
  for (size_t i = 0; i < G_N_ELEMENTS(algorithms); i++)
    time_stopping(&bench, algorithms[i]);
}

static void bench_board(FrWindow *window) {
  g_auto(Bench) bench;
  begin(&bench, window, FR_DOMAIN_PUZZLE);
  load_board(&bench, scramble(100));
  solve(&bench, "by-rows", "solving");
  printf("%u moves\n", get_moment(&bench).path->length);
  fr_playback_set_track(bench.playback, FR_TRACK_PATH);
  time_views(&bench);
}

int main(int argc, char **argv) {
  g_autofree char *cache = g_dir_make_tmp("frontier-XXXXXX", NULL);
  g_setenv("XDG_CACHE_HOME", cache, TRUE);
  fr_driver_init(&argc, &argv);
  fr_driver_add("/window/maze-4096", bench_maze);
  fr_driver_add("/window/full-trace", bench_full_trace);
  fr_driver_add("/window/live-path-1024", bench_live_path);
  fr_driver_add("/window/board-100", bench_board);
  fr_driver_add("/window/tables", bench_tables);
  const int status = fr_driver_run();
  g_free(fr_shell_output("rm -r '%s'", cache));
  return status;
}
