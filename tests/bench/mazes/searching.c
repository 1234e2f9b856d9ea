/* The searches: each of them, what recording adds, and Automatic on the largest mazes. */
#include "bench/mazes/sizes.h"
#include "search/solving.h"

#include <math.h>

enum {
  N_ROUNDS = 5,
  PATIENCE_SECONDS = 5,
};

static void time_solver(const FrAlgorithm *algorithm, const FrMaze *maze) {
  FrSolver solver = default_solver(algorithm);
  solver.limits.seconds = PATIENCE_SECONDS;
  const double started = cpu_seconds();
  g_auto(FrResult) result = solve_maze(maze, solver, NULL);
  const double seconds = cpu_seconds() - started;
  g_print(" | %8.1f ms%c %6.1f ns", seconds * 1e3, result.limit ? '*' : ' ',
          seconds * 1e9 / (double)result.expanded);
}

void time_solvers(void) {
  static const char *const names[] = {"backtracker", "obstacles", "terrain"};
  g_print("In all and for each step, at sides of %d and %d; * ended at a limit\n", USUAL_SIDE,
          TENFOLD_SIDE);
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(FrMaze) usual = make_maze(names[i], USUAL_SIDE);
    g_autoptr(FrMaze) tenfold = make_maze(names[i], TENFOLD_SIDE);
    const FrAlgorithm *algorithm = NULL;
    for (size_t j = 0; (algorithm = fr_algorithm_nth(FR_DOMAIN_MAZE, j)); j++) {
      if (algorithm->family == FR_FAMILY_AGENT || !can_solve(algorithm, usual))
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

void time_recording(void) {
  for (size_t i = 0; i < 2 * N_LANDSCAPES; i++) {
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

void time_largest(void) {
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
