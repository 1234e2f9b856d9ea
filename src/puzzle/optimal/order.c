#include "puzzle/optimal/order.h"

#include <glib.h>

uint32_t fr_order_count_groups(int32_t n_tiles) {
  uint32_t count = 1;
  for (int32_t n = n_tiles; n > FR_GROUP_TILES; n--)
    count *= (uint32_t)n;
  return count;
}

static void decode_places(uint32_t code, int32_t n_tiles, uint8_t *places) {
  for (int32_t i = n_tiles - 1; i >= 0; i--) {
    places[i] = (uint8_t)(code % (uint32_t)(n_tiles - i));
    code /= (uint32_t)(n_tiles - i);
    for (int32_t later = i + 1; later < n_tiles; later++)
      places[later] = (uint8_t)(places[later] + (places[later] >= places[i]));
  }
}

/* A shuffle is named after the member that it takes member 0 to. */
void fr_order_fill_shuffles(FrShuffles *shuffles) {
  uint8_t places[FR_GROUP_ORDERS][FR_GROUP_TILES];
  for (uint32_t member = 0; member < FR_GROUP_ORDERS; member++)
    decode_places(member, FR_GROUP_TILES, places[member]);

  for (uint32_t shuffle = 0; shuffle < FR_GROUP_ORDERS; shuffle++) {
    for (uint32_t member = 0; member < FR_GROUP_ORDERS; member++) {
      uint8_t moved[FR_GROUP_TILES];
      for (int32_t i = 0; i < FR_GROUP_TILES; i++)
        moved[i] = places[shuffle][places[member][i]];
      shuffles->members[shuffle][member] = fr_order_from_places(moved, FR_GROUP_TILES).member;
    }
  }
}

static uint8_t place_after_slide(int32_t place, int32_t from, int32_t to) {
  if (place == from)
    return (uint8_t)to;
  const int32_t without_it = place - (place > from);
  return (uint8_t)(without_it + (without_it >= to));
}

void fr_order_fill_steps(FrGroupStep *steps, int32_t n_tiles, int32_t from, int32_t to) {
  const int32_t n_digits = MAX(n_tiles, FR_GROUP_TILES);
  const uint32_t n_groups = fr_order_count_groups(n_tiles);
  for (uint32_t group = 0; group < n_groups; group++) {
    uint8_t places[FR_PATTERN_MAX_TILES];
    decode_places(group * FR_GROUP_ORDERS, n_digits, places);
    for (int32_t i = 0; i < n_digits; i++)
      places[i] = place_after_slide(places[i], from, to);
    const FrOrder order = fr_order_from_places(places, n_digits);
    steps[group] = (FrGroupStep){order.group, order.member};
  }
}
