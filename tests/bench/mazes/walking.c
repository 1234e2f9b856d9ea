/* The agents on their own, without the shortest path that their walks are compared with. */
#include "bench/mazes/sizes.h"
#include "run/job.h"

#define PATIENCE_SECONDS 8

static void time_walk(const FrAlgorithm *algorithm, const FrMaze *maze) {
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){PATIENCE_SECONDS}, NULL);
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
  const Gauge gauge = start_gauge();
  fr_agent_run(maze, algorithm->agent, (FrAgentScript){0}, NULL, &search);
  const double seconds = print_gauge(gauge);
  g_auto(FrResult) result = search.result;
  g_print(" %9" G_GUINT64_FORMAT "%c %5.0f", result.expanded, result.limit ? '*' : ' ',
          seconds * 1e9 / (double)result.expanded);
}

void time_agents(void) {
  static const char *const names[] = {"backtracker", "obstacles", "terrain", "goals"};
  print_sides(", with the steps and the nanoseconds for each; * ended at a limit");
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GPtrArray) mazes = g_ptr_array_new_with_free_func((GDestroyNotify)fr_maze_free);
    for (size_t j = 0; j < N_SIDES; j++)
      g_ptr_array_add(mazes, make_maze(names[i], sides[j]));
    const FrAlgorithm *algorithm = NULL;
    for (size_t j = 0; (algorithm = fr_algorithm_nth(FR_DOMAIN_MAZE, j)); j++) {
      if (algorithm->family != FR_FAMILY_AGENT)
        continue;
      g_print("%-12s %-14s", names[i], algorithm->name);
      for (guint k = 0; k < mazes->len; k++)
        time_walk(algorithm, mazes->pdata[k]);
      g_print("\n");
    }
  }
}
