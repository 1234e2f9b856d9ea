#include "maze/search/stops.h"

#include "search/kernels/tally.h"

enum {
  MARGIN_BYTES = 64 * 9, /* to read past a plane's end, and to keep the two apart in the cache */
  BAND_ROWS = 8,
};

#define LOW_BITS UINT64_C(0x0101010101010101)

static int32_t round_up_to_bytes(int32_t bits) {
  return (bits + 7) & ~7;
}

static size_t count_plane_bytes(int32_t width, int32_t height) {
  const size_t n_cells = (size_t)round_up_to_bytes(width) * (size_t)round_up_to_bytes(height);
  return FR_N_STRAIGHT_DIRECTIONS * n_cells / 8 + MARGIN_BYTES;
}

size_t fr_stops_count_bytes(int32_t width, int32_t height) {
  return 2 * count_plane_bytes(width, height);
}

bool fr_stops_init(FrStops *stops, int32_t width, int32_t height, FrBudget *budget) {
  const int64_t row = round_up_to_bytes(width);
  const int64_t column = round_up_to_bytes(height);
  uint8_t *block = fr_budget_alloc(budget, fr_stops_count_bytes(width, height));
  if (!block)
    return false;
  *stops = (FrStops){width, height, block, block + count_plane_bytes(width, height)};
  stops->orders[FR_DIRECTION_UP] = (FrStopOrder){row * column - 1, -column, -1};
  stops->orders[FR_DIRECTION_DOWN] = (FrStopOrder){row * column, column, 1};
  stops->orders[FR_DIRECTION_RIGHT] = (FrStopOrder){2 * row * column, 1, row};
  stops->orders[FR_DIRECTION_LEFT] = (FrStopOrder){4 * row * column - 1, -1, -row};
  return true;
}

void fr_stops_clear(FrStops *stops, FrBudget *budget) {
  fr_budget_release(budget, stops->walls, fr_stops_count_bytes(stops->width, stops->height));
  stops->walls = NULL;
}

/* The byte that holds one bit of a cell's stops. */
FR_INLINE uint8_t *find_byte(const FrStops *stops, uint32_t bit, FrPoint at) {
  uint8_t *plane = bit < FR_STOPS_LANDING_SHIFT ? stops->walls : stops->landings;
  return &plane[fr_stops_locate(stops, at, bit % FR_N_STRAIGHT_DIRECTIONS) / 8];
}

/* These two fill in one bit of the stops of a band of rows, which starts at `y`. */
FR_INLINE void add_across(const FrStops *stops, uint32_t bit, const uint8_t *band, int32_t y) {
  const bool rises = bit % FR_N_STRAIGHT_DIRECTIONS == FR_DIRECTION_RIGHT;
  uint8_t *out = find_byte(stops, bit, (FrPoint){0, y});

  /* The product gathers the lowest bit of each byte in its top byte, in one order or the other. */
  const uint64_t gather = rises ? 0x0102040810204080U : 0x8040201008040201U;
  for (ptrdiff_t i = 0, count = round_up_to_bytes(stops->width); i < count; i++)
    out[rises ? i : -i] = (uint8_t)((fr_stops_load(&band[8 * i]) >> bit & LOW_BITS) * gather >> 56);
}

FR_INLINE void add_down(const FrStops *stops, uint32_t bit, const uint8_t *band, int32_t y) {
  const FrDirection way = bit % FR_N_STRAIGHT_DIRECTIONS;
  const ptrdiff_t width = round_up_to_bytes(stops->width);
  const ptrdiff_t per_x = stops->orders[way].per_x / 8;
  uint8_t *out = find_byte(stops, bit, (FrPoint){0, y});
  for (ptrdiff_t x = 0; x < width; x += 8) {
    uint64_t columns = 0; /* a byte for each */
#pragma GCC unroll 8
    for (ptrdiff_t row = 0; row < BAND_ROWS; row++)
      columns |= (fr_stops_load(&band[row * width + x]) >> bit & LOW_BITS)
                 << (way == FR_DIRECTION_DOWN ? row : 7 - row);
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < 8; i++, out += per_x)
      *out = (uint8_t)(columns >> 8 * i);
  }
}

bool fr_stops_fill(FrStops *stops, FrStopRule rule, void *data, FrSearch *search) {
  const int32_t width = round_up_to_bytes(stops->width);
  g_autofree uint8_t *band = g_malloc0(BAND_ROWS * (size_t)width);
  for (int32_t first = 0; first < stops->height; first += BAND_ROWS) {
    for (int32_t y = first; y < MIN(first + BAND_ROWS, stops->height); y++)
      if (!rule(data, y, &band[(y - first) * width]))
        return false;
#pragma GCC unroll 8
    for (uint32_t bit = 0; bit < 2 * FR_N_STRAIGHT_DIRECTIONS; bit++)
      if (bit % FR_N_STRAIGHT_DIRECTIONS >= FR_DIRECTION_RIGHT)
        add_across(stops, bit, band, first);
      else
        add_down(stops, bit, band, first);
    if (!fr_search_may_go_on(search))
      return false;
  }
  return true;
}

void fr_stops_set_landings(FrStops *stops, FrPoint at, FrDirectionSet directions) {
  for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_LEFT; way++) {
    const int64_t place = fr_stops_locate(stops, at, way);
    uint8_t *byte = &stops->landings[place / 8];
    *byte =
        (uint8_t)((*byte & ~(1U << place % 8)) | ((uint32_t)directions >> way & 1U) << place % 8);
  }
}
