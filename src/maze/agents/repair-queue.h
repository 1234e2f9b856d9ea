/* D* Lite's priority queue: the cells whose values need repair, as a four-way heap in which any
 * cell can be found through its `queue_place`. Zero-initialise it. */
#pragma once

#include "maze/agents/mind.h"

typedef struct {
  uint64_t total; /* the key: the value plus the heuristic and its shift, and then the value */
  uint32_t value;
  int16_t x, y;
  FrMindCell *cell;
} FrRepair;

typedef struct {
  FrVector heap; /* FrRepair */
} FrRepairQueue;

/* Adds the cell, or gives it a new key. False when memory has run out. */
bool fr_repair_queue_put(FrRepairQueue *queue, FrBudget *budget, FrRepair repair);

/* The cell must be in the queue. */
void fr_repair_queue_remove(FrRepairQueue *queue, FrMindCell *cell);

/* The one with the lowest key, or NULL. */
static inline const FrRepair *fr_repair_queue_peek(const FrRepairQueue *queue) {
  return queue->heap.length > 0 ? queue->heap.items : NULL;
}

static inline bool fr_repair_precedes(const FrRepair *a, const FrRepair *b) {
  return ((__uint128_t)a->total << 64 | a->value) < ((__uint128_t)b->total << 64 | b->value);
}
