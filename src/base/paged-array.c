#include "base/paged-array.h"

#define N_PAGES (FR_PAGED_ARRAY_MAX_ITEMS / FR_PAGE_ITEMS)

typedef struct {
  char *start;
  size_t bytes;
} Slab;

static size_t page_bytes(const FrPagedArray *array) {
  return FR_PAGE_ITEMS * array->item_size;
}

void fr_paged_array_init(FrPagedArray *array, size_t item_size) {
  *array = (FrPagedArray){g_malloc0_n(N_PAGES, sizeof *array->pages), item_size,
                          .slabs = g_array_new(FALSE, FALSE, sizeof(Slab))};
}

void fr_paged_array_clear(FrPagedArray *array) {
  for (guint i = 0; array->slabs && i < array->slabs->len; i++) {
    const Slab slab = g_array_index(array->slabs, Slab, i);
    fr_budget_release(NULL, slab.start, slab.bytes);
  }
  g_clear_pointer(&array->slabs, g_array_unref);
  g_free((void *)array->pages);
  *array = (FrPagedArray){0};
}

/* A large array takes many pages at once, since huge pages are far quicker to fill. */
static bool add_slab(FrPagedArray *array, FrBudget *budget) {
  const size_t n_pages =
      array->bytes < FR_HUGE_PAGE_BYTES ? 1 : MAX(FR_HUGE_PAGE_BYTES / page_bytes(array), 1);
  const size_t bytes = n_pages * page_bytes(array);
  const Slab slab = {fr_budget_alloc(budget, bytes), bytes};
  if (!slab.start)
    return false;
  g_array_append_val(array->slabs, slab);
  array->bytes += fr_budget_footprint(bytes);
  array->spare_bytes = bytes;
  return true;
}

void *fr_paged_array_add_page(FrPagedArray *array, FrBudget *budget, uint32_t index) {
  if (array->spare_bytes == 0 && !add_slab(array, budget))
    return NULL;
  array->spare_bytes -= page_bytes(array);
  char *page = g_array_index(array->slabs, Slab, array->slabs->len - 1).start + array->spare_bytes;
  atomic_store_explicit(&array->pages[index >> FR_PAGE_SHIFT], page, memory_order_release);
  return fr_paged_array_peek(array, index);
}
