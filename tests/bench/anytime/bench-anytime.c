/* How short Automatic's answers are within a time limit. Arguments name the sets to run,
 * or "stop". */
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

typedef struct {
  GCancellable *cancellable;
  gulong delay;
  int64_t stopped_at;
} Stopper;

static void *stop_later(void *data) {
  Stopper *stopper = data;
  g_usleep(stopper->delay);
  stopper->stopped_at = g_get_monotonic_time();
  g_cancellable_cancel(stopper->cancellable);
  return NULL;
}

/* In microseconds. */
static int64_t time_stop(int32_t side, gulong delay) {
  g_auto(BoardSet) set = board_set_draw(side, 1, FR_GOAL_BLANK_LAST, 1);
  g_autoptr(FrProblem) problem = fr_problem_new_puzzle((FrPuzzle){set.boards->pdata[0], set.goal});
  FrJob job = {problem, fr_solver_named(FR_DOMAIN_PUZZLE, "auto")};
  job.solver.options.until_proven = true;
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Stopper stopper = {cancellable, delay};
  GThread *thread = g_thread_new("stopper", stop_later, &stopper);
  g_auto(FrResult) result = fr_solve(&job, cancellable);
  const int64_t ended_at = g_get_monotonic_time();
  g_thread_join(thread);
  return ended_at - stopper.stopped_at;
}

static void bench_stop(void) {
  const int32_t sides[] = {5, 6, 20, 200};
  for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
    int64_t slowest = 0;
    for (gulong delay = 3000; delay < 3UL * G_USEC_PER_SEC; delay *= 3) {
      const int64_t taken = time_stop(sides[i], delay);
      slowest = MAX(slowest, taken);
    }
    g_print("Stop on %dx%d takes at most %.1f ms\n", sides[i], sides[i], (double)slowest / 1000);
  }
}

static bool is_asked_for(char **arguments, const char *name) {
  return !*arguments || g_strv_contains((const char *const *)arguments, name);
}

int main(int argc, char **argv) {
  for (size_t i = 0; i < G_N_ELEMENTS(WORKS); i++)
    if (is_asked_for(argv + 1, WORKS[i].name))
      bench(&WORKS[i]);
  if (is_asked_for(argv + 1, "stop"))
    bench_stop();
  return 0;
}
