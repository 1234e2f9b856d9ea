/* The mazes whose answers others have published. With -m thorough, every query is run. */
#include "maze/oracle.h"
#include "search/moving-ai.h"
#include "search/solving.h"

static void check_queries(FrMaze *maze, const FrScenarios *scenarios, const char *name,
                          guint n_sampled) {
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  const guint n_queries = scenarios->queries->len;
  for (guint i = 0; i < n_queries; i += g_test_thorough() ? 1 : n_queries / n_sampled + 1) {
    const FrScenario *query = fr_scenarios_get(scenarios, i);
    pose_query(maze, query);
    g_auto(FrResult) result = solve_maze(maze, fr_solver_named(FR_DOMAIN_MAZE, name), workspace);
    g_assert_true(result.optimal);
    g_assert_true(fr_point_equal(walk_path(maze, result.path), query->goal));

    /* The files round to six figures. */
    g_assert_cmpfloat_with_epsilon(result.cost, query->cost, 1e-5 * (1 + query->cost));
  }
}

static void test_scenarios(const void *name) {
  g_autofree char *map_path = g_strdup_printf("movingai/%s.map", (const char *)name);
  g_autofree char *queries_path = g_strconcat(map_path, ".scen", NULL);
  g_autoptr(FrContents) map = read_corpus(map_path);
  g_autoptr(FrContents) queries = read_corpus(queries_path);
  if (!map) {
    g_test_skip("The corpus is absent");
    return;
  }
  map->maze->diagonals = true;
  check_queries(map->maze, queries->scenarios, "auto", 200);
  check_queries(map->maze, queries->scenarios, "jps", 30);
  check_queries(map->maze, queries->scenarios, "astar", 6);
  check_queries(map->maze, queries->scenarios, "dijkstra", 4);
  check_queries(map->maze, queries->scenarios, "bidirectional", 4);
}

static void test_pitfalls(void) {
  static const struct {
    const char *file, *algorithm;
    bool diagonals;
    FrStatus status;
    uint32_t length;
  } cases[] = {
      {"pitfalls/five-by-four.txt", "auto", false, FR_STATUS_SOLVED, 7},
      {"pitfalls/five-by-four.txt", "online-dfs", false, FR_STATUS_SOLVED, 19},
      {"pitfalls/loops-no-way.txt", "online-dfs", false, FR_STATUS_UNSOLVABLE, 24},
      {"pitfalls/meeting-point.txt", "bidirectional", true, FR_STATUS_SOLVED, 5},
      {"pitfalls/diagonal-gap.txt", "auto", true, FR_STATUS_UNSOLVABLE, 0},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FrContents) contents = read_corpus(cases[i].file);
    if (!contents) {
      g_test_skip("The corpus is absent");
      return;
    }
    contents->maze->diagonals = cases[i].diagonals;
    g_auto(FrResult) result =
        solve_maze(contents->maze, fr_solver_named(FR_DOMAIN_MAZE, cases[i].algorithm), NULL);
    g_assert_cmpint(result.status, ==, cases[i].status);
    g_assert_cmpuint(result.path ? result.path->length : 0, ==, cases[i].length);
  }
}

int main(int argc, char **argv) {
  static const char *const maps[] = {"8room_000", "Aftershock",  "Berlin_0_256", "arena",
                                     "brc202d",   "maze512-1-0", "maze512-32-0", "random512-10-0"};
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pitfalls", test_pitfalls);
  for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
    g_autofree char *path = g_strconcat("/scenarios/", maps[i], NULL);
    g_test_add_data_func(path, maps[i], test_scenarios);
  }
  return g_test_run();
}
