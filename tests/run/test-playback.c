#include "maze/generators/generators.h"
#include "puzzle/goal.h"
#include "puzzle/scramble.h"
#include "render/scene.h"
#include "run/maze/replanner.h"

#define SIDE 160
#define FRAME_SECONDS (1.0 / 60)

static FrProblem *new_puzzle(int32_t side, uint32_t steps, uint64_t seed) {
  FrRandom random = fr_random_from_seed(seed);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, side, side);
  g_autoptr(FrBoard) board = fr_scramble(goal, steps, &random);
  return fr_problem_new_puzzle((FrPuzzle){board, goal});
}

static FrProblem *new_maze(int32_t side) {
  const FrMazeRecipe recipe = {fr_generator_nth(0), side, side, .loops = 40, .seed = 5};
  g_autoptr(FrMaze) maze = fr_maze_generate(&recipe, NULL, NULL, NULL);
  return fr_problem_new_maze(maze);
}

static FrRun *start(FrPlayback *playback, FrProblem *problem, const char *algorithm) {
  FrRun *run =
      fr_run_start(&(FrJob){problem, fr_solver_named(problem->domain, algorithm)}, 1 << 26);
  fr_playback_show_run(playback, run);
  return run;
}

static void finish(FrRun *run) {
  while (!fr_run_get_result(run))
    g_main_context_iteration(NULL, TRUE);
}

static GBytes *paint(FrScene *scene, FrPlayback *playback) {
  const FrMoment moment = fr_playback_get_moment(playback);
  const FrCamera camera = fr_scene_fit_camera(moment.problem, SIDE, SIDE);
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  g_autoptr(cairo_t) cr = cairo_create(image);
  fr_scene_paint(scene, cr, &moment, &camera, fr_theme_get(false, false));
  return g_bytes_new(cairo_image_surface_get_data(image), sizeof(FrColour) * SIDE * SIDE);
}

/* One scene sees the run played; others see only a seek to a step, before and after its end. */
static void assert_seeking_equals_playing(FrProblem *problem, const char *algorithm) {
  g_autoptr(FrPlayback) playback = fr_playback_new();
  g_autoptr(FrRun) run = start(playback, problem, algorithm);
  finish(run);
  fr_playback_set_animated(playback, false);
  g_autoptr(FrScene) watcher = fr_scene_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_direct_hash, g_direct_equal);
  for (FrTrack track = 0; track < FR_N_TRACKS; track++) {
    const uint32_t length = fr_playback_get_length(playback, track);
    g_autoptr(GPtrArray) frames = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    uint32_t steps[16];
    fr_playback_set_track(playback, track);
    fr_playback_seek(playback, 0);
    fr_playback_advance(playback, 1);
    fr_playback_set_speed(playback, length / (8 * FRAME_SECONDS));
    for (fr_playback_set_playing(playback, true); fr_playback_is_playing(playback);) {
      fr_playback_advance(playback, FRAME_SECONDS);
      steps[frames->len] = fr_playback_get_moment(playback).step;
      g_ptr_array_add(frames, paint(watcher, playback));
    }
    for (guint i = frames->len; i-- > 0;) {
      fr_playback_seek(playback, steps[i]);
      g_autoptr(FrScene) newcomer = fr_scene_new();
      g_autoptr(GBytes) fresh = paint(newcomer, playback);
      g_autoptr(GBytes) rewound = paint(watcher, playback);
      g_assert_true(g_bytes_equal(fresh, frames->pdata[i]));
      g_assert_true(g_bytes_equal(rewound, frames->pdata[i]));
      g_hash_table_add(seen, GUINT_TO_POINTER(g_bytes_hash(fresh)));
    }
  }
  g_assert_cmpuint(g_hash_table_size(seen), >, 4);
}

static void test_seeking_equals_playing(void) {
  g_autoptr(FrProblem) puzzle = new_puzzle(3, 30, 1);
  g_autoptr(FrProblem) near = new_maze(15);
  g_autoptr(FrProblem) far = new_maze(301);
  const FrAlgorithm *algorithm = NULL;
  for (size_t i = 0; (algorithm = fr_algorithm_nth(FR_DOMAIN_PUZZLE, i)); i++)
    assert_seeking_equals_playing(puzzle, algorithm->name);
  for (size_t i = 0; (algorithm = fr_algorithm_nth(FR_DOMAIN_MAZE, i)); i++)
    assert_seeking_equals_playing(near, algorithm->name);
  assert_seeking_equals_playing(far, "bidirectional");
  assert_seeking_equals_playing(far, "online-dfs");
}

