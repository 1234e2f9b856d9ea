/* A* and IDA* with the Manhattan distance, on those of Korf's boards that fit in memory. */
#include "bench/optimal/board-set.h"

static Totals bench(const char *algorithm, const uint32_t *numbers) {
  g_auto(BoardSet) set = board_set_load("korf100", FR_GOAL_BLANK_FIRST);
  if (!set.goal)
    return (Totals){0};
  board_set_keep(&set, numbers);
  const Totals totals = board_set_solve(&set, fr_solver_named(FR_DOMAIN_PUZZLE, algorithm), false);
  g_assert_cmpuint(totals.length, ==, totals.listed);
  g_print("%-8s %u boards in %.2f s, %.1f M states generated a second\n", algorithm,
          set.boards->len, totals.seconds, (double)totals.generated / totals.seconds / 1e6);
  return totals;
}

int main(void) {
  const Totals astar = bench("astar", (const uint32_t[]){2, 4, 5, 6, 8, 9, 0});
  if (astar.generated > 0)
    g_print("astar    %.1f bytes at its peak for each state generated\n",
            (double)astar.peak_bytes / (double)astar.generated);
  bench("idastar", (const uint32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0});
  return 0;
}
