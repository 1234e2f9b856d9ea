/* One face for the three priority queues. `kind` is a constant wherever these are called.
 *
 * An entry is never removed early: one that a cheaper way has replaced is stale, and the search
 * passes over it when it comes up. */
#pragma once

#include "search/kernels/bucket-queue.h"
#include "search/kernels/calendar-queue.h"
#include "search/kernels/graph.h"

typedef union {
  FrBucketQueue buckets;
  FrCalendarQueue calendar;
  FrHeap heap;
} FrOpenList;

FR_INLINE void fr_open_list_init(FrOpenList *list, FrOpenListKind kind, FrBudget *budget,
                                 FrTieBreak tie_break, FrCost horizon) {
  if (kind == FR_OPEN_LIST_BUCKETS)
    fr_bucket_queue_init(&list->buckets, budget, tie_break);
  else if (kind == FR_OPEN_LIST_CALENDAR)
    fr_calendar_queue_init(&list->calendar, budget, tie_break, horizon);
  else
    list->heap = (FrHeap){budget, tie_break};
}

FR_INLINE void fr_open_list_clear(FrOpenList *list, FrOpenListKind kind) {
  if (kind == FR_OPEN_LIST_BUCKETS)
    fr_bucket_queue_clear(&list->buckets);
  else if (kind == FR_OPEN_LIST_CALENDAR)
    fr_calendar_queue_clear(&list->calendar);
  else
    fr_heap_clear(&list->heap);
}

/* False when memory has run out. */
FR_INLINE bool fr_open_list_push(FrOpenList *list, FrOpenListKind kind, FrOpenEntry entry) {
  if (kind == FR_OPEN_LIST_BUCKETS)
    return fr_bucket_queue_push(&list->buckets, entry);
  if (kind == FR_OPEN_LIST_CALENDAR)
    return fr_calendar_queue_push(&list->calendar, entry);
  return fr_heap_push(&list->heap, entry);
}

/* The list must have an entry that is not stale. */
FR_INLINE FrOpenEntry fr_open_list_pop(FrOpenList *list, FrOpenListKind kind) {
  if (kind == FR_OPEN_LIST_CALENDAR)
    return fr_calendar_queue_pop(&list->calendar);
  return kind == FR_OPEN_LIST_BUCKETS ? fr_bucket_queue_pop(&list->buckets)
                                      : fr_heap_pop_best(&list->heap);
}

/* Buckets forget g, but the entry that replaced a stale one has a lower key: by the time that the
 * stale one comes up, its state has been closed. */
FR_INLINE bool fr_open_entry_is_stale(const FrOpenEntry *entry, FrOpenListKind kind,
                                      FrLabel label) {
  return kind == FR_OPEN_LIST_BUCKETS ? !(label & FR_LABEL_OPEN) : fr_label_g(label) != entry->g;
}
