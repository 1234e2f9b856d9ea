#include "base/budget.h"
#include "base/vector.h"

#define MIB ((size_t)1 << 20)

static void test_memory_is_shared_with_slices(void) {
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){.bytes = 8 * MIB}, NULL);
  g_autoptr(FrBudget) slice = fr_budget_new_slice(budget, 0);

  void *block = fr_budget_alloc(slice, 5 * MIB);
  g_assert_nonnull(block);
  g_assert_null(fr_budget_alloc(budget, 4 * MIB));
  fr_budget_release(budget, block, 5 * MIB);
  g_assert_cmpuint(fr_budget_bytes_left(slice), ==, 8 * MIB);
  g_assert_cmpuint(fr_budget_peak_bytes(budget), ==, 3 * FR_HUGE_PAGE_BYTES);
}

static void test_cancelling_reaches_slices(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, cancellable);
  g_autoptr(FrBudget) slice = fr_budget_new_slice(budget, 0);

  g_assert_cmpint(fr_budget_poll(slice), ==, FR_LIMIT_NONE);
  g_cancellable_cancel(cancellable);
  g_assert_cmpint(fr_budget_poll(slice), ==, FR_LIMIT_CANCELLED);
}

static void test_slice_ends_with_its_parent(void) {
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){.seconds = 0.001}, NULL);
  g_autoptr(FrBudget) slice = fr_budget_new_slice(budget, 1000);
  g_usleep(2000);
  g_assert_cmpint(fr_budget_poll(slice), ==, FR_LIMIT_TIME);
}

static void test_vector_fills_its_budget(void) {
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){.bytes = 6 * MIB}, NULL);
  FrVector vector = {0};
  for (size_t *item; (item = fr_vector_push(&vector, budget, size_t));)
    *item = vector.length;

  g_assert_cmpuint(vector.length, ==, 6 * MIB / sizeof(size_t));
  for (size_t i = 0; i < vector.length; i++)
    g_assert_cmpuint(fr_vector_at(&vector, size_t, i), ==, i + 1);
  fr_vector_clear(&vector, budget);
  g_assert_cmpuint(fr_budget_bytes_left(budget), ==, 6 * MIB);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/budget/memory-is-shared-with-slices", test_memory_is_shared_with_slices);
  g_test_add_func("/budget/cancelling-reaches-slices", test_cancelling_reaches_slices);
  g_test_add_func("/budget/slice-ends-with-its-parent", test_slice_ends_with_its_parent);
  g_test_add_func("/budget/vector-fills-its-budget", test_vector_fills_its_budget);
  return g_test_run();
}
