#include "maze/agents/repair-queue.h"

#define ARITY 4 /* sift() compares this many children */

static void place(FrRepair *heap, size_t index, FrRepair repair) {
  heap[index] = repair;
  repair.cell->queue_place = (index + 1) & FR_MAX_QUEUE_PLACE;
}

FR_INLINE size_t first_of_two(const FrRepair *heap, size_t a, size_t b) {
  return a + ((b - a) & -(size_t)fr_repair_precedes(&heap[b], &heap[a]));
}

/* Moves the hole at `index` up or down to where `repair` belongs, and fills it. */
FR_INLINE void sift(FrRepairQueue *queue, size_t index, FrRepair repair) {
  FrRepair *heap = queue->heap.items;
  const size_t last = queue->heap.length - 1;
  const size_t start = index;
  for (; index > 0 && fr_repair_precedes(&repair, &heap[(index - 1) / ARITY]);
       index = (index - 1) / ARITY)
    place(heap, index, heap[(index - 1) / ARITY]);

  for (size_t child = ARITY * index + 1; index >= start && child <= last;
       index = child, child = ARITY * index + 1) {
    child = first_of_two(heap, first_of_two(heap, child, MIN(child + 1, last)),
                         first_of_two(heap, MIN(child + 2, last), MIN(child + 3, last)));
    if (!fr_repair_precedes(&heap[child], &repair))
      break;
    place(heap, index, heap[child]);
  }
  place(heap, index, repair);
}

bool fr_repair_queue_put(FrRepairQueue *queue, FrBudget *budget, FrRepair repair) {
  const uint32_t old_place = repair.cell->queue_place;
  if (old_place == 0 && !fr_vector_push(&queue->heap, budget, FrRepair))
    return false;
  sift(queue, (old_place > 0 ? old_place : queue->heap.length) - 1, repair);
  return true;
}

void fr_repair_queue_remove(FrRepairQueue *queue, FrMindCell *cell) {
  const size_t index = cell->queue_place - 1;
  cell->queue_place = 0;
  if (index < --queue->heap.length)
    sift(queue, index, fr_vector_at(&queue->heap, FrRepair, queue->heap.length));
}
