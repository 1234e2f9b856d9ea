/* Races on mazes, with their pictures, and studies on boards. */
#include "bench/mazes/sizes.h"
#include "puzzle/goal.h"
#include "render/compare/race-painter.h"
#include "run/compare/study.h"

enum {
  N_FRAMES = 100,
  WIDTH = 900,
  HEIGHT = 600,
};

static FrRace *time_race(int32_t side) {
  static const char *const names[FR_RACE_MAX_SOLVERS] = {"astar", "dijkstra", "greedy", "bfs"};
  FrSolver solvers[FR_RACE_MAX_SOLVERS];
  for (size_t i = 0; i < FR_RACE_MAX_SOLVERS; i++)
    solvers[i] = fr_solver_named(FR_DOMAIN_MAZE, names[i]);
  g_autoptr(FrMaze) maze = make_maze("obstacles", side);
  g_autoptr(FrProblem) problem = fr_problem_new_maze(maze);
  const Gauge gauge = start_gauge();
  FrRace *race = fr_race_start(problem, solvers, FR_RACE_MAX_SOLVERS);
  while (fr_race_is_running(race))
    g_main_context_iteration(NULL, TRUE);
  print_gauge(gauge);
  return race;
}

static void time_playing(FrRace *race) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  const Gauge gauge = start_gauge();
  FrRacePainter *painter = fr_race_painter_new(race);
  for (uint64_t frame = 1; frame <= N_FRAMES; frame++)
    fr_race_paint(painter, cr, (uint32_t)(fr_race_get_length(race) * frame / N_FRAMES), WIDTH,
                  HEIGHT, fr_theme_get(false, false));
  print_gauge(gauge);
  fr_race_painter_free(painter);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void time_study(uint32_t side, uint32_t n_boards) {
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, side, side);
  FrSolver solvers[] = {fr_solver_named(FR_DOMAIN_PUZZLE, "astar"),
                        fr_solver_named(FR_DOMAIN_PUZZLE, "idastar")};
  g_autoptr(FrStudy) study =
      fr_study_new(&(FrStudyPlan){goal, solvers, G_N_ELEMENTS(solvers), 2, 24, 2, n_boards, 1});
  const Gauge gauge = start_gauge();
  fr_study_run(study, NULL, NULL, NULL);
  print_gauge(gauge);
}

void time_comparisons(void) {
  g_print("Milliseconds and MiB for a race of four, and for %d frames that play it\n", N_FRAMES);
  for (size_t i = 0; i < N_SIDES; i++) {
    g_print("side %4d", sides[i]);
    g_autoptr(FrRace) race = time_race(sides[i]);
    time_playing(race);
    g_print("\n");
  }
  g_print("The same for a study of two to depth 24, with 100 and 1,000 boards at each depth\n");
  for (uint32_t side = 3; side <= 5; side++) {
    g_print("side %4u", side);
    time_study(side, 100);
    time_study(side, 1000);
    g_print("\n");
  }
}
