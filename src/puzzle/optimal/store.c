#include "puzzle/optimal/store.h"

#include <string.h>

/* Room for the largest tables of 4×4 and 5×5 together. */
#define MAX_BYTES ((size_t)384 << 20)

#define WAIT_BETWEEN_POLLS (2 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  FrItemKey key;
  FrItem item; /* empty while its first holder makes it */
  uint32_t n_holders;
} Entry;

static struct {
  GMutex lock;
  GCond making_ended;
  GQueue entries; /* the one used last comes first */
  size_t bytes;
} store;

static int compare_to_key(const void *entry, const void *key) {
  return memcmp(&((const Entry *)entry)->key, key, sizeof(FrItemKey));
}

static void drop(GList *link) {
  Entry *entry = link->data;
  store.bytes -= entry->item.bytes;
  fr_budget_release(NULL, entry->item.data, entry->item.bytes);
  g_queue_delete_link(&store.entries, link);
  g_free(entry);
}

static void drop_excess(void) {
  for (GList *link = store.entries.tail, *newer; link && store.bytes > MAX_BYTES; link = newer) {
    newer = link->prev;
    if (((const Entry *)link->data)->n_holders == 0)
      drop(link);
  }
}

/* The finished entry, or a new one for the caller to make. NULL if the budget refuses. */
static Entry *hold(FrItemKey key, FrBudget *budget) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.lock);
  GList *link;
  while ((link = g_queue_find_custom(&store.entries, &key, compare_to_key))) {
    Entry *entry = link->data;
    if (entry->item.data) {
      if (!fr_budget_charge(budget, fr_budget_footprint(entry->item.bytes)))
        return NULL;
      entry->n_holders++;
      g_queue_unlink(&store.entries, link);
      g_queue_push_head_link(&store.entries, link);
      return entry;
    }
    if (fr_budget_poll(budget) != FR_LIMIT_NONE)
      return NULL;
    g_cond_wait_until(&store.making_ended, &store.lock,
                      g_get_monotonic_time() + WAIT_BETWEEN_POLLS);
  }

  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){.key = key, .n_holders = 1};
  g_queue_push_head(&store.entries, entry);
  return entry;
}

/* After a failure the entry goes, so that a waiting thread tries with its own budget. */
static bool finish_making(Entry *entry, FrItem item) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.lock);
  g_cond_broadcast(&store.making_ended);
  if (!item.data) {
    drop(g_queue_find(&store.entries, entry));
    return false;
  }
  entry->item = item;
  store.bytes += item.bytes;
  drop_excess();
  return true;
}

const void *fr_lease_get(FrLease *lease, FrItemKey key, FrMakeItemFunc make, void *data) {
  const GSList *held = g_slist_find_custom(lease->held, &key, compare_to_key);
  if (held)
    return ((const Entry *)held->data)->item.data;

  Entry *entry = hold(key, lease->budget);
  if (!entry || (!entry->item.data && !finish_making(entry, make(lease->budget, data))))
    return NULL;
  lease->held = g_slist_prepend(lease->held, entry);
  return entry->item.data;
}

void fr_lease_clear(FrLease *lease) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.lock);
  for (const GSList *link = lease->held; link; link = link->next) {
    Entry *entry = link->data;
    fr_budget_refund(lease->budget, fr_budget_footprint(entry->item.bytes));
    entry->n_holders--;
  }
  g_clear_slist(&lease->held, NULL);
  drop_excess();
}

bool fr_store_has(FrItemKey key) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.lock);
  const GList *link = g_queue_find_custom(&store.entries, &key, compare_to_key);
  return link && ((const Entry *)link->data)->item.data;
}

FrLimit fr_store_explain_failure(const FrBudget *budget) {
  const FrLimit limit = fr_budget_poll(budget);
  return limit != FR_LIMIT_NONE ? limit : FR_LIMIT_MEMORY;
}
