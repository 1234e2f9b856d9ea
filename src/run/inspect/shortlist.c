#include "run/inspect/shortlist.h"

#include <stdlib.h>

FrShortlist fr_shortlist_new(size_t wanted) {
  FrShortlist list = {g_try_new(FrRank, 2 * wanted), .wanted = wanted};
  if (list.ranks)
    list.bar = (FrRank){{UINT32_MAX, UINT32_MAX, UINT32_MAX}};
  return list;
}

void fr_shortlist_clear(FrShortlist *list) {
  g_clear_pointer(&list->ranks, g_free);
}

/* Hoare's selection: afterwards `nth` is in its place, with the lower ranks before it. */
static void select_nth(FrRank *ranks, size_t length, size_t nth) {
  const ptrdiff_t target = (ptrdiff_t)nth;
  for (ptrdiff_t low = 0, high = (ptrdiff_t)length - 1; low < high;) {
    const FrRank pivot = ranks[g_random_int_range((int32_t)low, (int32_t)high + 1)];
    ptrdiff_t i = low;
    ptrdiff_t j = high;
    while (i <= j) {
      while (fr_rank_is_lower(ranks[i], pivot))
        i++;
      while (fr_rank_is_lower(pivot, ranks[j]))
        j--;
      if (i <= j) {
        const FrRank higher = ranks[i];
        ranks[i++] = ranks[j];
        ranks[j--] = higher;
      }
    }
    if (j < target)
      low = i;
    if (target < i)
      high = j;
  }
}

void fr_shortlist_trim(FrShortlist *list) {
  if (list->length <= list->wanted)
    return;
  select_nth(list->ranks, list->length, list->wanted);
  list->bar = list->ranks[list->wanted];
  list->length = list->wanted;
}

static int compare_ranks(const void *a, const void *b) {
  const FrRank *first = a;
  const FrRank *second = b;
  return fr_rank_is_lower(*second, *first) - fr_rank_is_lower(*first, *second);
}

void fr_shortlist_sort_from(FrShortlist *list, size_t first) {
  fr_shortlist_trim(list);
  if (first >= list->length)
    return;
  select_nth(list->ranks, list->length, first);
  qsort(list->ranks + first, list->length - first, sizeof(FrRank), compare_ranks);
}
