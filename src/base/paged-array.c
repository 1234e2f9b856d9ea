#include "base/paged-array.h"

#define N_PAGES (FR_PAGED_ARRAY_MAX_ITEMS / FR_PAGE_ITEMS)

static size_t page_bytes(const FrPagedArray *array) {
  return FR_PAGE_ITEMS * array->item_size;
}

void fr_paged_array_init(FrPagedArray *array, size_t item_size) {
  *array = (FrPagedArray){g_malloc0_n(N_PAGES, sizeof *array->pages), item_size, 0};
}

void fr_paged_array_clear(FrPagedArray *array) {
  for (uint32_t page = 0; array->bytes > 0; page++)
    if (array->pages[page]) {
      fr_budget_release(NULL, array->pages[page], page_bytes(array));
      array->bytes -= page_bytes(array);
    }
  g_free((void *)array->pages);
  array->pages = NULL;
}

void *fr_paged_array_add_page(FrPagedArray *array, FrBudget *budget, uint32_t index) {
  char *page = fr_budget_alloc(budget, page_bytes(array));
  if (!page)
    return NULL;
  array->bytes += page_bytes(array);
  atomic_store_explicit(&array->pages[index >> FR_PAGE_SHIFT], page, memory_order_release);
  return fr_paged_array_peek(array, index);
}
