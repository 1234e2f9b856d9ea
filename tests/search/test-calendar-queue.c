#include "search/kernels/calendar-queue.h"

enum {
  N_STATES = 1000
};

/* The first in the order, by looking at them all. */
static FrOpenEntry take_first(GArray *entries, FrTieBreak tie_break) {
  guint first = 0;
  for (guint i = 1; i < entries->len; i++)
    if (fr_open_entry_precedes(&g_array_index(entries, FrOpenEntry, i),
                               &g_array_index(entries, FrOpenEntry, first), tie_break))
      first = i;
  const FrOpenEntry entry = g_array_index(entries, FrOpenEntry, first);
  g_array_remove_index_fast(entries, first);
  return entry;
}

/* Keys mostly rise a little from the last one taken, but some fall and some leap years ahead. A
 * third of the entries are stale from the start. */
static void check_order(GRand *rand, FrTieBreak tie_break, bool knows_labels) {
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
  g_autoptr(GArray) live = g_array_new(FALSE, FALSE, sizeof(FrOpenEntry));
  FrLabel labels[N_STATES];
  FrCalendarQueue queue;
  fr_calendar_queue_init(&queue, budget, tie_break, (FrCost)1 << g_rand_int_range(rand, 8, 20));
  queue.labels = knows_labels ? labels : NULL;
  const gint32 spread = 1 << g_rand_int_range(rand, 1, 16);
  FrCost key = 1 << 28;
  for (uint32_t state = 0; state < N_STATES || live->len > 0;) {
    if (state == N_STATES || (live->len > 0 && g_rand_int_range(rand, 0, 3) == 0)) {
      FrOpenEntry entry;
      do
        entry = fr_calendar_queue_pop(&queue);
      while (fr_label_g(labels[entry.state]) != entry.g);
      g_assert_cmpuint(entry.serial, ==, take_first(live, tie_break).serial);
      key = entry.key;
      continue;
    }
    const int kind = g_rand_int_range(rand, 0, 20);
    const gint32 rise = g_rand_int_range(rand, 0, spread) * (kind == 0 ? -1 : kind == 1 ? 999 : 1);
    const FrOpenEntry entry = {key + rise, g_rand_int_range(rand, 1, 5), state + 1, state};
    const bool is_stale = state % 3 == 0;
    labels[state++] = fr_label_extend(fr_label_root(1), entry.g - is_stale, FR_DIRECTION_UP);
    if (!is_stale)
      g_array_append_val(live, entry);
    g_assert_true(fr_calendar_queue_push(&queue, entry));
  }
  fr_calendar_queue_clear(&queue);
}

static void test_order(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 300; i++)
    check_order(rand, i % (FR_TIE_BREAK_OLDEST + 1), i % 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/order", test_order);
  return g_test_run();
}
