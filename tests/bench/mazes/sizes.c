/* Times the generators and the solvers from a usual size up to the largest.
 *
 *   bench-maze-sizes [SECTION]...
 */
#include "bench/mazes/clock.h"
#include "maze/oracle.h"
#include "search/solving.h"

#include <math.h>

enum {
  USUAL_SIDE = 317,
  TENFOLD_SIDE = 1001, /* in cells */
  LARGE_SIDE = 4001,
  LIVE_SIDE = 1024,
  N_FRAMES = 200,
  N_ROUNDS = 5,
  PATIENCE_SECONDS = 5,
};

static const char *const landscapes[] = {"backtracker", "kruskal", "caves",
                                         "obstacles",   "terrain", "field"};

/* What a generator makes, or for "field" open ground with a wall across most of it. */
static FrMaze *make_maze(const char *name, int32_t side) {
  if (!g_str_equal(name, "field"))
    return generate_maze(name, side, side, FR_WALLS_BLOCKS, g_str_equal(name, "kruskal") * 50, 1);
  FrMaze *maze = fr_maze_new(side, side, FR_CELL_ROAD, NULL);
  for (int32_t x = 1; x < side; x++)
    fr_maze_set_cost(maze, (FrPoint){x, side - 2}, FR_CELL_WALL);
  maze->start = (FrPoint){side - 1, 0};
  fr_maze_add_goal(maze, (FrPoint){side - 1, side - 1});
  return maze;
}

static void time_generators(void) {
  g_print("Milliseconds at sides of %d and %d, then %d with thin walls\n", TENFOLD_SIDE, LARGE_SIDE,
          LARGE_SIDE);
  for (size_t i = 0; fr_generator_nth(i); i++) {
    g_print("%-19s", fr_generator_nth(i)->name);
    for (int run = 0; run < 3; run++) {
      const int32_t side = run == 0 ? TENFOLD_SIDE : LARGE_SIDE;
      const double started = cpu_seconds();
      fr_maze_free(generate_maze(fr_generator_nth(i)->name, side, side,
                                 run == 2 ? FR_WALLS_THIN : FR_WALLS_BLOCKS, 0, 1));
      g_print(" %8.1f", (cpu_seconds() - started) * 1e3);
    }
    g_print("\n");
  }
}

static void time_solver(const FrAlgorithm *algorithm, const FrMaze *maze) {
  FrSolver solver = default_solver(algorithm);
  solver.limits.seconds = PATIENCE_SECONDS;
  const double started = cpu_seconds();
  g_auto(FrResult) result = solve_maze(maze, solver, NULL);
  const double seconds = cpu_seconds() - started;
  g_print(" | %8.1f ms%c %6.1f ns", seconds * 1e3, result.limit ? '*' : ' ',
          seconds * 1e9 / (double)result.expanded);
}

static void time_solvers(void) {
  static const char *const names[] = {"backtracker", "obstacles", "terrain"};
  g_print("In all and for each step, at sides of %d and %d; * ended at a limit\n", USUAL_SIDE,
          TENFOLD_SIDE);
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(FrMaze) usual = make_maze(names[i], USUAL_SIDE);
    g_autoptr(FrMaze) tenfold = make_maze(names[i], TENFOLD_SIDE);
    const FrAlgorithm *algorithm = NULL;
    for (size_t j = 0; (algorithm = fr_algorithm_nth(FR_DOMAIN_MAZE, j)); j++) {
      if (!can_solve(algorithm, usual))
        continue;
      g_print("%-12s %-15s", names[i], algorithm->name);
      time_solver(algorithm, usual);
      time_solver(algorithm, tenfold);
      g_print("\n");
    }
  }
}

static double time_astar(FrProblem *problem, bool records) {
  g_autoptr(FrTrace) trace = records ? fr_trace_new(fr_trace_cap_for((FrLimits){0})) : NULL;
  const FrJob job = {problem, fr_solver_named(FR_DOMAIN_MAZE, "astar"), .trace = trace};
  const double started = cpu_seconds();
  g_auto(FrResult) result = fr_solve(&job, NULL);
  return cpu_seconds() - started;
}

