/* The flood takes a whole tile at a time, with a bit for each cell. */
#include "maze/edit/region.h"

#include "base/compiler.h"

#include <string.h>

#define SIDE FR_REGION_TILE_SIDE
#define TOP_ROW UINT64_C(0x0101010101010101)
#define BOTTOM_ROW (TOP_ROW << (SIDE - 1))
#define LEFT_COLUMN UINT64_C(0xFF)
#define ACROSS (SIDE * (SIDE - 1)) /* from the left column's bits to the right's */
#define SPILLS_BETWEEN_POLLS 4096

/* Water at the edge of a tile, or at the flood's first cell. */
typedef struct {
  uint64_t cells;
  int16_t x, y;       /* the tile's top left cell */
  FrDirection moving; /* up or left if it has yet to pass any thin walls of those cells */
} Spill;

typedef struct {
  FrRegion *region;
  const FrMaze *maze;
  uint64_t cost;     /* in each byte */
  uint64_t polarity; /* all ones to spread over the cells of that cost, zero over all others */
  Spill *spills;     /* a stack */
  size_t n_spills, capacity;
} Flood;

typedef struct {
  uint64_t floor, thin_right, thin_below;
} Tile;

static int32_t count_tiles(int32_t side) {
  return (side + SIDE - 1) / SIDE;
}

FrRegion *fr_region_new(const FrMaze *maze) {
  const size_t n_tiles = (size_t)count_tiles(maze->width) * (size_t)count_tiles(maze->height);
  FrRegion *region = g_malloc0(sizeof(FrRegion) + n_tiles * sizeof(uint64_t));
  region->tiles_across = count_tiles(maze->width);
  return region;
}

void fr_region_free(FrRegion *region) {
  g_free(region);
}

void fr_region_read_row(const FrRegion *region, FrPoint first, int32_t count, uint8_t *flags) {
  for (int32_t done = 0; done < count;) {
    const FrPoint at = {first.x + done, first.y};
    const uint64_t bytes = GUINT64_TO_LE(
        (region->tiles[fr_region_find_tile(region, at)] >> fr_region_find_bit(at)) & TOP_ROW);
    memcpy(&flags[done], &bytes, sizeof bytes);
    done += SIDE - at.x % SIDE;
  }
}

FR_INLINE Tile read_cells(const Flood *flood, const FrCell *cells, size_t stride) {
  Tile tile = {0};
#pragma GCC unroll 8
  for (size_t y = 0; y < SIDE; y++) {
    uint64_t row = 0;
    memcpy(&row, &cells[y * stride], sizeof row);
    row = GUINT64_FROM_LE(row);

    /* Adding the mask carries out of each cost that differs. */
    const uint64_t masks = TOP_ROW * FR_CELL_COST_MASK;
    const uint64_t differs = (((row ^ flood->cost) & masks) + masks) / (FR_CELL_COST_MASK + 1);
    tile.floor |= (differs & TOP_ROW) << y;
    tile.thin_right |= (row / FR_CELL_THIN_RIGHT & TOP_ROW) << y;
    tile.thin_below |= (row / FR_CELL_THIN_BELOW & TOP_ROW) << y;
  }
  tile.floor ^= flood->polarity;
  return tile;
}

FR_INLINE Tile read_tile(const Flood *flood, FrPoint corner) {
  const FrMaze *maze = flood->maze;
  const FrCell *cells = &maze->cells[fr_maze_index(maze, corner)];
  const int32_t width = MIN(maze->width - corner.x, SIDE);
  const int32_t height = MIN(maze->height - corner.y, SIDE);
  if (G_LIKELY(width == SIDE && height == SIDE))
    return read_cells(flood, cells, (size_t)maze->width);

  FrCell padded[SIDE * SIDE] = {0};
  for (int32_t y = 0; y < height; y++)
    memcpy(&padded[y * SIDE], &cells[y * maze->width], (size_t)width);
  Tile tile = read_cells(flood, padded, SIDE);
  tile.floor &= (TOP_ROW >> (SIDE - width) * SIDE) * ((1U << height) - 1);
  return tile;
}

