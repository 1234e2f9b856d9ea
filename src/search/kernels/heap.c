#include "search/kernels/heap.h"

/* Whether `a` belongs above `b` on a level of the worst entries, or else on one of the best. */
FR_INLINE bool belongs_above(const FrHeap *heap, const FrOpenEntry *a, const FrOpenEntry *b,
                             bool worst) {
  return fr_open_entry_precedes(a, b, heap->tie_break) != worst;
}

static size_t parent_of(size_t index) {
  return (index - 1) / 2;
}

void fr_heap_clear(FrHeap *heap) {
  fr_vector_clear(&heap->entries, heap->budget);
}

bool fr_heap_push(FrHeap *heap, FrOpenEntry entry) {
  if (!fr_vector_push(&heap->entries, heap->budget, FrOpenEntry))
    return false;
  FrOpenEntry *entries = heap->entries.items;
  size_t hole = heap->entries.length - 1;
  bool worst = g_bit_storage(hole + 1) % 2 == 0;
  if (hole > 0 && belongs_above(heap, &entry, &entries[parent_of(hole)], !worst)) {
    entries[hole] = entries[parent_of(hole)];
    hole = parent_of(hole);
    worst = !worst;
  }
  while (hole > 2 && belongs_above(heap, &entry, &entries[parent_of(parent_of(hole))], worst)) {
    entries[hole] = entries[parent_of(parent_of(hole))];
    hole = parent_of(parent_of(hole));
  }
  entries[hole] = entry;
  return true;
}

/* The child or grandchild of `index` that is first in line to take its place. */
FR_INLINE size_t find_heir(const FrHeap *heap, size_t index, bool worst) {
  const FrOpenEntry *entries = heap->entries.items;
  const size_t end = MIN(4 * index + 7, heap->entries.length);

  /* Only an entry with no children of its own, or a grandchild, can be the heir. */
  size_t heir = 4 * index + 3 < end ? 4 * index + 3 : 2 * index + 1;
  for (size_t i = 4 * index + 4; i < end; i++)
    if (belongs_above(heap, &entries[i], &entries[heir], worst))
      heir = i;
  const size_t right = 2 * index + 2;
  if (right < end && 2 * right + 1 >= end &&
      belongs_above(heap, &entries[right], &entries[heir], worst))
    heir = right;
  return heir;
}

FR_INLINE FrOpenEntry remove_at(FrHeap *heap, size_t hole, bool worst) {
  FrOpenEntry *entries = heap->entries.items;
  const FrOpenEntry removed = entries[hole];
  FrOpenEntry sinking = entries[--heap->entries.length];
  while (2 * hole + 1 < heap->entries.length) {
    const size_t heir = find_heir(heap, hole, worst);
    if (!belongs_above(heap, &entries[heir], &sinking, worst))
      break;
    entries[hole] = entries[heir];
    FrOpenEntry *between = &entries[parent_of(heir)];
    if (parent_of(heir) != hole && belongs_above(heap, between, &sinking, worst)) {
      const FrOpenEntry displaced = *between;
      *between = sinking;
      sinking = displaced;
    }
    hole = heir;
  }
  entries[hole] = sinking;
  return removed;
}

FrOpenEntry fr_heap_pop_best(FrHeap *heap) {
  return remove_at(heap, 0, false);
}

FrOpenEntry fr_heap_pop_worst(FrHeap *heap) {
  const FrOpenEntry *entries = heap->entries.items;
  size_t worst = MIN(heap->entries.length - 1, 1);
  if (heap->entries.length > 2 && belongs_above(heap, &entries[2], &entries[1], true))
    worst = 2;
  return remove_at(heap, worst, true);
}
