#include "maze/search/goals.h"

#include <math.h>

#define SIDE 300

static double measure(FrHeuristic heuristic, FrPoint a, FrPoint b) {
  const double longer = MAX(ABS(a.x - b.x), ABS(a.y - b.y));
  const double shorter = MIN(ABS(a.x - b.x), ABS(a.y - b.y));
  if (heuristic == FR_HEURISTIC_EUCLIDEAN)
    return hypot(longer, shorter);
  if (heuristic == FR_HEURISTIC_OCTILE)
    return longer + (G_SQRT2 - 1) * shorter;
  return heuristic == FR_HEURISTIC_MANHATTAN ? longer + shorter : longer;
}

static FrPoint pick_point(GRand *rand, int32_t reach) {
  return (FrPoint){g_rand_int_range(rand, 0, reach), g_rand_int_range(rand, 0, reach)};
}

static void test_nearest_goal(void) {
  static const FrHeuristic heuristics[] = {FR_HEURISTIC_MANHATTAN, FR_HEURISTIC_OCTILE,
                                           FR_HEURISTIC_EUCLIDEAN, FR_HEURISTIC_CHEBYSHEV};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (size_t round = 0; round < 44; round++) {
    g_autoptr(FrMaze) maze = fr_maze_new(SIDE, SIDE, FR_CELL_ROAD, NULL);
    for (int i = 0; i < 1 << round / 4; i++)
      fr_maze_add_goal(maze, pick_point(rand, i % 2 ? SIDE : 12));
    const FrHeuristic heuristic = heuristics[round % 4];
    g_auto(FrGoals) goals;
    fr_goals_init(&goals, maze, heuristic);

    for (int query = 0; query < 100; query++) {
      const FrPoint from = pick_point(rand, SIDE);
      double nearest = HUGE_VAL;
      for (guint i = 0; i < maze->goals->len; i++)
        nearest = fmin(nearest, measure(heuristic, from, fr_maze_goal(maze, i)));
      g_assert_cmpfloat_with_epsilon((double)fr_goals_estimate(&goals, from) / FR_STRAIGHT_COST,
                                     nearest, 1e-5);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/goals/nearest", test_nearest_goal);
  return g_test_run();
}
