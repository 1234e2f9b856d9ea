/* How short Automatic's answers are within a time limit. Arguments name the sets to run. */
#include "bench/optimal/board-set.h"

typedef struct {
  const char *name;
  FrGoalKind goal;
  double seconds;
} Work;

static const Work WORKS[] = {
    {"korf-felner-5x5", FR_GOAL_BLANK_FIRST, 1}, {"deepcubea-6x6", FR_GOAL_BLANK_LAST, 5},
    {"deepcubea-7x7", FR_GOAL_BLANK_LAST, 5},    {"random-10x10", FR_GOAL_BLANK_LAST, 5},
    {"random-20x20", FR_GOAL_BLANK_LAST, 5},     {"random-50x50", FR_GOAL_BLANK_LAST, 5},
    {"random-100x100", FR_GOAL_BLANK_LAST, 5},
};

static void bench(const Work *work) {
  g_auto(BoardSet) set = board_set_load(work->name, work->goal);
  if (!set.goal)
    return;

  /* Automatic's first answer is the one by rows. */
  const Totals first = board_set_solve(&set, fr_solver_named(FR_DOMAIN_PUZZLE, "by-rows"), false);
  FrSolver solver = fr_solver_named(FR_DOMAIN_PUZZLE, "auto");
  solver.limits.seconds = work->seconds;
  const Totals totals = board_set_solve(&set, solver, false);

  const double length = (double)totals.length;
  g_print("%-16s %2u boards, first answer within %.4f s; after %.0f s, %.2f moves: "
          "%.3f times Manhattan",
          work->name, set.boards->len, first.slowest, work->seconds, length / set.boards->len,
          length / (double)totals.manhattan);
  if (totals.listed > 0)
    g_print(", %+.2f%% on the listed lengths", 100 * (length / (double)totals.listed - 1));
  g_print("\n");
}

int main(int argc, char **argv) {
  for (size_t i = 0; i < G_N_ELEMENTS(WORKS); i++)
    if (argc == 1 || g_strv_contains((const char *const *)argv, WORKS[i].name))
      bench(&WORKS[i]);
  return 0;
}
