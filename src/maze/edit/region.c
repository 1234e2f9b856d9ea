#include "maze/edit/region.h"

#define SEEDS_BETWEEN_POLLS 16384

/* It takes a level run of cells at a time, and leaves a seed in each run above and below. */
typedef struct {
  uint64_t *bits;
  const FrCell *cells;
  uint32_t costs; /* bit c is set if it spreads over cells that cost c */
  FrPoint *seeds;
  size_t n_seeds, capacity;
} Flood;

FrRegion *fr_region_new(const FrMaze *maze) {
  FrRegion *region =
      g_malloc0(sizeof(FrRegion) + (fr_maze_count_cells(maze) / 64 + 1) * sizeof(uint64_t));
  region->width = maze->width;
  return region;
}

void fr_region_free(FrRegion *region) {
  g_free(region);
}

static inline bool is_dry(const Flood *flood, size_t index) {
  return (flood->costs >> (flood->cells[index] & FR_CELL_COST_MASK) &
          ~(flood->bits[index / 64] >> index % 64) & 1) != 0;
}

static inline void cover(Flood *flood, size_t index, size_t end) {
  for (; index < end; index = (index | 63) + 1) {
    const size_t count = MIN(end - index, 64 - index % 64);
    flood->bits[index / 64] |= UINT64_MAX >> (64 - count) << index % 64;
  }
}

static inline FrRect find_run(const Flood *flood, const FrMaze *maze, FrPoint seed) {
  const size_t row = (size_t)seed.y * (size_t)maze->width;
  size_t first = row + (size_t)seed.x;
  size_t last = first;
  while (first > row && !(flood->cells[first - 1] & FR_CELL_THIN_RIGHT) && is_dry(flood, first - 1))
    first--;
  while (last + 1 < row + (size_t)maze->width && !(flood->cells[last] & FR_CELL_THIN_RIGHT) &&
         is_dry(flood, last + 1))
    last++;
  return (FrRect){(int32_t)(first - row), seed.y, (int32_t)(last - first + 1), 1};
}

/* A maze's twists cannot be predicted, so each cell is written as a seed, and counted or not. */
static inline void sow(Flood *flood, const FrMaze *maze, FrRect run, int32_t y) {
  const size_t index = fr_maze_index(maze, (FrPoint){run.x, y});
  const FrCell *upper = &flood->cells[fr_maze_index(maze, (FrPoint){run.x, MIN(y, run.y)})];
  bool continues_run = false;
  for (int32_t i = 0; i < run.width; i++) {
    const size_t beyond = index + (size_t)i;
    const bool enters = is_dry(flood, beyond) & !(upper[i] & FR_CELL_THIN_BELOW);
    flood->seeds[flood->n_seeds] = (FrPoint){run.x + i, y};
    flood->n_seeds += enters & !continues_run;
    continues_run = enters & !(flood->cells[beyond] & FR_CELL_THIN_RIGHT);
  }
}

static inline void reserve_seeds(Flood *flood, size_t count) {
  if (G_UNLIKELY(flood->n_seeds + count > flood->capacity)) {
    flood->capacity = 2 * (flood->n_seeds + count);
    flood->seeds = g_renew(FrPoint, flood->seeds, flood->capacity);
  }
}

bool fr_region_flood(FrRegion *region, const FrMaze *maze, FrPoint from, FrFlood kind,
                     GCancellable *cancellable) {
  if (!fr_maze_contains(maze, from))
    return true;
  Flood flood = {region->bits, maze->cells,
                 kind == FR_FLOOD_OPEN ? ~(1U << FR_CELL_WALL) : 1U << fr_maze_cost(maze, from)};
  reserve_seeds(&flood, 1);
  flood.seeds[flood.n_seeds++] = from;

  for (uint32_t turn = 0; flood.n_seeds > 0; turn++) {
    if (turn % SEEDS_BETWEEN_POLLS == 0 && g_cancellable_is_cancelled(cancellable))
      break;
    const FrPoint seed = flood.seeds[--flood.n_seeds];
    if (!is_dry(&flood, fr_maze_index(maze, seed)))
      continue;
    const FrRect run = find_run(&flood, maze, seed);
    const size_t index = fr_maze_index(maze, (FrPoint){run.x, run.y});
    cover(&flood, index, index + (size_t)run.width);
    region->n_cells += (uint32_t)run.width;
    region->bounds = fr_rect_union(region->bounds, run);

    reserve_seeds(&flood, 2 * (size_t)run.width);
    if (run.y > 0)
      sow(&flood, maze, run, run.y - 1);
    if (run.y + 1 < maze->height)
      sow(&flood, maze, run, run.y + 1);
  }
  g_free(flood.seeds);
  return flood.n_seeds == 0;
}

FrRegion *fr_maze_find_reachable(const FrMaze *maze, GCancellable *cancellable) {
  g_autoptr(FrRegion) region = fr_region_new(maze);
  const bool finished = fr_region_flood(region, maze, maze->start, FR_FLOOD_OPEN, cancellable);
  return finished ? g_steal_pointer(&region) : NULL;
}
