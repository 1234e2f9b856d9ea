#include "maze/search/moves.h"

#include <string.h>

/* The loops here have no branches, so that the compiler turns them into vector code. */

enum {
  RIGHT = 1 << FR_DIRECTION_RIGHT,
  DOWN = 1 << FR_DIRECTION_DOWN,
};

FR_INLINE uint8_t passage(FrCell from, FrCell to, FrCell thin_wall, uint8_t way) {
  const int is_open =
      ((from & FR_CELL_COST_MASK) != 0) & ((to & FR_CELL_COST_MASK) != 0) & !(from & thin_wall);
  return is_open ? way : 0;
}

/* Which of RIGHT and DOWN each cell of a row allows: neither, outside the maze. */
static void find_passages(const FrMaze *maze, int32_t y, uint8_t *restrict passages) {
  const int32_t width = maze->width;
  memset(passages, 0, (size_t)width);
  if (y < 0 || y >= maze->height)
    return;
  const FrCell *row = &maze->cells[y * width];
  for (int32_t x = 0; x + 1 < width; x++)
    passages[x] = passage(row[x], row[x + 1], FR_CELL_THIN_RIGHT, RIGHT);
  if (y + 1 < maze->height)
    for (int32_t x = 0; x < width; x++)
      passages[x] |= passage(row[x], row[x + width], FR_CELL_THIN_BELOW, DOWN);
}

/* `move`, as a set, if all four passages are open in the square of cells that starts at `upper`. */
FR_INLINE uint8_t across_square(const uint8_t *upper, const uint8_t *lower, FrDirection move) {
  const uint8_t open = (uint8_t)(upper[0] & ((upper[1] & DOWN) | (lower[0] & RIGHT)));
  return (uint8_t)(open == (RIGHT | DOWN) ? 1U << move : 0);
}

static void fill_row(const FrMaze *maze, const uint8_t *above, const uint8_t *here,
                     const uint8_t *below, FrDirectionSet *restrict moves) {
  const int32_t width = maze->width;
  for (int32_t x = 0; x < width; x++)
    moves[x] = (FrDirectionSet)(here[x] | (above[x] & DOWN ? 1 << FR_DIRECTION_UP : 0) |
                                (here[x - 1] & RIGHT ? 1 << FR_DIRECTION_LEFT : 0));
  for (int32_t x = 0; x < width; x++)
    moves[x] |= across_square(&above[x], &here[x], FR_DIRECTION_UP_RIGHT) |
                across_square(&above[x - 1], &here[x - 1], FR_DIRECTION_UP_LEFT) |
                across_square(&here[x], &below[x], FR_DIRECTION_DOWN_RIGHT) |
                across_square(&here[x - 1], &below[x - 1], FR_DIRECTION_DOWN_LEFT);
}

void fr_maze_fill_moves(const FrMaze *maze, int32_t first, int32_t end, FrDirectionSet *moves) {
  /* Three rows of passages, in rotation, with a closed cell on either side of each. */
  const int32_t stride = maze->width + 1;
  g_autofree uint8_t *buffer = g_malloc0(3 * (size_t)stride + 1);
  uint8_t *above = buffer + 1;
  uint8_t *here = above + stride;
  uint8_t *below = here + stride;
  find_passages(maze, first - 1, above);
  find_passages(maze, first, here);
  for (int32_t y = first; y < end; y++) {
    find_passages(maze, y + 1, below);
    fill_row(maze, above, here, below, &moves[(y - first) * maze->width]);
    uint8_t *spare = above;
    above = here;
    here = below;
    below = spare;
  }
}
