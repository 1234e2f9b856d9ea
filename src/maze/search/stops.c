#include "maze/search/stops.h"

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

FrDirectionSet fr_forced_moves(FrDirectionSet moves, FrDirection arrival) {
  const FrDirection first_side =
      arrival >= FR_DIRECTION_RIGHT ? FR_DIRECTION_UP : FR_DIRECTION_RIGHT;
  uint32_t forced = 0;
  for (FrDirection side = first_side; side <= first_side + 1; side++)
    if (fr_direction_set_has(moves, side) &&
        !fr_direction_set_has(moves, fr_diagonal_between(fr_direction_opposite(arrival), side)))
      forced |= 1U << side | 1U << fr_diagonal_between(arrival, side);
  return moves & (FrDirectionSet)forced;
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
  for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_LEFT; way++) {
    stops->planes[way] = stops->bits + MARGIN_BYTES + way * count_plane_bytes(width, height);
    for (uint32_t moves = 0; moves < G_N_ELEMENTS(stops->turns); moves++)
      if (fr_forced_moves((FrDirectionSet)moves, way))
        stops->turns[moves] |= (FrDirectionSet)(1U << way);
  }
  return true;
}

void fr_stops_clear(FrStops *stops, FrBudget *budget) {
  fr_budget_release(budget, stops->bits, fr_stops_count_bytes(stops->width, stops->height));
  stops->bits = NULL;
}

/* Fills in a square of 8×8 cells, or as much of it as is inside the maze. */
static void add_square(FrStops *stops, const FrDirectionSet *moves, FrPoint corner) {
  const int32_t width = MIN(8, stops->width - corner.x);
  const int32_t height = MIN(8, stops->height - corner.y);
  uint64_t columns[2] = {0}; /* up and down: a byte for each column */
  for (int32_t y = 0; y < height; y++) {
    const FrPoint first = {corner.x, corner.y + y};
    const FrDirectionSet *row = &moves[first.y * stops->width + first.x];
    uint64_t cells = 0;
    for (int32_t x = 0; x < width; x++)
      cells |= (uint64_t)fr_stops_for_moves(stops, row[x]) << 8 * x;
    for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_DOWN; way++)
      columns[way] |= (cells >> way & LOW_BITS) << y;

    /* The product gathers the lowest bit of each byte in its top byte. */
    for (FrDirection way = FR_DIRECTION_RIGHT; way <= FR_DIRECTION_LEFT; way++)
      stops->planes[way][fr_stops_locate(stops, first, way) / 8] =
          (uint8_t)((cells >> way & LOW_BITS) * 0x0102040810204080U >> 56);
  }
  for (int32_t x = 0; x < width; x++)
    for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_DOWN; way++)
      stops->planes[way][fr_stops_locate(stops, (FrPoint){corner.x + x, corner.y}, way) / 8] =
          (uint8_t)(columns[way] >> 8 * x);
}

void fr_stops_add_rows(FrStops *stops, const FrDirectionSet *moves) {
  const int32_t end = MIN(stops->n_rows + BAND_ROWS, stops->height);
  for (int32_t x = 0; x < stops->width; x += 8)
    for (int32_t y = stops->n_rows; y < end; y += 8)
      add_square(stops, moves, (FrPoint){x, y});
  stops->n_rows = end;
}

void fr_stops_set(FrStops *stops, FrPoint at, FrDirectionSet directions) {
  for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_LEFT; way++) {
    const uint32_t place = fr_stops_locate(stops, at, way);
    uint8_t *byte = &stops->planes[way][place / 8];
    *byte = (uint8_t)((*byte & ~(1U << place % 8)) | (directions >> way & 1U) << place % 8);
  }
}