/* `wet`, and all that is joined to it within the tile. */
FR_INLINE uint64_t soak(Tile tile, uint64_t wet) {
  const uint64_t rightward = tile.floor & tile.floor >> SIDE & ~tile.thin_right;
  const uint64_t downward = tile.floor & tile.floor >> 1 & ~tile.thin_below & ~BOTTOM_ROW;
  for (uint64_t before = 0; wet != before;) {
    before = wet;
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
      wet |= (wet & rightward) << SIDE | (wet >> SIDE & rightward);
      wet |= (wet & downward) << 1 | (wet >> 1 & downward);
    }
  }
  return wet;
}

FR_INLINE void spill(Flood *flood, FrPoint corner, FrDirection side, uint64_t cells) {
  const FrPoint step = fr_point_step((FrPoint){0, 0}, side);
  const FrPoint beyond = {corner.x + SIDE * step.x, corner.y + SIDE * step.y};
  if (!fr_maze_contains(flood->maze, beyond))
    return;
  cells &= ~flood->region->tiles[fr_region_find_tile(flood->region, beyond)];
  flood->spills[flood->n_spills] = (Spill){cells, (int16_t)beyond.x, (int16_t)beyond.y, side};
  flood->n_spills += cells != 0;
}

FR_INLINE void reserve_spills(Flood *flood) {
  if (G_UNLIKELY(flood->n_spills + FR_N_STRAIGHT_DIRECTIONS > flood->capacity)) {
    flood->capacity = 2 * (flood->n_spills + FR_N_STRAIGHT_DIRECTIONS);
    flood->spills = g_renew(Spill, flood->spills, flood->capacity);
  }
}

FR_INLINE void take_up(Flood *flood, Spill next) {
  FrRegion *region = flood->region;
  const FrPoint corner = {next.x, next.y};
  uint64_t *covered = &region->tiles[fr_region_find_tile(region, corner)];
  if (!(next.cells & ~*covered))
    return;
  Tile tile = read_tile(flood, corner);
  tile.floor &= ~*covered;
  const uint64_t barred = (next.moving == FR_DIRECTION_UP ? tile.thin_below : 0) |
                          (next.moving == FR_DIRECTION_LEFT ? tile.thin_right : 0);
  const uint64_t wet = soak(tile, next.cells & tile.floor & ~barred);
  if (!wet)
    return;
  *covered |= wet;
  region->n_cells += (uint32_t)__builtin_popcountll(wet);
  region->bounds = fr_rect_union(region->bounds, (FrRect){corner.x, corner.y, SIDE, SIDE});

  reserve_spills(flood);
  spill(flood, corner, FR_DIRECTION_UP, (wet & TOP_ROW) << (SIDE - 1));
  spill(flood, corner, FR_DIRECTION_DOWN, (wet & ~tile.thin_below & BOTTOM_ROW) >> (SIDE - 1));
  spill(flood, corner, FR_DIRECTION_RIGHT, (wet & ~tile.thin_right) >> ACROSS);
  spill(flood, corner, FR_DIRECTION_LEFT, (wet & LEFT_COLUMN) << ACROSS);
}

FR_HOT bool fr_region_flood(FrRegion *region, const FrMaze *maze, FrPoint from, FrFlood kind,
                            GCancellable *cancellable) {
  if (!fr_maze_contains(maze, from))
    return true;
  const bool is_open = kind == FR_FLOOD_OPEN;
  Flood flood = {region, maze, TOP_ROW * (is_open ? FR_CELL_WALL : fr_maze_cost(maze, from)),
                 is_open ? 0 : UINT64_MAX};
  reserve_spills(&flood);
  flood.spills[flood.n_spills++] =
      (Spill){UINT64_C(1) << fr_region_find_bit(from), (int16_t)(from.x - from.x % SIDE),
              (int16_t)(from.y - from.y % SIDE), FR_DIRECTION_DOWN};

  for (uint32_t turn = 0; flood.n_spills > 0; turn++) {
    if (turn % SPILLS_BETWEEN_POLLS == 0 && g_cancellable_is_cancelled(cancellable))
      break;
    take_up(&flood, flood.spills[--flood.n_spills]);
  }
  region->bounds = fr_rect_intersect(region->bounds, fr_maze_bounds(maze));
  g_free(flood.spills);
  return flood.n_spills == 0;
}

FrRegion *fr_maze_find_reachable(const FrMaze *maze, GCancellable *cancellable) {
  g_autoptr(FrRegion) region = fr_region_new(maze);
  const bool finished = fr_region_flood(region, maze, maze->start, FR_FLOOD_OPEN, cancellable);
  return finished ? g_steal_pointer(&region) : NULL;
}
