#include "maze/edit/tools.h"
#include "maze/oracle.h"
#include "run/maze/scout.h"

static const FrScoutReport *await_report(FrScout *scout, const FrMaze *maze) {
  const FrScoutReport *report = NULL;
  while (!(report = fr_scout_get_report(scout)) || !fr_maze_equal(report->job.problem->maze, maze))
    g_main_context_iteration(NULL, TRUE);
  return report;
}

static void check_report(const FrScoutReport *report, const FrMaze *maze) {
  const double shortest = find_shortest_cost(maze);
  if (shortest < 0) {
    g_assert_cmpint(report->result.status, ==, FR_STATUS_UNSOLVABLE);
    g_assert_true(fr_region_contains(report->reachable, maze->start));
    return;
  }
  g_assert_true(fr_maze_is_goal(maze, walk_path(maze, report->result.path)));
  g_assert_cmpfloat_with_epsilon(report->result.cost, shortest, 1e-7);
}

/* Requests come while it is idle, searching, or looking ahead, and it ends on the newest. */
static void test_keeps_up(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(FrMazeEditor) editor = fr_maze_editor_new(
      generate_maze("obstacles", 150, 120, FR_WALLS_BLOCKS, 0, 1), FR_DEFAULT_HISTORY_BYTES);
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  FrScout *scout = fr_scout_new();
  g_object_add_weak_pointer(G_OBJECT(scout), (void **)&scout);
  for (int round = 0; round < 18; round++) {
    for (int stroke = 0; stroke <= round % 3; stroke++) {
      fr_maze_paint_line(editor, pick_cell(rand, maze), pick_cell(rand, maze),
                         (FrBrush){g_rand_boolean(rand) ? FR_PAINT_WALL : FR_PAINT_ERASER, 1});
      fr_scout_request(scout, maze, (FrLimits){0});
    }
    if (round % 5 == 0) {
      fr_scout_recall(scout);
      fr_scout_request(scout, maze, (FrLimits){0});
    }
    check_report(await_report(scout, maze), maze);

    /* The pause ends, and it begins to look ahead. */
    if (round % 2)
      g_main_context_iteration(NULL, TRUE);
  }
  g_object_unref(scout);
  while (scout)
    g_main_context_iteration(NULL, FALSE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scout/keeps-up", test_keeps_up);
  return g_test_run();
}
