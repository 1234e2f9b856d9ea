#include "base/budget.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* From this size on, blocks are mapped: they come zeroed and grow without a copy. */
#define MAPPED_BYTES (FR_HUGE_PAGE_BYTES / 2)

typedef struct {
  size_t limit;
  atomic_size_t used, peak;
} Account;

struct FrBudget {
  GCancellable *cancellable;
  double started, deadline;
  Account *account; /* the root's own_account */
  Account own_account;
};

static double now(void) {
  return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

size_t fr_budget_default_bytes(void) {
  static atomic_size_t bytes; /* asking the system takes as long as a quick search */
  if (bytes == 0) {
    const size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    bytes = MIN((size_t)2 << 30, physical / 4);
  }
  return bytes;
}

FrBudget *fr_budget_new(FrLimits limits, GCancellable *cancellable) {
  FrBudget *budget = g_new0(FrBudget, 1);
  budget->cancellable = cancellable ? g_object_ref(cancellable) : NULL;
  budget->started = now();
  budget->deadline = limits.seconds > 0 ? budget->started + limits.seconds : HUGE_VAL;
  budget->own_account.limit = limits.bytes > 0 ? limits.bytes : fr_budget_default_bytes();
  budget->account = &budget->own_account;
  return budget;
}

FrBudget *fr_budget_new_slice(FrBudget *parent, double seconds) {
  FrBudget *slice = fr_budget_new((FrLimits){seconds, parent->account->limit}, parent->cancellable);
  slice->deadline = MIN(slice->deadline, parent->deadline);
  slice->account = parent->account;
  return slice;
}

void fr_budget_free(FrBudget *budget) {
  g_clear_object(&budget->cancellable);
  g_free(budget);
}

FrLimit fr_budget_poll(const FrBudget *budget) {
  if (g_cancellable_is_cancelled(budget->cancellable))
    return FR_LIMIT_CANCELLED;
  return isfinite(budget->deadline) && now() >= budget->deadline ? FR_LIMIT_TIME : FR_LIMIT_NONE;
}

double fr_budget_elapsed_seconds(const FrBudget *budget) {
  return now() - budget->started;
}

double fr_budget_seconds_left(const FrBudget *budget) {
  return fmax(0, budget->deadline - now());
}

size_t fr_budget_bytes_limit(const FrBudget *budget) {
  return budget->account->limit;
}

size_t fr_budget_bytes_left(const FrBudget *budget) {
  return budget->account->limit - budget->account->used;
}

size_t fr_budget_peak_bytes(const FrBudget *budget) {
  return budget->account->peak;
}

bool fr_budget_charge(FrBudget *budget, size_t bytes) {
  Account *account = budget->account;
  size_t used = account->used;
  do {
    if (bytes > account->limit - used)
      return false;
  } while (!atomic_compare_exchange_weak(&account->used, &used, used + bytes));

  size_t peak = account->peak;
  while (peak < used + bytes && !atomic_compare_exchange_weak(&account->peak, &peak, used + bytes))
    continue;
  return true;
}

void fr_budget_refund(FrBudget *budget, size_t bytes) {
  budget->account->used -= bytes;
}

/* Only a whole number of huge pages is sure to be placed where it can be given them. */
size_t fr_budget_footprint(size_t bytes) {
  return bytes < MAPPED_BYTES ? bytes
                              : (bytes + FR_HUGE_PAGE_BYTES - 1) & ~(FR_HUGE_PAGE_BYTES - 1);
}

static void *with_huge_pages(void *mapping, size_t bytes) {
  if (mapping == MAP_FAILED)
    return NULL;
  madvise(mapping, fr_budget_footprint(bytes), MADV_HUGEPAGE);
  return mapping;
}

static void *system_alloc(size_t bytes) {
  if (bytes < MAPPED_BYTES)
    return g_try_malloc0(MAX(bytes, 1));
  return with_huge_pages(mmap(NULL, fr_budget_footprint(bytes), PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
                         bytes);
}

static void *system_grow(void *block, size_t bytes, size_t new_bytes) {
  if (bytes >= MAPPED_BYTES)
    return with_huge_pages(
        mremap(block, fr_budget_footprint(bytes), fr_budget_footprint(new_bytes), MREMAP_MAYMOVE),
        new_bytes);

  void *grown = system_alloc(new_bytes);
  if (grown && block) {
    memcpy(grown, block, bytes);
    g_free(block);
  }
  return grown;
}

void *fr_budget_alloc(FrBudget *budget, size_t bytes) {
  return fr_budget_grow(budget, NULL, 0, bytes);
}

void *fr_budget_grow(FrBudget *budget, void *block, size_t bytes, size_t new_bytes) {
  g_assert(new_bytes >= bytes);
  const size_t growth = fr_budget_footprint(new_bytes) - fr_budget_footprint(bytes);
  if (budget && !fr_budget_charge(budget, growth))
    return NULL;
  void *grown = system_grow(block, bytes, new_bytes);
  if (budget && !grown)
    fr_budget_refund(budget, growth);
  return grown;
}

void fr_budget_release(FrBudget *budget, void *block, size_t bytes) {
  if (!block)
    return;
  if (bytes >= MAPPED_BYTES)
    munmap(block, fr_budget_footprint(bytes));
  else
    g_free(block);
  if (budget)
    fr_budget_refund(budget, fr_budget_footprint(bytes));
}
