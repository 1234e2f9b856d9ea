/* An open list for keys that rise steadily, as they do in A* and Dijkstra's algorithm.
 *
 * An entry is filed, unsorted, under the "day" that its key falls on, and a day is sorted only when
 * it comes. What is added for today usually goes first, and is stacked on top. Whatever fits
 * neither goes to a heap, so the order is exact for any keys. */
#pragma once

#include "search/kernels/heap.h"

enum {
  FR_CALENDAR_DAYS = 4096,
  FR_CALENDAR_MAX_SHIFTS = 8, /* how deep an entry is sunk into today's before the heap takes it */
};

typedef struct {
  FrOpenEntry entry;
  uint32_t next; /* links are numbered from 1 */
} FrCalendarLink;

typedef struct {
  FrHeap misfits;
  FrVector today; /* FrOpenEntry, the first at the end */
  FrVector links; /* FrCalendarLink */
  uint32_t spare_link;
  uint32_t day_shift; /* from a key to its day */
  uint64_t date;
  uint64_t busy_words;                  /* which words of `busy` are not zero */
  uint64_t busy[FR_CALENDAR_DAYS / 64]; /* which days have entries, round the year */
  uint32_t newest[FR_CALENDAR_DAYS];    /* the link of each busy day's last entry */
} FrCalendarQueue;

/* `horizon` is how far above the lowest key the keys usually reach. */
void fr_calendar_queue_init(FrCalendarQueue *queue, FrBudget *budget, FrTieBreak tie_break,
                            FrCost horizon);
void fr_calendar_queue_clear(FrCalendarQueue *queue);

/* The slow half of fr_calendar_queue_pop(). */
bool fr_calendar_queue_turn_page(FrCalendarQueue *queue);

FR_INLINE bool fr_calendar_queue_file(FrCalendarQueue *queue, FrOpenEntry entry, uint32_t day) {
  uint32_t number = queue->spare_link;
  if (G_LIKELY(number))
    queue->spare_link = fr_vector_at(&queue->links, FrCalendarLink, number - 1).next;
  else if (fr_vector_push(&queue->links, queue->misfits.budget, FrCalendarLink))
    number = (uint32_t)queue->links.length;
  else
    return false;

  const uint32_t is_busy = queue->busy[day / 64] >> day % 64 & 1;
  fr_vector_at(&queue->links, FrCalendarLink, number - 1) =
      (FrCalendarLink){entry, queue->newest[day] & -is_busy};
  queue->newest[day] = number;
  queue->busy[day / 64] |= (uint64_t)1 << day % 64;
  queue->busy_words |= (uint64_t)1 << day / 64;
  return true;
}

FR_INLINE bool fr_calendar_queue_add_today(FrCalendarQueue *queue, FrOpenEntry entry) {
  const FrTieBreak tie_break = queue->misfits.tie_break;
  if (G_UNLIKELY(!fr_vector_push(&queue->today, queue->misfits.budget, FrOpenEntry)))
    return false;
  FrOpenEntry *today = queue->today.items;
  size_t hole = queue->today.length - 1;
  if (hole > 0 && fr_open_entry_precedes(&today[hole - 1], &entry, tie_break)) {
    if (hole > FR_CALENDAR_MAX_SHIFTS &&
        fr_open_entry_precedes(&today[hole - FR_CALENDAR_MAX_SHIFTS], &entry, tie_break)) {
      queue->today.length--;
      return fr_heap_push(&queue->misfits, entry);
    }
    do
      today[hole] = today[hole - 1];
    while (--hole > 0 && fr_open_entry_precedes(&today[hole - 1], &entry, tie_break));
  }
  today[hole] = entry;
  return true;
}

/* False when memory has run out. */
FR_INLINE bool fr_calendar_queue_push(FrCalendarQueue *queue, FrOpenEntry entry) {
  const uint64_t date = entry.key >> queue->day_shift;
  if (date <= queue->date)
    return fr_calendar_queue_add_today(queue, entry);
  if (G_UNLIKELY(date - queue->date >= FR_CALENDAR_DAYS))
    return fr_heap_push(&queue->misfits, entry);
  return fr_calendar_queue_file(queue, entry, date % FR_CALENDAR_DAYS);
}

/* The queue must not be empty. False when memory has run out. */
FR_INLINE bool fr_calendar_queue_pop(FrCalendarQueue *queue, FrOpenEntry *entry) {
  if (queue->today.length == 0 && !fr_calendar_queue_turn_page(queue))
    return false;
  const FrOpenEntry *first = &fr_vector_at(&queue->today, FrOpenEntry, queue->today.length - 1);
  if (G_UNLIKELY(!fr_heap_is_empty(&queue->misfits)) &&
      fr_open_entry_precedes(fr_heap_peek_best(&queue->misfits), first, queue->misfits.tie_break)) {
    *entry = fr_heap_pop_best(&queue->misfits);
    return true;
  }
  *entry = *first;
  queue->today.length--;
  return true;
}
