/* The order of an open list, and a min-max heap that gives up its best or its worst entry. */
#pragma once

#include "base/vector.h"
#include "search/kernels/label.h"
#include "search/options.h"

typedef struct {
  FrCost key; /* the lowest goes first */
  FrCost g;
  uint32_t serial; /* counts the entries as they are added */
  FrState state;
} FrOpenEntry;

/* Whether `a` is expanded before `b`. */
FR_INLINE bool fr_open_entry_precedes(const FrOpenEntry *a, const FrOpenEntry *b,
                                      FrTieBreak tie_break) {
  if (a->key != b->key)
    return a->key < b->key;
  if (tie_break == FR_TIE_BREAK_DEEPEST && a->g != b->g)
    return a->g > b->g;
  return (a->serial < b->serial) == (tie_break == FR_TIE_BREAK_OLDEST);
}

typedef struct {
  FrBudget *budget;
  FrTieBreak tie_break;
  FrVector entries; /* FrOpenEntry; levels alternate between the best and the worst below them */
} FrHeap;

void fr_heap_clear(FrHeap *heap);

/* False when memory has run out. */
bool fr_heap_push(FrHeap *heap, FrOpenEntry entry);

/* These three need an entry to be there. */
FrOpenEntry fr_heap_pop_best(FrHeap *heap);
FrOpenEntry fr_heap_pop_worst(FrHeap *heap);

FR_INLINE const FrOpenEntry *fr_heap_peek_best(const FrHeap *heap) {
  return heap->entries.items;
}

FR_INLINE bool fr_heap_is_empty(const FrHeap *heap) {
  return heap->entries.length == 0;
}
