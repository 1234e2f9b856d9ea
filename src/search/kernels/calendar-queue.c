#include "search/kernels/calendar-queue.h"

#include <string.h>

#define INSERTION_SORT_LENGTH 24

void fr_calendar_queue_init(FrCalendarQueue *queue, FrBudget *budget, FrTieBreak tie_break,
                            FrCost horizon) {
  memset(queue, 0, offsetof(FrCalendarQueue, newest));
  queue->misfits = (FrHeap){budget, tie_break};
  queue->day_shift = g_bit_storage(horizon / FR_CALENDAR_DAYS);
}

void fr_calendar_queue_clear(FrCalendarQueue *queue) {
  fr_vector_clear(&queue->today, queue->misfits.budget);
  fr_vector_clear(&queue->links, queue->misfits.budget);
  fr_heap_clear(&queue->misfits);
}

/* Puts the first to be expanded at the end. `spare` has room for half of the entries. */
static void sort_entries(FrOpenEntry *entries, size_t length, FrOpenEntry *spare,
                         FrTieBreak tie_break) {
  if (length <= INSERTION_SORT_LENGTH) {
    for (size_t i = 1; i < length; i++) {
      const FrOpenEntry entry = entries[i];
      size_t hole = i;
      for (; hole > 0 && fr_open_entry_precedes(&entries[hole - 1], &entry, tie_break); hole--)
        entries[hole] = entries[hole - 1];
      entries[hole] = entry;
    }
    return;
  }
  const size_t half = length / 2;
  sort_entries(entries, half, spare, tie_break);
  sort_entries(entries + half, length - half, spare, tie_break);
  memcpy(spare, entries, half * sizeof *entries);
  for (size_t left = 0, right = half, out = 0; left < half; out++) {
    const bool take_right =
        right < length && fr_open_entry_precedes(&spare[left], &entries[right], tie_break);
    entries[out] = take_right ? entries[right++] : spare[left++];
  }
}

/* The first busy day after today, round the year. There must be one. */
static uint32_t find_busy_day(const FrCalendarQueue *queue) {
  const uint32_t from = (queue->date + 1) % FR_CALENDAR_DAYS;
  const uint64_t soon = queue->busy[from / 64] >> from % 64;
  if (soon)
    return from + (uint32_t)__builtin_ctzll(soon);
  const uint64_t later = queue->busy_words & ~(uint64_t)1 << from / 64;
  const uint32_t word = (uint32_t)__builtin_ctzll(later ? later : queue->busy_words);
  return word * 64 + (uint32_t)__builtin_ctzll(queue->busy[word]);
}

static bool open_day(FrCalendarQueue *queue, uint32_t day) {
  FrCalendarLink *links = queue->links.items;
  if (!fr_vector_reserve_bytes(&queue->today, queue->misfits.budget,
                               2 * queue->links.length * sizeof(FrOpenEntry)))
    return false;
  FrOpenEntry *today = queue->today.items;
  size_t length = 0;
  FrCalendarLink *link = NULL;
  for (uint32_t number = queue->newest[day]; number; number = link->next) {
    link = &links[number - 1];
    today[length++] = link->entry;
  }
  link->next = queue->spare_link;
  queue->spare_link = queue->newest[day];
  queue->busy[day / 64] &= ~((uint64_t)1 << day % 64);
  queue->busy_words &= ~((uint64_t)(queue->busy[day / 64] == 0) << day / 64);
  queue->today.length = length;
  if (length > 1)
    sort_entries(today, length, today + length, queue->misfits.tie_break);
  return true;
}

bool fr_calendar_queue_turn_page(FrCalendarQueue *queue) {
  const uint32_t day = queue->busy_words ? find_busy_day(queue) : 0;
  const uint64_t date =
      queue->busy_words ? queue->date + (day - queue->date) % FR_CALENDAR_DAYS : UINT64_MAX;
  if (!fr_heap_is_empty(&queue->misfits)) {
    const uint64_t misfit_date = fr_heap_peek_best(&queue->misfits)->key >> queue->day_shift;
    if (misfit_date < date) {
      queue->date = MAX(queue->date, misfit_date);
      return fr_calendar_queue_add_today(queue, fr_heap_pop_best(&queue->misfits));
    }
  }
  queue->date = date;
  return open_day(queue, day);
}
