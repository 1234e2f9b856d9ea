#include "maze/generators/algorithms.h"

#include "maze/edit/region.h"

#include <string.h>

#define OBSTACLE_PERCENT 28
#define ROCK_PERCENT 43
#define EROSION_PASSES 4
#define N_OCTAVES 3

static bool next_row(FrSite *site, int32_t y) {
  return y < site->maze->height && fr_site_work(site, (uint32_t)site->maze->width);
}

/* In opposite corners, a cell in from the edge where there is space. */
static void place_endpoints(FrMaze *maze) {
  maze->start = (FrPoint){maze->width > 4, maze->height > 4};
  fr_maze_add_goal(maze,
                   (FrPoint){maze->width - 1 - maze->start.x, maze->height - 1 - maze->start.y});
}

static void scatter_walls(FrSite *site, uint32_t percent) {
  for (int32_t y = 0; next_row(site, y); y++)
    for (int32_t x = 0; x < site->maze->width; x++)
      fr_site_set(site, fr_maze_index(site->maze, (FrPoint){x, y}),
                  fr_site_chance(site, percent) ? FR_CELL_WALL : FR_CELL_ROAD);
}

/* Digs along the straight line from the start to the goal, but only where there is no way round.
 * Gives all that can then be reached. */
static FrRegion *connect_endpoints(FrSite *site) {
  const FrMaze *maze = site->maze;
  const FrPoint goal = fr_maze_goal(maze, 0);
  const int32_t across = goal.x - maze->start.x;
  const int32_t length = across + goal.y - maze->start.y;
  g_autofree FrPoint *line = g_new(FrPoint, length + 1);
  for (int32_t i = 0; i <= length; i++) {
    const int32_t x = i * across / MAX(length, 1);
    line[i] = (FrPoint){maze->start.x + x, maze->start.y + i - x};
  }

  FrRegion *reached = fr_region_new(maze);
  for (int32_t next = 0; next <= length && fr_site_work(site, (uint32_t)length);) {
    fr_site_set(site, fr_maze_index(maze, line[next]), FR_CELL_ROAD);
    if (!fr_region_flood(reached, maze, line[next], FR_FLOOD_OPEN, site->cancellable)) {
      site->limit = FR_LIMIT_CANCELLED;
      break;
    }
    next = length + 1;
    while (!fr_region_contains(reached, line[next - 1]))
      next--;
  }
  return reached;
}

void fr_generate_obstacles(FrSite *site) {
  place_endpoints(site->maze);
  scatter_walls(site, OBSTACLE_PERCENT);
  fr_region_free(connect_endpoints(site));
}

/* Each cell becomes what most of the nine around it are. The outside counts as rock. */
static void erode(FrSite *site) {
  const size_t width = (size_t)site->maze->width;
  g_autofree uint8_t *above = g_malloc0(width);
  g_autofree uint8_t *open_in_column = g_malloc0(width + 2);
  for (int32_t y = 0; next_row(site, y); y++) {
    const uint32_t first = fr_maze_index(site->maze, (FrPoint){0, y});
    const FrCell *row = &site->cells[first];
    const bool has_below = y + 1 < site->maze->height;
    for (size_t x = 0; x < width; x++)
      open_in_column[x + 1] = (uint8_t)(above[x] + row[x] + (has_below ? row[x + width] : 0));
    memcpy(above, row, width);
    for (uint32_t x = 0; x < width; x++)
      fr_site_set(site, first + x,
                  open_in_column[x] + open_in_column[x + 1] + open_in_column[x + 2] >= 5);
  }
}

void fr_generate_caves(FrSite *site) {
  place_endpoints(site->maze);
  scatter_walls(site, ROCK_PERCENT);
  for (int pass = 0; pass < EROSION_PASSES; pass++)
    erode(site);

  g_autoptr(FrRegion) reached = connect_endpoints(site);
  for (int32_t y = 0; next_row(site, y); y++)
    for (int32_t x = 0; x < site->maze->width; x++)
      fr_site_set(site, fr_maze_index(site->maze, (FrPoint){x, y}),
                  fr_region_contains(reached, (FrPoint){x, y}) ? FR_CELL_ROAD : FR_CELL_WALL);
}

/* Value noise: random heights at the points of a coarse grid, blended in between. It is all whole
 * numbers below 2^16, since floating point need not round alike on every machine. */
typedef struct {
  uint64_t seed;
  uint32_t shift; /* the grid's points are 2^shift cells apart */
} Octave;

static int64_t height_at(Octave octave, uint32_t column, uint32_t row) {
  FrRandom random = fr_random_from_seed(octave.seed + ((uint64_t)row << 32 | column));
  return (int64_t)(fr_random_next(&random) >> 48);
}

static int64_t blend(Octave octave, int64_t from, int64_t to, uint32_t position) {
  const int64_t t = (int64_t)(position & ((1U << octave.shift) - 1)) << (16 - octave.shift);
  const int64_t smoothstep = t * t * (3 * 65536 - 2 * t) >> 32;
  return (from * (65536 - smoothstep) + to * smoothstep) >> 16;
}

static int64_t height_in_column(Octave octave, uint32_t column, uint32_t y) {
  const uint32_t row = y >> octave.shift;
  return blend(octave, height_at(octave, column, row), height_at(octave, column, row + 1), y);
}

/* Each octave counts twice as much as the one before it. */
static void add_octave(uint32_t *heights, uint32_t width, uint32_t y, Octave octave, int weight) {
  int64_t left = height_in_column(octave, 0, y);
  for (uint32_t x = 0; x < width;) {
    const int64_t right = height_in_column(octave, (x >> octave.shift) + 1, y);
    for (const uint32_t end = MIN(x + (1U << octave.shift), width); x < end; x++)
      heights[x] += (uint32_t)blend(octave, left, right, x) << weight;
    left = right;
  }
}

void fr_generate_terrain(FrSite *site) {
  const FrMaze *maze = site->maze;
  place_endpoints(site->maze);
  const uint32_t width = (uint32_t)maze->width;
  const uint32_t finest = CLAMP(g_bit_storage((gulong)MAX(maze->width, maze->height)), 6, 10) - 5;
  Octave octaves[N_OCTAVES];
  for (uint32_t i = 0; i < N_OCTAVES; i++)
    octaves[i] = (Octave){fr_random_next(&site->random), finest + i};

  g_autofree uint32_t *heights = g_new(uint32_t, width);
  for (int32_t y = 0; next_row(site, y); y++) {
    memset(heights, 0, width * sizeof *heights);
    for (int i = 0; i < N_OCTAVES; i++)
      add_octave(heights, width, (uint32_t)y, octaves[i], i);

    /* Sums crowd round the middle, so the nine costs span only the middle of the range. */
    for (uint32_t x = 0; x < width; x++) {
      const int32_t level = (int32_t)(heights[x] * 16 / (((1U << N_OCTAVES) - 1) << 16)) - 3;
      fr_site_set(site, (uint32_t)y * width + x, (FrCell)CLAMP(level, 1, FR_CELL_MAX_COST));
    }
  }
}
