#include "render/maze/overview.h"

#include <string.h>

/* Cells are summed, and forgotten, in square tiles of this level. */
#define TILE_LEVEL FR_MAX_LEVEL
#define TILE_SIDE (1 << TILE_LEVEL)

struct FrOverview {
  uint64_t revision;
  int32_t width, height;
  uint16_t *ready; /* by tile: a bit for each level */
  uint8_t *shades[FR_MAX_LEVEL + 1];
};

FrOverview *fr_overview_new(void) {
  return g_new0(FrOverview, 1);
}

static void drop_planes(FrOverview *overview) {
  g_clear_pointer(&overview->ready, g_free);
  for (int level = 1; level <= FR_MAX_LEVEL; level++)
    g_clear_pointer(&overview->shades[level], g_free);
}

void fr_overview_free(FrOverview *overview) {
  drop_planes(overview);
  g_free(overview);
}

static size_t count_blocks(const FrOverview *overview, int level) {
  return (size_t)fr_level_span(overview->width, level) *
         (size_t)fr_level_span(overview->height, level);
}

static uint16_t *find_tile(const FrOverview *overview, int32_t x, int32_t y) {
  return &overview->ready[y * fr_level_span(overview->width, TILE_LEVEL) + x];
}

void fr_overview_note_edit(FrOverview *overview, const FrMaze *maze, FrRect dirty) {
  overview->revision = maze->revision;
  if (maze->width != overview->width || maze->height != overview->height) {
    drop_planes(overview);
    overview->width = maze->width;
    overview->height = maze->height;
    overview->ready = g_new0(uint16_t, count_blocks(overview, TILE_LEVEL));
  }
  dirty = fr_rect_intersect(dirty, fr_maze_bounds(maze));
  const FrRect tiles = dirty.width > 0 ? fr_level_blocks(dirty, TILE_LEVEL) : dirty;
  for (int32_t y = tiles.y; y < tiles.y + tiles.height; y++)
    memset(find_tile(overview, tiles.x, y), 0, (size_t)tiles.width * sizeof *overview->ready);
}

static inline uint8_t shade_of(FrCell cell) {
  const uint8_t cost = cell & FR_CELL_COST_MASK;
  const int thin = (cell & FR_CELL_THIN_RIGHT ? 70 : 0) + (cell & FR_CELL_THIN_BELOW ? 70 : 0);
  return cost == FR_CELL_WALL ? UINT8_MAX : (uint8_t)((cost - 1) * 14 + thin);
}

/* `cells` is one block high. */
static void shade_strip(const FrMaze *maze, FrRect cells, int level, uint8_t *shades) {
  uint16_t columns[TILE_SIDE] = {0};
  for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
    const FrCell *row = &maze->cells[fr_maze_index(maze, (FrPoint){cells.x, y})];
    for (int32_t x = 0; x < cells.width; x++)
      columns[x] += shade_of(row[x]);
  }
  const int32_t side = 1 << level;
  for (int32_t x = 0; x < cells.width; x += side) {
    const int32_t width = MIN(side, cells.width - x);
    int32_t sum = 0;
    for (int32_t i = 0; i < width; i++)
      sum += columns[x + i];
    const bool whole = width == side && cells.height == side;
    *shades++ = (uint8_t)(whole ? sum >> 2 * level : sum / (width * cells.height));
  }
}

static void shade_tile(FrOverview *overview, const FrMaze *maze, FrPoint tile, int level) {
  const FrRect cells = fr_rect_intersect(
      (FrRect){tile.x * TILE_SIDE, tile.y * TILE_SIDE, TILE_SIDE, TILE_SIDE}, fr_maze_bounds(maze));
  const ptrdiff_t stride = fr_level_span(maze->width, level);
  for (int32_t y = cells.y; y < cells.y + cells.height; y += 1 << level)
    shade_strip(maze, (FrRect){cells.x, y, cells.width, MIN(1 << level, maze->height - y)}, level,
                &overview->shades[level][(y >> level) * stride + (cells.x >> level)]);
}

bool fr_overview_prepare(FrOverview *overview, const FrMaze *maze, int level, FrRect blocks,
                         int64_t deadline) {
  if (overview->revision != maze->revision)
    fr_overview_note_edit(overview, maze, fr_maze_bounds(maze));
  /* Single cells are read straight from the maze. */
  if (level == 0)
    return true;
  if (!overview->shades[level])
    overview->shades[level] = g_malloc0(count_blocks(overview, level));

  const FrRect tiles = fr_level_blocks(blocks, TILE_LEVEL - level);
  for (int32_t y = tiles.y; y < tiles.y + tiles.height; y++) {
    for (int32_t x = tiles.x; x < tiles.x + tiles.width; x++) {
      uint16_t *ready = find_tile(overview, x, y);
      if (*ready >> level & 1)
        continue;
      shade_tile(overview, maze, (FrPoint){x, y}, level);
      *ready |= (uint16_t)(1U << level);
      if (g_get_monotonic_time() >= deadline)
        return false;
    }
  }
  return true;
}

const uint8_t *fr_overview_row(const FrOverview *overview, int level, int32_t y) {
  return &overview->shades[level][(ptrdiff_t)y * fr_level_span(overview->width, level)];
}
