#include "search/step-log.h"

#define N_STEPS (3 * FR_PAGE_ITEMS)

/* Most changes are small, and one in `rarity` is up to `leap`. */
static FrTraceStep *make_steps(int32_t rarity, int32_t leap) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  FrTraceStep *steps = g_new(FrTraceStep, N_STEPS);
  FrTraceStep step = {0};
  for (uint32_t i = 0; i < N_STEPS; i++) {
    const int32_t most = g_rand_int_range(rand, 0, rarity) == 0 ? leap : 8;
    step.node = g_rand_int(rand);
    step.last_node += g_rand_int_range(rand, 0, most + 1);
    step.plotted += g_rand_int_range(rand, 1 - most, most);
    steps[i] = step;
  }
  return steps;
}

/* Gives the bytes that it took. */
static size_t round_trip(int32_t rarity, int32_t leap) {
  g_autofree FrTraceStep *steps = make_steps(rarity, leap);
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
  FrStepLog log;
  fr_step_log_init(&log);
  for (uint32_t i = 0; i < N_STEPS; i++)
    g_assert_true(fr_step_log_append(&log, budget, i, steps[i]));
  for (uint32_t i = 0; i < N_STEPS; i++) {
    const FrTraceStep found = fr_step_log_get(&log, i);
    g_assert_cmpmem(&found, sizeof found, &steps[i], sizeof steps[i]);
  }
  const size_t bytes = fr_step_log_count_bytes(&log);
  fr_step_log_clear(&log);
  return bytes;
}

static void test_steady_steps_are_small(void) {
  g_assert_cmpuint(round_trip(1, 8), <, N_STEPS * sizeof(FrTraceStep) * 3 / 4);
}

static void test_leaps_are_kept(void) {
  round_trip(20, 300);
  round_trip(5000, 1 << 30);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/step-log/steady-steps-are-small", test_steady_steps_are_small);
  g_test_add_func("/step-log/leaps-are-kept", test_leaps_are_kept);
  return g_test_run();
}
