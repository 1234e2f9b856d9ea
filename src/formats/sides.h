/* Thin-wall mazes that list the four sides of each cell, as micromouse files do. */
#pragma once

#include "formats/source.h"

enum {
  FR_SIDE_NORTH = 1,
  FR_SIDE_EAST = 2,
  FR_SIDE_SOUTH = 4,
  FR_SIDE_WEST = 8,
};

/* The sides of a cell that cannot be passed. */
uint8_t fr_sides_of_cell(const FrMaze *maze, FrPoint at);

/* Makes the maze of `contents` from each cell's sides, in reading order. A wall that only one of
 * two neighbours lists is a wall, and the description says so. */
bool fr_sides_read(const uint8_t *sides, int32_t width, int32_t height, FrContents *contents,
                   GError **error);