static void time_recording(void) {
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(landscapes); i++) {
    g_autoptr(FrMaze) maze = make_maze(landscapes[i / 2], 2 * TENFOLD_SIDE - 1);
    maze->diagonals = i % 2;
    g_autoptr(FrProblem) problem = fr_problem_new_maze(maze);
    double seconds[2] = {INFINITY, INFINITY};
    for (int run = 0; run < 2 * N_ROUNDS; run++)
      seconds[run % 2] = fmin(seconds[run % 2], time_astar(problem, run % 2));
    g_print("%-12s %d directions: A* %6.1f ms, recorded %6.1f ms, %+4.0f%%\n", landscapes[i / 2],
            maze->diagonals ? 8 : 4, seconds[0] * 1e3, seconds[1] * 1e3,
            100 * (seconds[1] / seconds[0] - 1));
  }
}

typedef enum {
  DRAG_GOAL,
  DRAG_START,
  PAINT,
  N_GESTURES,
} Gesture;

/* The pointer comes from the far corner along the diagonal. */
static void make_gesture(FrMaze *maze, Gesture gesture, int frame) {
  const int32_t travelled = frame * (LIVE_SIDE / N_FRAMES);
  const int32_t place = gesture == DRAG_START ? travelled : LIVE_SIDE - 1 - travelled;
  const FrPoint at = {place, place};
  if (fr_maze_cost(maze, at) == FR_CELL_WALL)
    return;
  if (gesture == DRAG_GOAL)
    g_array_index(maze->goals, FrPoint, 0) = at;
  else if (gesture == DRAG_START)
    maze->start = at;
  else
    fr_maze_set_cost(maze, at, FR_CELL_ROAD);
}

static void time_gesture(const FrMaze *original, Gesture gesture) {
  g_autoptr(FrMaze) maze = fr_maze_copy(original);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  double total = 0;
  double longest = 0;
  for (int frame = -1; frame < N_FRAMES; frame++) {
    const double started = cpu_seconds();
    if (frame >= 0)
      make_gesture(maze, gesture, frame);
    g_auto(FrResult) result = solve_maze(maze, fr_solver_named(FR_DOMAIN_MAZE, "auto"), workspace);
    const double seconds = frame >= 0 ? cpu_seconds() - started : 0;
    total += seconds;
    longest = fmax(longest, seconds);
  }
  g_print(" | %6.2f %6.2f", total * 1e3 / N_FRAMES, longest * 1e3);
}

static void time_live_path(void) {
  g_print("Mean and longest milliseconds: dragging the goal, dragging the start, painting\n");
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(landscapes); i++) {
    g_autoptr(FrMaze) maze = make_maze(landscapes[i / 2], LIVE_SIDE);
    maze->diagonals = i % 2;
    g_print("%-12s %d directions", landscapes[i / 2], maze->diagonals ? 8 : 4);
    for (Gesture gesture = DRAG_GOAL; gesture < N_GESTURES; gesture++)
      time_gesture(maze, gesture);
    g_print("\n");
  }
}

/* How long a search overruns a time limit, which it looks at when it looks for a cancel. */
static double time_stopping(const FrMaze *maze, double full_seconds) {
  FrSolver solver = fr_solver_named(FR_DOMAIN_MAZE, "auto");
  double longest = 0;
  for (int part = 0; part < 3; part++) {
    solver.limits.seconds = 0.001 + full_seconds * part / 4;
    g_auto(FrResult) result = solve_maze(maze, solver, NULL);
    longest = fmax(longest, result.seconds - solver.limits.seconds);
  }
  return longest;
}

static void time_largest(void) {
  static const char *const names[] = {"backtracker", "obstacles", "terrain", "field"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(FrMaze) maze = make_maze(names[i], FR_MAZE_MAX_SIDE);
    for (int diagonals = 0; diagonals < 2; diagonals++) {
      maze->diagonals = diagonals;
      g_auto(FrResult) result = solve_maze(maze, fr_solver_named(FR_DOMAIN_MAZE, "auto"), NULL);
      g_assert_true(result.optimal);
      g_print("%-12s %d directions: %5.2f s, %4zu MiB, %8u moves; stops within %.0f ms\n", names[i],
              diagonals ? 8 : 4, result.seconds, result.peak_bytes >> 20, result.path->length,
              time_stopping(maze, result.seconds) * 1e3);
    }
  }
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } sections[] = {
      {"generators", time_generators}, {"solvers", time_solvers}, {"recording", time_recording},
      {"live", time_live_path},        {"largest", time_largest},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
    if (argc == 1 || g_strv_contains((const char *const *)argv, sections[i].name)) {
      g_print("\n== %s\n", sections[i].name);
      sections[i].run();
    }
  return 0;
}
