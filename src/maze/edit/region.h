/* A set of a maze's cells, found by flooding: what the start can reach, or what a fill covers. */
#pragma once

#include "maze/maze.h"

#include <gio/gio.h>

typedef struct {
  int32_t width; /* of the maze */
  uint32_t n_cells;
  FrRect bounds;
  uint64_t bits[]; /* one for each cell, in reading order */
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

/* `at` is inside the maze. */
static inline bool fr_region_contains(const FrRegion *region, FrPoint at) {
  const uint32_t index = (uint32_t)(at.y * region->width + at.x);
  return (region->bits[index / 64] >> index % 64 & 1) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrRegion, fr_region_free)