static void test_replay_seeks_anywhere(void) {
  g_autoptr(FrProblem) problem = new_puzzle(14, FR_SCRAMBLE_FULLY_RANDOM, 2);
  g_auto(FrResult) result =
      fr_solve(&(FrJob){problem, fr_solver_named(FR_DOMAIN_PUZZLE, "by-rows")}, NULL);
  g_autoptr(FrReplay) replay = fr_replay_new(problem, result.path);
  FrRandom random = fr_random_from_seed(2);
  for (int i = 0; i < 100; i++) {
    const uint32_t moves = fr_random_below(&random, result.path->length + 1);
    g_autoptr(FrBoard) board = fr_board_copy(problem->puzzle.start);
    fr_board_play(board, result.path->moves, moves);
    const FrReplayState state = fr_replay_seek(replay, moves);
    g_assert_true(fr_board_equal(state.board, board));
    g_assert_cmpfloat(state.h, ==, fr_board_manhattan(board, problem->puzzle.goal));
  }
}

static void test_only_an_untouched_playhead_goes_on(void) {
  g_autoptr(FrProblem) problem = new_maze(21);
  for (int touched = 0; touched < 2; touched++) {
    g_autoptr(FrPlayback) playback = fr_playback_new();
    g_autoptr(FrRun) run = start(playback, problem, "astar");
    if (touched)
      fr_playback_set_playing(playback, true);
    finish(run);
    while (fr_playback_needs_frames(playback))
      fr_playback_advance(playback, FRAME_SECONDS);
    const FrMoment moment = fr_playback_get_moment(playback);
    g_assert_cmpint(moment.track, ==, touched ? FR_TRACK_SEARCH : FR_TRACK_PATH);
    g_assert_cmpuint(moment.step, ==, touched ? moment.result->expanded : moment.path->length);
  }
}

static void test_an_outdated_run_is_never_shown(void) {
  g_autoptr(FrProblem) hard = new_puzzle(5, FR_SCRAMBLE_FULLY_RANDOM, 3);
  g_autoptr(FrPlayback) playback = fr_playback_new();
  g_autoptr(FrRun) run = start(playback, hard, "idastar");
  fr_playback_clear(playback);
  finish(run);
  g_assert_cmpint(fr_run_get_result(run)->limit, ==, FR_LIMIT_CANCELLED);
  g_assert_null(fr_playback_get_moment(playback).problem);
}

static void test_a_wall_makes_an_agent_replan(void) {
  g_autoptr(FrMaze) maze = fr_maze_new(9, 3, FR_CELL_ROAD, NULL);
  maze->start = (FrPoint){0, 1};
  fr_maze_add_goal(maze, (FrPoint){8, 1});
  g_autoptr(FrProblem) problem = fr_problem_new_maze(maze);
  g_autoptr(FrPlayback) playback = fr_playback_new();
  g_autoptr(FrReplanner) replanner = fr_replanner_new(playback);
  g_autoptr(FrRun) first = start(playback, problem, "dstar-lite");
  finish(first);
  g_assert_cmpuint(fr_run_get_result(first)->path->length, ==, 8);

  fr_playback_seek(playback, 3);
  fr_maze_set_cost(maze, (FrPoint){5, 1}, FR_CELL_WALL);
  g_assert_true(fr_replanner_edit_world(replanner, maze));
  while (fr_playback_get_run(playback) == first)
    g_main_context_iteration(NULL, TRUE);
  finish(fr_playback_get_run(playback));
  const FrMoment moment = fr_playback_get_moment(playback);
  g_assert_cmpuint(moment.step, ==, 3);
  g_assert_cmpuint(moment.result->path->length, ==, 10);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/playback/seeking-equals-playing", test_seeking_equals_playing);
  g_test_add_func("/playback/replay-seeks-anywhere", test_replay_seeks_anywhere);
  g_test_add_func("/playback/only-an-untouched-playhead-goes-on",
                  test_only_an_untouched_playhead_goes_on);
  g_test_add_func("/playback/an-outdated-run-is-never-shown", test_an_outdated_run_is_never_shown);
  g_test_add_func("/playback/a-wall-makes-an-agent-replan", test_a_wall_makes_an_agent_replan);
  return g_test_run();
}
