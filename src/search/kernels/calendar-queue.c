#include "search/kernels/calendar-queue.h"

enum {
  LINKS_AT_ONCE = 256,
  MAX_DEPTH = 8, /* how deep an entry is sunk into today's before the heap takes it */
};

void fr_calendar_queue_init(FrCalendarQueue *queue, FrBudget *budget, FrTieBreak tie_break,
                            FrCost horizon) {
  *queue = (FrCalendarQueue){.misfits = {budget, tie_break},
                             .day_shift = g_bit_storage(horizon / FR_CALENDAR_DAYS)};
}

void fr_calendar_queue_clear(FrCalendarQueue *queue) {
  fr_vector_clear(&queue->links, queue->misfits.budget);
  fr_heap_clear(&queue->misfits);
}

bool fr_calendar_queue_add_links(FrCalendarQueue *queue) {
  const uint32_t end = (uint32_t)queue->links.length + LINKS_AT_ONCE;
  if (!fr_vector_reserve_bytes(&queue->links, queue->misfits.budget, end * sizeof(FrCalendarLink)))
    return false;
  fr_calendar_queue_link(queue, 0)->entry.key = UINT64_MAX;
  queue->spare_link = MAX(end - LINKS_AT_ONCE, 1);
  for (uint32_t number = queue->spare_link; number + 1 < end; number++)
    fr_calendar_queue_link(queue, number)->next = number + 1;
  queue->links.length = end;
  return true;
}

bool fr_calendar_queue_sink(FrCalendarQueue *queue, FrOpenEntry entry) {
  uint32_t *list = &queue->first[queue->date % FR_CALENDAR_DAYS];
  for (int depth = 0; depth < MAX_DEPTH; depth++) {
    FrCalendarLink *link = fr_calendar_queue_link(queue, *list);
    if (!fr_open_entry_precedes(&link->entry, &entry, queue->misfits.tie_break)) {
      fr_calendar_queue_insert(queue, list, entry);
      return true;
    }
    list = &link->next;
  }
  return fr_heap_push(&queue->misfits, entry);
}

FR_INLINE uint32_t merge(FrCalendarLink *links, uint32_t a, uint32_t b, FrTieBreak tie_break) {
  uint32_t first = 0;
  uint32_t *end = &first;
  while (a && b) {
    if (fr_open_entry_precedes(&links[b].entry, &links[a].entry, tie_break)) {
      *end = b;
      end = &links[b].next;
      b = *end;
    } else {
      *end = a;
      end = &links[a].next;
      a = *end;
    }
  }
  *end = a | b;
  return first;
}

/* Which entries are stale is too hard to predict to be asked with branches. */
static uint32_t drop_stale(FrCalendarQueue *queue, uint32_t number) {
  FrCalendarLink *links = queue->links.items;
  uint32_t firsts[2] = {0};
  uint32_t *ends[] = {&firsts[0], &firsts[1]};
  for (; number; number = links[number].next) {
    const FrOpenEntry *entry = &links[number].entry;
    const bool is_stale = fr_label_g(queue->labels[entry->state]) != entry->g;
    *ends[is_stale] = number;
    ends[is_stale] = &links[number].next;
  }
  *ends[false] = 0;
  *ends[true] = queue->spare_link;
  queue->spare_link = firsts[true];
  return firsts[false];
}

static uint32_t reverse(FrCalendarLink *links, uint32_t number) {
  uint32_t reversed = 0;
  while (number) {
    const uint32_t next = links[number].next;
    links[number].next = reversed;
    reversed = number;
    number = next;
  }
  return reversed;
}

/* Merges the runs that are in order already, which are long: the newest entry comes first. */
void fr_calendar_queue_sort_day(FrCalendarQueue *queue, uint32_t day) {
  FrCalendarLink *links = queue->links.items;
  const FrTieBreak tie_break = queue->misfits.tie_break;
  uint32_t rest = queue->labels ? drop_stale(queue, queue->first[day]) : queue->first[day];
  if (tie_break == FR_TIE_BREAK_OLDEST)
    rest = reverse(links, rest);
  uint32_t sorted[32]; /* a stack, with a list for each bit of `n_runs` that is set */
  size_t depth = 0;
  uint32_t run = 0;
  for (uint32_t n_runs = 1; rest; n_runs++) {
    FrCalendarLink *last = &links[run = rest];
    while (last->next && fr_open_entry_precedes(&last->entry, &links[last->next].entry, tie_break))
      last = &links[last->next];
    rest = last->next;
    last->next = 0;
    for (uint32_t bits = rest ? n_runs : 0; depth > 0 && bits % 2 == 0; bits /= 2)
      run = merge(links, sorted[--depth], run, tie_break);
    sorted[depth++] = run;
  }
  queue->first[day] = run;
}
