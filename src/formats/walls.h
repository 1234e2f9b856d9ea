/* Between the two kinds of wall, and between a maze's cells and rows of characters. */
#pragma once

#include "formats/border.h"

bool fr_walls_has_cells(const FrMaze *maze);

/* The maze with a cell for each edge and corner, so that cell x,y is at 2x+1,2y+1. */
FrMaze *fr_walls_thicken(const FrMaze *maze, GError **error);

/* Appends a line for each row, with `by_cost[cost]` for each cell. */
void fr_walls_append_rows(GString *text, const FrMaze *maze, const char *by_cost);

/* Whether a thin wall, a wall cell or the outside is in the way. */
static inline bool fr_walls_block(const FrMaze *maze, FrPoint at, FrDirection side) {
  const FrPoint beyond = fr_point_step(at, side);
  if (fr_maze_cost(maze, at) == FR_CELL_WALL || fr_maze_cost(maze, beyond) == FR_CELL_WALL)
    return true;
  const FrCell owner = maze->cells[MIN(fr_maze_index(maze, at), fr_maze_index(maze, beyond))];
  return owner & (at.y == beyond.y ? FR_CELL_THIN_RIGHT : FR_CELL_THIN_BELOW);
}

/* Puts a thin wall wherever `is_open` denies a way between two cells. Inline, so that it is too. */
static inline void fr_walls_put_thin(FrMaze *maze, FrGapFunc is_open, const void *data) {
  FrCell *cell = fr_maze_edit_cells(maze);
  const FrPoint last = {maze->width - 1, maze->height - 1};
  for (FrPoint at = {0, 0}; at.y <= last.y; at.y++)
    for (at.x = 0; at.x <= last.x; at.x++) {
      const bool right = at.x < last.x && !is_open(at, FR_DIRECTION_RIGHT, data);
      const bool below = at.y < last.y && !is_open(at, FR_DIRECTION_DOWN, data);
      *cell++ |= (FrCell)(right * FR_CELL_THIN_RIGHT | below * FR_CELL_THIN_BELOW);
    }
}
