/* Shortest solutions, raced against the yardstick. It starts from an empty cache of its own. */
#include "bench/optimal/board-set.h"
#include "bench/yardstick.h"
#include "puzzle/optimal/table-cache.h"

#include <glib/gstdio.h>

#define SMALL_TABLES "1,4,5,8,9,12/2,3,6,7,10,11/13,14,15"
#define LARGE_TABLES "1,2,3,4,5,6,7/8,9,10,11,12,13,14,15"
#define SEED 2027

enum {
  N_REPEATS = 5
};

typedef struct {
  double building, searching, whole; /* seconds */
  uint64_t length;
} Rival;

static double read_number_before(const char *text, const char *ending) {
  const char *start = g_strrstr(text, ending);
  while (start[-1] != ' ')
    start--;
  return g_ascii_strtod(start, NULL);
}

static Rival race(const FrYardstick *yardstick, const char *tables, const BoardSet *set) {
  if (!yardstick)
    return (Rival){0};
  g_autofree char *input = board_set_to_string(set);
  g_auto(FrYardstickRun) run = fr_yardstick_run(yardstick, (const char *[]){tables, NULL}, input);
  return (Rival){read_number_before(run.errors, " s;"), read_number_before(run.errors, " s\n"),
                 run.seconds, (uint64_t)read_number_before(run.errors, " moves")};
}

static void print_row(const char *work, double seconds, double rival_seconds) {
  g_print("%-46s %7.3f s", work, seconds);
  if (rival_seconds > 0)
    g_print("   yardstick %6.3f s   %.2f times as fast", rival_seconds, rival_seconds / seconds);
  g_print("\n");
}

static double time_command_line(const BoardSet *set) {
  g_assert_true(fr_table_cache_clear(NULL));
  g_autofree char *input = board_set_to_string(set);
  g_autoptr(GTimer) timer = g_timer_new();
  g_autoptr(GSubprocess) process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                       FR_CLI, "puzzle", "--batch", "--goal", "blank-first", "-", NULL);
  g_assert_true(g_subprocess_communicate_utf8(process, input, NULL, NULL, NULL, NULL));
  g_assert_true(g_subprocess_get_successful(process));
  return g_timer_elapsed(timer, NULL);
}

static void bench_cold_starts(const FrYardstick *yardstick) {
  g_auto(BoardSet) korf = board_set_load("korf100", FR_GOAL_BLANK_FIRST);
  if (korf.goal)
    print_row("Korf's 100, empty cache, whole process", time_command_line(&korf),
              race(yardstick, SMALL_TABLES, &korf).whole);

  double seconds = 0;
  double rival_seconds = 0;
  double slowest = 0;
  for (uint64_t seed = SEED; seed < SEED + N_REPEATS; seed++) {
    g_auto(BoardSet) set = board_set_draw(4, 100, FR_GOAL_BLANK_FIRST, seed);
    seconds += time_command_line(&set) / N_REPEATS;
    rival_seconds += race(yardstick, SMALL_TABLES, &set).whole / N_REPEATS;
  }
  for (uint64_t seed = SEED; seed < SEED + 50; seed++) {
    g_auto(BoardSet) set = board_set_draw(4, 1, FR_GOAL_BLANK_FIRST, seed);
    const double alone = time_command_line(&set);
    slowest = MAX(slowest, alone);
  }
  print_row("100 random 4x4, empty cache, whole process", seconds, rival_seconds);
  print_row("Slowest of 50 random 4x4, each a new process", slowest, 0);
}

static double build_tables(const FrBoard *goal) {
  g_assert_true(fr_table_cache_clear(NULL));
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
  g_assert_true(fr_table_cache_build(goal, budget, 0, NULL, NULL, NULL));
  const double seconds = fr_budget_elapsed_seconds(budget);

  g_autoptr(GPtrArray) tables = fr_table_cache_list();
  uint64_t bytes = 0;
  for (uint32_t i = 0; i < tables->len; i++)
    bytes += ((const FrCachedTable *)tables->pdata[i])->bytes;
  g_print("The large %dx%d tables take %.0f MB on disk and %.0f MB to build.\n", goal->width,
          goal->height, (double)bytes / 1e6, (double)fr_budget_peak_bytes(budget) / 1e6);
  return seconds;
}

static FrSolver prover_on(uint32_t threads) {
  FrSolver solver = fr_solver_named(FR_DOMAIN_PUZZLE, "auto");
  solver.options.threads = threads;
  solver.options.until_proven = true;
  return solver;
}

static void bench_large_tables(const FrYardstick *yardstick) {
  g_auto(BoardSet) random = board_set_draw(4, 1000, FR_GOAL_BLANK_FIRST, SEED);
  const Rival rival = race(yardstick, LARGE_TABLES, &random);
  print_row("Building the large 4x4 tables", build_tables(random.goal), rival.building);
  const Totals totals = board_set_solve(&random, prover_on(1), false);
  g_assert_true(!yardstick || totals.length == rival.length);
  print_row("1,000 random 4x4, one thread", totals.seconds, rival.searching);

  g_auto(BoardSet) hardest = board_set_load("hardest-4x4", FR_GOAL_BLANK_FIRST);
  if (!hardest.goal)
    return;
  print_row("The 17 hardest 4x4", board_set_solve(&hardest, prover_on(0), false).seconds,
            race(yardstick, LARGE_TABLES, &hardest).searching);
  print_row("The same, recorded for the timeline",
            board_set_solve(&hardest, prover_on(0), true).seconds, 0);
}

static void bench_five_by_five(void) {
  g_auto(BoardSet) set = board_set_load("korf-felner-5x5", FR_GOAL_BLANK_FIRST);
  if (!set.goal)
    return;
  board_set_keep(&set, (const uint32_t[]){25, 38, 40, 0});
  print_row("Building the large 5x5 tables", build_tables(set.goal), 0);
  print_row("Korf and Felner's 25, 38 and 40", board_set_solve(&set, prover_on(0), false).seconds,
            0);
}

int main(void) {
  g_autofree char *cache = g_dir_make_tmp("frontier-bench-XXXXXX", NULL);
  g_setenv("XDG_CACHE_HOME", cache, true);
  g_autoptr(FrYardstick) yardstick = fr_yardstick_new("tiles");
  bench_cold_starts(yardstick);
  bench_large_tables(yardstick);
  bench_five_by_five();

  g_autofree char *folder = fr_table_cache_get_folder();
  fr_table_cache_clear(NULL);
  g_rmdir(folder);
  g_rmdir(cache);
  return 0;
}
