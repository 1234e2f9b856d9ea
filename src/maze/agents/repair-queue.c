#include "maze/agents/repair-queue.h"

static void place(FrRepair *heap, size_t index, FrRepair repair) {
  heap[index] = repair;
  repair.cell->queue_place = (uint32_t)index + 1;
}

/* Moves the hole at `index` up or down to where `repair` belongs, and fills it. */
static void sift(FrRepairQueue *queue, size_t index, FrRepair repair) {
  FrRepair *heap = queue->heap.items;
  const size_t length = queue->heap.length;
  for (; index > 0 && fr_repair_precedes(&repair, &heap[(index - 1) / 2]); index = (index - 1) / 2)
    place(heap, index, heap[(index - 1) / 2]);

  for (size_t child = 2 * index + 1; child < length; index = child, child = 2 * index + 1) {
    if (child + 1 < length)
      child += fr_repair_precedes(&heap[child + 1], &heap[child]);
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
