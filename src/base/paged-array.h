/* An array whose items never move, so that one thread can fill it while others read. Pages are
 * allocated, zeroed, when first written. The writer tells readers by other means (a published
 * count) which items are ready. */
#pragma once

#include "base/budget.h"

#include <stdatomic.h>

#define FR_PAGE_SHIFT 14
#define FR_PAGE_ITEMS (1U << FR_PAGE_SHIFT)

/* Enough for every cell of the largest maze. */
#define FR_PAGED_ARRAY_MAX_ITEMS (1U << 28)

typedef struct {
  _Atomic(char *) *pages;
  size_t item_size;
  size_t bytes; /* allocated; the writer's to read */

  /* The writer's own: the blocks that pages are cut from, and what is left of the last. */
  GArray *slabs;
  size_t spare_bytes;
} FrPagedArray;

void fr_paged_array_init(FrPagedArray *array, size_t item_size);

/* Nothing is refunded, since what is recorded outlives the budget that paid for it. */
void fr_paged_array_clear(FrPagedArray *array);

/* The slow half of fr_paged_array_touch(). */
void *fr_paged_array_add_page(FrPagedArray *array, FrBudget *budget, uint32_t index);

/* The item, or NULL if its page was never written. */
static inline void *fr_paged_array_peek(const FrPagedArray *array, uint32_t index) {
  char *page = atomic_load_explicit(&array->pages[index >> FR_PAGE_SHIFT], memory_order_acquire);
  return page ? page + (index & (FR_PAGE_ITEMS - 1)) * array->item_size : NULL;
}

/* An item whose page is known to be there. */
#define fr_paged_array_at(array, Type, index)                                                      \
  (&((Type *)atomic_load_explicit(&(array)->pages[(index) >> FR_PAGE_SHIFT],                       \
                                  memory_order_relaxed))[(index) & (FR_PAGE_ITEMS - 1)])

/* The item, for writing, or NULL when memory has run out or the index is past the maximum. */
static inline void *fr_paged_array_touch(FrPagedArray *array, FrBudget *budget, uint32_t index) {
  if (G_UNLIKELY(index >= FR_PAGED_ARRAY_MAX_ITEMS))
    return NULL;
  void *item = fr_paged_array_peek(array, index);
  return G_LIKELY(item) ? item : fr_paged_array_add_page(array, budget, index);
}
