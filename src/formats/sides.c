#include "formats/sides.h"

#include "formats/endpoints.h"
#include "formats/walls.h"

#include <glib/gi18n.h>

static const uint8_t flags[FR_N_STRAIGHT_DIRECTIONS] = {
    [FR_DIRECTION_UP] = FR_SIDE_NORTH,
    [FR_DIRECTION_DOWN] = FR_SIDE_SOUTH,
    [FR_DIRECTION_RIGHT] = FR_SIDE_EAST,
    [FR_DIRECTION_LEFT] = FR_SIDE_WEST,
};

typedef struct {
  const uint8_t *sides;
  int32_t width;
} Listing;

uint8_t fr_sides_of_cell(const FrMaze *maze, FrPoint at) {
  uint8_t sides = 0;
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    if (fr_walls_block(maze, at, side))
      sides |= flags[side];
  return sides;
}

static bool is_open(FrPoint cell, FrDirection side, const void *data) {
  const Listing *listing = data;
  return !(listing->sides[cell.y * listing->width + cell.x] & flags[side]);
}

/* Whether either cell lists the wall between them. */
static bool has_wall(const Listing *listing, FrPoint at, FrDirection side, guint *n_one_sided) {
  const bool here = !is_open(at, side, listing);
  const bool there = !is_open(fr_point_step(at, side), fr_direction_opposite(side), listing);
  *n_one_sided += here != there;
  return here || there;
}

bool fr_sides_read(const uint8_t *sides, int32_t width, int32_t height, FrContents *contents,
                   GError **error) {
  FrMaze *maze = contents->maze = fr_maze_new(width, height, FR_CELL_ROAD, error);
  if (!maze)
    return false;
  const Listing listing = {sides, width};
  FrCell *cell = fr_maze_edit_cells(maze);
  guint n = 0;
  for (FrPoint at = {0, 0}; at.y < height; at.y++)
    for (at.x = 0; at.x < width; at.x++, cell++) {
      if (at.x + 1 < width && has_wall(&listing, at, FR_DIRECTION_RIGHT, &n))
        *cell |= FR_CELL_THIN_RIGHT;
      if (at.y + 1 < height && has_wall(&listing, at, FR_DIRECTION_DOWN, &n))
        *cell |= FR_CELL_THIN_BELOW;
    }
  fr_contents_describe(contents, _("Read as the walls of a %d×%d micromouse maze."), width, height);
  if (n > 0)
    fr_contents_describe(contents,
                         g_dngettext(NULL, "%u wall is listed on one side only, and was kept.",
                                     "%u walls are listed on one side only, and were kept.", n),
                         n);
  fr_endpoints_settle_thin(maze, is_open, &listing, contents);
  return true;
}
