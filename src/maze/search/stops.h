/* The cells at which a straight jump ends, as a plane of bits for each direction, so that a jump
 * crosses dozens of cells at a time. */
#pragma once

#include "maze/search/moves.h"
#include "search/search.h"

#include <string.h>

typedef struct {
  int32_t width, height;
  uint8_t *bits;                             /* all the planes */
  uint8_t *planes[FR_N_STRAIGHT_DIRECTIONS]; /* up and down by columns, right and left by rows */
  uint32_t row_bits, column_bits;
} FrStops;

size_t fr_stops_count_bytes(int32_t width, int32_t height);

/* False when memory has run out. */
bool fr_stops_init(FrStops *stops, int32_t width, int32_t height, FrBudget *budget);
void fr_stops_clear(FrStops *stops, FrBudget *budget);

/* Writes the directions whose jumps end at each cell of a row, which must include those that cannot
 * go on. False when memory has run out. */
typedef bool (*FrStopRule)(void *data, int32_t y, FrDirectionSet *restrict ends);

/* Asks for each row in turn. False if the rule fails, or with the limit in the search's result. */
bool fr_stops_fill(FrStops *stops, FrStopRule rule, void *data, FrSearch *search);

/* Makes jumps in `directions` end at a cell, and no others. */
void fr_stops_set(FrStops *stops, FrPoint at, FrDirectionSet directions);

FR_INLINE uint32_t fr_stops_locate(const FrStops *stops, FrPoint at, FrDirection direction) {
  return direction >= FR_DIRECTION_RIGHT ? (uint32_t)at.y * stops->row_bits + (uint32_t)at.x
                                         : (uint32_t)at.x * stops->column_bits + (uint32_t)at.y;
}

FR_INLINE uint64_t fr_stops_load(const uint8_t *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return GUINT64_FROM_LE(word);
}

/* The length of the jump from `from`, whose first move must be allowed. */
FR_INLINE uint32_t fr_stops_measure(const FrStops *stops, FrPoint from, FrDirection direction) {
  enum {
    STRIDE = 56 /* bits that a word is sure to hold, wherever in a byte they begin */
  };
  const bool rises = direction == FR_DIRECTION_RIGHT || direction == FR_DIRECTION_DOWN;
  const uint32_t first = fr_stops_locate(stops, from, direction) + (rises ? 1 : -1U);
  const uint8_t *bytes = &stops->planes[direction][first / 8];
  for (uint32_t length = 1;; length += STRIDE, bytes += rises ? STRIDE / 8 : -STRIDE / 8) {
    const uint64_t word =
        rises ? fr_stops_load(bytes) >> first % 8 : fr_stops_load(bytes - 7) << (7 - first % 8);
    if (G_LIKELY(word))
      return length + (uint32_t)(rises ? __builtin_ctzll(word) : __builtin_clzll(word));
  }
}
