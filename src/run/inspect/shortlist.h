/* Keeps the lowest few of millions of ranks, in time linear in how many are offered. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Compared key by key. No two that are offered are equal. */
typedef struct {
  uint32_t keys[3];
} FrRank;

typedef struct {
  FrRank *ranks; /* with room for twice as many as are wanted */
  size_t length, wanted;
  FrRank bar; /* only lower ones can still be among them */
} FrShortlist;

/* It stays empty if memory has run out. */
FrShortlist fr_shortlist_new(size_t wanted);
void fr_shortlist_clear(FrShortlist *list);

/* Drops all but the wanted ranks. */
void fr_shortlist_trim(FrShortlist *list);

/* Trims it, and puts the ranks from the `first` lowest on in their places. */
void fr_shortlist_sort_from(FrShortlist *list, size_t first);

static inline bool fr_rank_is_lower(FrRank a, FrRank b) {
  if (a.keys[0] != b.keys[0])
    return a.keys[0] < b.keys[0];
  return a.keys[1] != b.keys[1] ? a.keys[1] < b.keys[1] : a.keys[2] < b.keys[2];
}

static inline void fr_shortlist_offer(FrShortlist *list, FrRank rank) {
  if (!fr_rank_is_lower(rank, list->bar))
    return;
  list->ranks[list->length++] = rank;
  if (list->length == 2 * list->wanted)
    fr_shortlist_trim(list);
}
