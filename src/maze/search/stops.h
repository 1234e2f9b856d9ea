/* The cells at which a straight jump ends, as planes of bits, so that it crosses dozens of cells at
 * a time. It fails at a cell that it cannot leave, and lands at one where a path may turn. */
#pragma once

#include "maze/search/moves.h"
#include "search/search.h"

#include <string.h>

/* A cell's stops are a byte: the straight moves that it forbids, and above them the directions
 * whose jumps land there. */
enum {
  FR_STOPS_LANDING_SHIFT = FR_N_STRAIGHT_DIRECTIONS
};

/* Each direction has its own bits in a plane, ordered so that a jump always reads upwards. */
typedef struct {
  int64_t origin, per_x, per_y;
} FrStopOrder;

typedef struct {
  int32_t width, height;
  uint8_t *walls, *landings; /* in one block */
  FrStopOrder orders[FR_N_STRAIGHT_DIRECTIONS];
} FrStops;

typedef struct {
  uint32_t length; /* of the moves that were possible */
  bool lands;
} FrJump;

size_t fr_stops_count_bytes(int32_t width, int32_t height);

/* False when memory has run out. */
bool fr_stops_init(FrStops *stops, int32_t width, int32_t height, FrBudget *budget);
void fr_stops_clear(FrStops *stops, FrBudget *budget);

/* Writes the stops of each cell of a row. False when memory has run out. */
typedef bool (*FrStopRule)(void *data, int32_t y, uint8_t *restrict row);

/* Asks for each row in turn. False if the rule fails, or with the limit in the search's result. */
bool fr_stops_fill(FrStops *stops, FrStopRule rule, void *data, FrSearch *search);

/* Makes jumps in `directions` land at a cell, and no others. */
void fr_stops_set_landings(FrStops *stops, FrPoint at, FrDirectionSet directions);

FR_INLINE uint8_t fr_stops_of_cell(FrDirectionSet moves, FrDirectionSet landings) {
  return (uint8_t)((~moves & FR_STRAIGHT_MOVES) | landings << FR_STOPS_LANDING_SHIFT);
}

/* A cell's bit in either plane. */
FR_INLINE int64_t fr_stops_locate(const FrStops *stops, FrPoint at, FrDirection direction) {
  const FrStopOrder *order = &stops->orders[direction];
  return order->origin + at.x * order->per_x + at.y * order->per_y;
}

FR_INLINE uint64_t fr_stops_load(const uint8_t *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return GUINT64_FROM_LE(word);
}

/* `place` is from fr_stops_locate(), which gives the jump its direction. */
FR_INLINE FrJump fr_stops_jump(const FrStops *stops, int64_t place) {
  enum {
    STRIDE = 7 /* bytes that a word is sure to hold after its first cell, wherever that is */
  };
  for (int64_t byte = place >> 3;; byte += STRIDE) {
    const uint64_t walls = fr_stops_load(&stops->walls[byte]) >> (place & 7);
    const uint64_t either = walls | fr_stops_load(&stops->landings[byte]) >> (place & 7) >> 1;
    if (G_UNLIKELY(!either))
      continue;
    const bool lands = !(either & -either & walls);
    return (FrJump){(uint32_t)((byte - (place >> 3)) * 8 + __builtin_ctzll(either)) + lands, lands};
  }
}
