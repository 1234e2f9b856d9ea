#include "maze/search/stops.h"

#include "search/kernels/tally.h"

enum {
  MARGIN_BYTES = 8, /* a word may be read from either end of a plane */
  BAND_ROWS = 64,
};

#define LOW_BITS UINT64_C(0x0101010101010101)

static uint32_t round_up_to_bytes(int32_t bits) {
  return ((uint32_t)bits + 7) & ~7U;
}

static size_t count_plane_bytes(int32_t width, int32_t height) {
  return (size_t)round_up_to_bytes(width) * round_up_to_bytes(height) / 8;
}

size_t fr_stops_count_bytes(int32_t width, int32_t height) {
  return FR_N_STRAIGHT_DIRECTIONS * count_plane_bytes(width, height) + 2 * MARGIN_BYTES;
}

bool fr_stops_init(FrStops *stops, int32_t width, int32_t height, FrBudget *budget) {
  *stops = (FrStops){
      .width = width,
      .height = height,
      .bits = fr_budget_alloc(budget, fr_stops_count_bytes(width, height)),
      .row_bits = round_up_to_bytes(width),
      .column_bits = round_up_to_bytes(height),
  };
  if (!stops->bits)
    return false;
  for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_LEFT; way++)
    stops->planes[way] = stops->bits + MARGIN_BYTES + way * count_plane_bytes(width, height);
  return true;
}

void fr_stops_clear(FrStops *stops, FrBudget *budget) {
  fr_budget_release(budget, stops->bits, fr_stops_count_bytes(stops->width, stops->height));
  stops->bits = NULL;
}

/* Fills in a square of 8×8 cells. `ends` is its corner, in rows of row_bits. */
static void add_square(FrStops stops, const FrDirectionSet *ends, FrPoint corner) {
  uint64_t columns[2] = {0}; /* up and down: a byte for each column */
  for (int32_t y = 0; y < 8; y++) {
    const FrPoint first = {corner.x, corner.y + y};
    const uint64_t cells = fr_stops_load(&ends[(uint32_t)y * stops.row_bits]);
    for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_DOWN; way++)
      columns[way] |= (cells >> way & LOW_BITS) << y;

    /* The product gathers the lowest bit of each byte in its top byte. */
    for (FrDirection way = FR_DIRECTION_RIGHT; way <= FR_DIRECTION_LEFT; way++)
      stops.planes[way][fr_stops_locate(&stops, first, way) / 8] =
          (uint8_t)((cells >> way & LOW_BITS) * 0x0102040810204080U >> 56);
  }
  for (int32_t x = 0; x < 8; x++)
    for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_DOWN; way++)
      stops.planes[way][fr_stops_locate(&stops, (FrPoint){corner.x + x, corner.y}, way) / 8] =
          (uint8_t)(columns[way] >> 8 * x);
}

bool fr_stops_fill(FrStops *stops, FrStopRule rule, void *data, FrSearch *search) {
  g_autofree FrDirectionSet *band = g_malloc0(BAND_ROWS * stops->row_bits);
  for (int32_t first = 0; first < stops->height; first += BAND_ROWS) {
    const uint32_t n_rows = (uint32_t)MIN(BAND_ROWS, stops->height - first);
    for (uint32_t row = 0; row < n_rows; row++)
      if (!rule(data, first + (int32_t)row, &band[row * stops->row_bits]))
        return false;
    for (int32_t x = 0; x < stops->width; x += 8)
      for (uint32_t row = 0; row < n_rows; row += 8)
        add_square(*stops, &band[row * stops->row_bits] + x, (FrPoint){x, first + (int32_t)row});
    if (!fr_search_may_go_on(search))
      return false;
  }
  return true;
}

void fr_stops_set(FrStops *stops, FrPoint at, FrDirectionSet directions) {
  for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_LEFT; way++) {
    const uint32_t place = fr_stops_locate(stops, at, way);
    uint8_t *byte = &stops->planes[way][place / 8];
    *byte = (uint8_t)((*byte & ~(1U << place % 8)) | (directions >> way & 1U) << place % 8);
  }
}
