/* The order in which a pattern's tiles are met when the board is read row by row.
 *
 * An order is numbered by the Lehmer code of the tiles' places. The last four digits are the order
 * of the last four tiles among themselves; the rest say where the other tiles are, and make the
 * `group`. A slide takes all 24 orders of a group to one group, and shuffles them in one of a few
 * ways. So the tables that describe slides are small, and a build moves 24 orders at a time. */
#pragma once

#include <stdint.h>

enum {
  FR_PATTERN_MAX_TILES = 8,
  FR_GROUP_TILES = 4,
  FR_GROUP_ORDERS = 24,
  FR_GROUP_BYTES = FR_GROUP_ORDERS / 8,
};

typedef struct {
  uint16_t group;
  uint8_t member;
} FrOrder;

/* What a slide does to a group: member m goes to member `shuffles[shuffle][m]` of `group`. */
typedef struct {
  uint16_t group;
  uint16_t shuffle;
} FrGroupStep;

typedef struct {
  uint8_t members[FR_GROUP_ORDERS][32]; /* padded, to be indexed by a shift */
} FrShuffles;

uint32_t fr_order_count_groups(int32_t n_tiles);

void fr_order_fill_shuffles(FrShuffles *shuffles);

/* Fills in a step for each group, for the slide that takes the tile at place `from` to `to`. */
void fr_order_fill_steps(FrGroupStep *steps, int32_t n_tiles, int32_t from, int32_t to);

/* `places` holds any distinct numbers that rise in reading order, such as each tile's cell. */
static inline FrOrder fr_order_from_places(const uint8_t *places, int32_t n_tiles) {
  /* A pattern smaller than a group is padded with tiles that always come last. */
  const int32_t n_digits = n_tiles > FR_GROUP_TILES ? n_tiles : FR_GROUP_TILES;
  uint32_t code = 0;
  for (int32_t i = 0; i < n_digits; i++) {
    code *= (uint32_t)(n_digits - i);
    for (int32_t later = i + 1; later < n_tiles; later++)
      code += places[later] < places[i];
  }
  return (FrOrder){(uint16_t)(code / FR_GROUP_ORDERS), (uint8_t)(code % FR_GROUP_ORDERS)};
}
