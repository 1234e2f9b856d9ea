/* A set of a maze's cells, found by flooding: what the start can reach, or what a fill covers. */
#pragma once

#include "maze/maze.h"

#include <gio/gio.h>

#define FR_REGION_TILE_SIDE 8

typedef struct {
  uint32_t n_cells;
  FrRect bounds; /* hold them all, with up to a tile to spare */
  int32_t tiles_across;
  uint64_t tiles[]; /* in reading order; each has a byte for each column, with the top row lowest */
} FrRegion;

typedef enum {
  FR_FLOOD_OPEN,      /* over every cell but walls */
  FR_FLOOD_SAME_COST, /* over cells like the first, walls too */
} FrFlood;

/* An empty region of `maze`. */
FrRegion *fr_region_new(const FrMaze *maze);
void fr_region_free(FrRegion *region);

/* Adds the cells that are joined to `from`, up to any thin walls. False if it was cancelled. */
bool fr_region_flood(FrRegion *region, const FrMaze *maze, FrPoint from, FrFlood kind,
                     GCancellable *cancellable);

/* The cells that can be walked to from the start, which diagonals do not add to. NULL if it was
 * cancelled. */
FrRegion *fr_maze_find_reachable(const FrMaze *maze, GCancellable *cancellable);

/* Writes 1 or 0 for each of `count` cells from `first` rightwards, all inside the maze. `flags` has
 * room for a tile's side more. */
void fr_region_read_row(const FrRegion *region, FrPoint first, int32_t count, uint8_t *flags);

static inline uint32_t fr_region_find_tile(const FrRegion *region, FrPoint at) {
  return (uint32_t)at.y / FR_REGION_TILE_SIDE * (uint32_t)region->tiles_across +
         (uint32_t)at.x / FR_REGION_TILE_SIDE;
}

static inline uint32_t fr_region_find_bit(FrPoint at) {
  return (uint32_t)at.x % FR_REGION_TILE_SIDE * FR_REGION_TILE_SIDE +
         (uint32_t)at.y % FR_REGION_TILE_SIDE;
}

/* `at` is inside the maze. */
static inline bool fr_region_contains(const FrRegion *region, FrPoint at) {
  return (region->tiles[fr_region_find_tile(region, at)] >> fr_region_find_bit(at) & 1) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrRegion, fr_region_free)
