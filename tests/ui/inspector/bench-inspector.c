/* How long a frame takes in each of the inspector's tabs while the timeline of a very large search
 * is played, and while it is dragged at random. "Closed" is the same without the inspector. */
#include "formats/read.h"
#include "ui/driver.h"
#include "ui/maze/maze-page.h"
#include "ui/settings.h"

#include <stdio.h>
#include <time.h>

#define N_FRAMES 90
#define FIELD_SIDE 3200
#define HARD_BOARD "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"

typedef struct {
  FrPlayback *playback;
  GRand *rand; /* NULL to play */
  double began;
  int n_frames;
  double frames[N_FRAMES];
} Sweep;

/* Of this thread alone, so that a busy machine counts for less. */
static double get_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void on_before_paint(GdkFrameClock *clock, Sweep *sweep) {
  const double length = fr_playback_get_length(sweep->playback, FR_TRACK_SEARCH);
  const double fraction =
      sweep->rand ? g_rand_double(sweep->rand) : 0.6 + sweep->n_frames / (4 * 60.0);
  sweep->began = get_milliseconds();
  fr_playback_seek(sweep->playback, (int64_t)(fraction * length));
}

static void on_after_paint(GdkFrameClock *clock, Sweep *sweep) {
  if (sweep->n_frames < N_FRAMES)
    sweep->frames[sweep->n_frames++] = get_milliseconds() - sweep->began;
}

static int compare_doubles(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void sweep_timeline(FrPage *page, GRand *rand) {
  Sweep sweep = {fr_page_get_playback(page), rand};
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(page));
  g_signal_connect(clock, "before-paint", G_CALLBACK(on_before_paint), &sweep);
  g_signal_connect(clock, "after-paint", G_CALLBACK(on_after_paint), &sweep);
  gdk_frame_clock_begin_updating(clock);
  fr_driver_wait_until(sweep.n_frames == N_FRAMES);
  gdk_frame_clock_end_updating(clock);
  g_signal_handlers_disconnect_by_data(clock, &sweep);
  qsort(sweep.frames, N_FRAMES, sizeof(double), compare_doubles);
  printf("  %s: median %4.1f ms, 95%% %4.1f ms", rand ? "dragged" : "played",
         sweep.frames[N_FRAMES / 2], sweep.frames[N_FRAMES * 95 / 100]);
}

static void measure(FrPage *page, const char *name) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  printf("# %-9s", name);
  sweep_timeline(page, NULL);
  sweep_timeline(page, rand);
  putchar('\n');
}

static void measure_tabs(FrPage *page, const char *algorithm) {
  FrPlayback *playback = fr_page_get_playback(page);
  fr_solver_panel_choose(fr_page_get_solver_panel(page),
                         fr_algorithm_find(fr_page_get_domain(page), algorithm, NULL),
                         FR_HEURISTIC_DEFAULT);
  fr_page_solve(page);
  fr_driver_wait_until(fr_playback_get_moment(playback).result);
  fr_playback_set_track(playback, FR_TRACK_SEARCH);
  const FrMoment moment = fr_playback_get_moment(playback);
  printf("# %" G_GUINT64_FORMAT " expansions, %u of them exact\n", moment.result->expanded,
         fr_trace_count_exact_steps(moment.job->trace));

  static const char *const tabs[] = {"Steps", "Lists", "Tree", "Enlarge the Tree"};
  for (size_t i = 0; i < G_N_ELEMENTS(tabs); i++) {
    fr_driver_click(tabs[i]);
    measure(page, i + 1 < G_N_ELEMENTS(tabs) ? tabs[i] : "Enlarged");
  }
  fr_driver_click("Put the Tree Back");
  g_object_set(page, "show-inspector", FALSE, NULL);
  measure(page, "Closed");
}

static void bench_maze(FrWindow *window) {
  FrPage *page = fr_window_show_page(window, FR_DOMAIN_MAZE);
  FrMaze *maze = fr_maze_new(FIELD_SIDE, FIELD_SIDE, FR_CELL_ROAD, NULL);
  maze->start = (FrPoint){0, 0};
  fr_maze_add_goal(maze, (FrPoint){FIELD_SIDE - 1, FIELD_SIDE - 1});
  fr_maze_document_start_from(fr_maze_page_get_document(FR_MAZE_PAGE(page)), maze);
  measure_tabs(page, "dijkstra");
}

static void measure_hard_board(FrWindow *window, const char *algorithm) {
  FrPage *page = fr_window_get_page(window);
  g_autoptr(FrContents) contents = fr_read_text(HARD_BOARD, NULL, NULL);
  FR_PAGE_GET_CLASS(page)->load(page, contents);
  g_settings_set_uint(fr_settings_get(), "time-limit", 8);
  measure_tabs(page, algorithm);
}

static void bench_wide_tree(FrWindow *window) {
  measure_hard_board(window, "astar");
}

static void bench_deep_tree(FrWindow *window) {
  measure_hard_board(window, "dfs");
}

int main(int argc, char **argv) {
  fr_driver_init(&argc, &argv);
  fr_driver_add("/inspector/maze", bench_maze);
  fr_driver_add("/inspector/wide-tree", bench_wide_tree);
  fr_driver_add("/inspector/deep-tree", bench_deep_tree);
  return fr_driver_run();
}
