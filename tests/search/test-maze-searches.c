#include "maze/oracle.h"
#include "search/solving.h"

#define TOLERANCE 1e-7

/* Whether the catalogue promises a shortest path with these settings. */
static bool must_be_optimal(const FrMaze *maze, FrSolver solver) {
  const FrAlgorithm *algorithm = solver.algorithm;
  if (algorithm->family == FR_FAMILY_TEXTBOOK && algorithm->strategy == FR_STRATEGY_BREADTH_FIRST)
    return !maze->diagonals && !fr_maze_survey(maze).has_terrain;
  return algorithm->optimal && !(algorithm->options & FR_OPTION_HEURISTIC && maze->diagonals &&
                                 solver.options.heuristic == FR_HEURISTIC_MANHATTAN);
}

static void check_answer(const FrMaze *maze, FrSolver solver, FrMazeWorkspace *workspace) {
  const FrAlgorithm *algorithm = solver.algorithm;
  if (!can_solve(algorithm, maze))
    return;
  const double shortest = find_shortest_cost(maze);
  g_auto(FrResult) result = solve_maze(maze, solver, workspace);
  if (result.status == FR_STATUS_LIMIT) {
    g_assert_false(algorithm->complete);
    g_assert_cmpint(result.limit, ==, FR_LIMIT_GAVE_UP);
  } else {
    g_assert_cmpint(result.status, ==, shortest < 0 ? FR_STATUS_UNSOLVABLE : FR_STATUS_SOLVED);
  }
  if (result.path) {
    const bool arrives = fr_maze_is_goal(maze, walk_path(maze, result.path));
    g_assert_cmpint(arrives, ==, result.status == FR_STATUS_SOLVED);
    g_assert_cmpfloat_with_epsilon(result.cost, fr_maze_path_cost(maze, result.path), TOLERANCE);
  }
  if (result.status == FR_STATUS_SOLVED && must_be_optimal(maze, solver))
    g_assert_true(result.optimal);
  if (result.optimal)
    g_assert_cmpfloat_with_epsilon(result.cost, shortest, TOLERANCE);
}

static void remove_terrain(FrMaze *maze) {
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++)
    if (fr_maze_cost(maze, fr_maze_point(maze, i)) > FR_CELL_ROAD)
      fr_maze_set_cost(maze, fr_maze_point(maze, i), FR_CELL_ROAD);
}

/* One workspace serves them all, and must never let one query's state into the next. */
static void test_noise(const void *data) {
  const FrAlgorithm *algorithm = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  for (int i = 0; i < (g_test_thorough() ? 20000 : 300); i++) {
    const int32_t width = g_rand_int_range(rand, 1, 18);
    g_autoptr(FrMaze) maze = make_random_maze(rand, width, g_rand_int_range(rand, 2, 18));
    if (algorithm->needs_uniform_cost)
      remove_terrain(maze);
    for (int query = 0; query < 2; query++) {
      maze->diagonals = query;
      check_answer(maze, pick_solver(rand, FR_DOMAIN_MAZE, algorithm), i % 4 ? workspace : NULL);
    }
  }
}

static void wall_in(FrMaze *maze, FrPoint at) {
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    fr_maze_set_thin_wall(maze, at, side, true);
}

static void test_generated(const void *algorithm) {
  uint64_t seed = 0;
  for (size_t i = 0; fr_generator_nth(i); i++)
    for (FrWallStyle style = FR_WALLS_BLOCKS; style <= FR_WALLS_THIN; style++)
      for (int variant = 0; variant < 4; variant++) {
        const uint32_t loops = seed++ % 3 * 30;
        g_autoptr(FrMaze) maze =
            generate_maze(fr_generator_nth(i)->name, 27, 21, style, loops, seed);
        maze->diagonals = variant % 2;
        if (variant >= 2)
          wall_in(maze, fr_maze_goal(maze, 0));
        check_answer(maze, default_solver(algorithm), NULL);
      }
}

static void test_start_is_goal(const void *algorithm) {
  for (int32_t side = 1; side <= 2; side++) {
    g_autoptr(FrMaze) maze = fr_maze_new(side, side, FR_CELL_ROAD, NULL);
    maze->start = (FrPoint){0, 0};
    fr_maze_add_goal(maze, maze->start);
    g_auto(FrResult) result = solve_maze(maze, default_solver(algorithm), NULL);
    g_assert_cmpint(result.status, ==, FR_STATUS_SOLVED);
    g_assert_cmpuint(result.path->length, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_each_algorithm(FR_DOMAIN_MAZE, "noise", test_noise);
  add_for_each_algorithm(FR_DOMAIN_MAZE, "generated", test_generated);
  add_for_each_algorithm(FR_DOMAIN_MAZE, "start-is-goal", test_start_is_goal);
  return g_test_run();
}
