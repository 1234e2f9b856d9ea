/* The colours of a maze, worked out from a theme. */
#pragma once

#include "maze/maze.h"
#include "render/theme.h"

typedef struct {
  FrColour wall, fog, reachable;
  FrColour floor[FR_CELL_MAX_COST + 1]; /* by cost; a wall's is the wall's */
  FrColour open[2], closed[2];          /* forward, and backward from the goal or stepping back */
  FrColour dropped;
  FrColour forward, backward, plan; /* lines */
} FrMazePalette;

FrMazePalette fr_maze_palette_for(const FrTheme *theme);

#define FR_BLEND_ALL 256U

/* fr_colour_mix() for each of a million pixels: `amount` is out of FR_BLEND_ALL. */
static inline FrColour fr_colour_blend(FrColour a, FrColour b, uint32_t amount) {
  const uint32_t rest = FR_BLEND_ALL - amount;
  return (((a & 0xFF00FFU) * rest + (b & 0xFF00FFU) * amount) >> 8 & 0xFF00FFU) |
         (((a & 0x00FF00U) * rest + (b & 0x00FF00U) * amount) >> 8 & 0x00FF00U);
}

/* How strongly a cell that was closed `age` ago is coloured, where 1 is the whole search so far. */
static inline uint32_t fr_closed_strength(float age) {
  return FR_BLEND_ALL - (uint32_t)(170 * age);
}
