/* An open list for keys that rise steadily, as they do in A* and Dijkstra's algorithm.
 *
 * An entry is filed, unsorted, under the "day" that its key falls on, and a day is sorted only when
 * it comes. What is added for today usually goes first, and so is filed like the rest. Whatever
 * fits neither way goes to a heap, so the order is exact for any keys. */
#pragma once

#include "search/kernels/heap.h"

enum {
  FR_CALENDAR_DAYS = 4096
};

typedef struct {
  FrOpenEntry entry;
  uint32_t next; /* link 0 ends every list, and has the highest key */
} FrCalendarLink;

typedef struct {
  FrHeap misfits;
  FrVector links; /* FrCalendarLink */
  uint32_t spare_link;
  uint32_t day_shift; /* from a key to its day */
  uint64_t date;

  /* By state, or NULL. Entries that these show to be stale may be dropped rather than sorted. */
  const FrLabel *labels;

  uint64_t busy_words;                  /* which words of `busy` are not zero */
  uint64_t busy[FR_CALENDAR_DAYS / 64]; /* which days have entries, round the year; maybe today */
  uint32_t first[FR_CALENDAR_DAYS];     /* each day's list */
} FrCalendarQueue;

/* `horizon` is how far above the lowest key the keys usually reach. */
void fr_calendar_queue_init(FrCalendarQueue *queue, FrBudget *budget, FrTieBreak tie_break,
                            FrCost horizon);
void fr_calendar_queue_clear(FrCalendarQueue *queue);

/* The slow parts of the functions below. */
bool fr_calendar_queue_add_links(FrCalendarQueue *queue);
bool fr_calendar_queue_sink(FrCalendarQueue *queue, FrOpenEntry entry);
void fr_calendar_queue_sort_day(FrCalendarQueue *queue, uint32_t day);

FR_INLINE FrCalendarLink *fr_calendar_queue_link(const FrCalendarQueue *queue, uint32_t number) {
  return &fr_vector_at(&queue->links, FrCalendarLink, number);
}

/* Puts an entry at the head of a list. There must be a spare link. */
FR_INLINE void fr_calendar_queue_insert(FrCalendarQueue *queue, uint32_t *list, FrOpenEntry entry) {
  const uint32_t number = queue->spare_link;
  FrCalendarLink *link = fr_calendar_queue_link(queue, number);
  queue->spare_link = link->next;
  link->entry = entry;
  link->next = *list;
  *list = number;
}

FR_INLINE FrOpenEntry fr_calendar_queue_remove(FrCalendarQueue *queue, uint32_t *list) {
  const uint32_t number = *list;
  FrCalendarLink *link = fr_calendar_queue_link(queue, number);
  *list = link->next;
  link->next = queue->spare_link;
  queue->spare_link = number;
  return link->entry;
}

/* The entry must be the newest. False when memory has run out. */
FR_INLINE bool fr_calendar_queue_push(FrCalendarQueue *queue, FrOpenEntry entry) {
  const uint64_t today = queue->date;
  const uint64_t date = MAX(entry.key >> queue->day_shift, today);
  if (G_UNLIKELY(date - today >= FR_CALENDAR_DAYS))
    return fr_heap_push(&queue->misfits, entry);
  if (G_UNLIKELY(!queue->spare_link) && !fr_calendar_queue_add_links(queue))
    return false;

  /* Whether it is for today is too hard to predict to be asked on its own. */
  const FrOpenEntry *next =
      &fr_calendar_queue_link(queue, queue->first[today % FR_CALENDAR_DAYS])->entry;
  const bool may_lose_tie = (next->g > entry.g) | (queue->misfits.tie_break == FR_TIE_BREAK_OLDEST);
  if (G_UNLIKELY(next->key < ((entry.key + may_lose_tie) & -(FrCost)(date == today))))
    return fr_calendar_queue_sink(queue, entry);

  const uint32_t day = date % FR_CALENDAR_DAYS;
  fr_calendar_queue_insert(queue, &queue->first[day], entry);
  queue->busy[day / 64] |= (uint64_t)1 << day % 64;
  queue->busy_words |= (uint64_t)1 << day / 64;
  return true;
}

/* The date of the first busy day, once today's list is empty. UINT64_MAX if there is none. */
FR_INLINE uint64_t fr_calendar_queue_find_next_date(FrCalendarQueue *queue) {
  const uint32_t today = queue->date % FR_CALENDAR_DAYS;
  const uint64_t near = queue->busy[today / 64] &= ~((uint64_t)1 << today % 64);
  queue->busy_words &= ~((uint64_t)(near == 0) << today / 64);
  if (G_UNLIKELY(!queue->busy_words))
    return UINT64_MAX;
  const uint64_t soon = near >> today % 64 << today % 64;
  const uint64_t later = queue->busy_words & (UINT64_MAX - (soon == 0)) << today / 64;
  const uint32_t word = (uint32_t)__builtin_ctzll(later ? later : queue->busy_words);
  const uint32_t day = word * 64 + (uint32_t)__builtin_ctzll(soon ? soon : queue->busy[word]);
  return queue->date + (day - today) % FR_CALENDAR_DAYS;
}

/* The queue must have an entry that is not stale. */
FR_INLINE FrOpenEntry fr_calendar_queue_pop(FrCalendarQueue *queue) {
  FrHeap *misfits = &queue->misfits;
  uint32_t *list = &queue->first[queue->date % FR_CALENDAR_DAYS];
  while (!*list) {
    const uint64_t date = fr_calendar_queue_find_next_date(queue);
    if (G_UNLIKELY(!fr_heap_is_empty(misfits)) &&
        fr_heap_peek_best(misfits)->key >> queue->day_shift < date) {
      queue->date = MAX(queue->date, fr_heap_peek_best(misfits)->key >> queue->day_shift);
      return fr_heap_pop_best(misfits);
    }
    queue->date = date;
    list = &queue->first[date % FR_CALENDAR_DAYS];
    if (fr_calendar_queue_link(queue, *list)->next)
      fr_calendar_queue_sort_day(queue, date % FR_CALENDAR_DAYS);
  }
  if (G_UNLIKELY(!fr_heap_is_empty(misfits)) &&
      fr_open_entry_precedes(fr_heap_peek_best(misfits),
                             &fr_calendar_queue_link(queue, *list)->entry, misfits->tie_break))
    return fr_heap_pop_best(misfits);
  return fr_calendar_queue_remove(queue, list);
}
