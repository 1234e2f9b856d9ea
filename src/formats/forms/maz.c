/* Binary micromouse mazes: a byte for each cell, column by column from the bottom left. */
#include "base/error.h"
#include "formats/sides.h"

#include <glib/gi18n.h>

enum {
  CLASSIC_SIDE = 16,
  HALF_SIZE_SIDE = 32,
  ALL_SIDES = 0x0F, /* some programs keep their own flags in the other bits */
};

static int32_t side_for(size_t size) {
  return size == CLASSIC_SIDE * CLASSIC_SIDE       ? CLASSIC_SIDE
         : size == HALF_SIZE_SIDE * HALF_SIZE_SIDE ? HALF_SIZE_SIDE
                                                   : 0;
}

static int32_t offset_of(FrPoint at, int32_t side) {
  return at.x * side + side - 1 - at.y;
}

/* Neighbours agree about nearly every wall, and most of the outer wall is there. */
static bool recognise_maz(FrSource *source) {
  const int32_t side = side_for(source->size);
  const uint8_t *bytes = source->data;
  int32_t n_faults = 0;
  int32_t n_plain = 0;
  for (int32_t i = 0; i < side * side; i++) {
    const bool south = (i + 1) % side == 0 || (bytes[i + 1] & FR_SIDE_SOUTH);
    const bool west = i + side >= side * side || (bytes[i + side] & FR_SIDE_WEST);
    n_faults += south != !!(bytes[i] & FR_SIDE_NORTH);
    n_faults += west != !!(bytes[i] & FR_SIDE_EAST);
    n_faults += i < side && !(bytes[i] & FR_SIDE_WEST);
    n_plain += bytes[i] <= ALL_SIDES;
  }
  return side > 0 && n_faults < side && (!source->is_text || n_plain == side * side);
}

static bool read_maz(FrSource *source, FrContents *contents, GError **error) {
  const int32_t side = side_for(source->size);
  uint8_t sides[HALF_SIZE_SIDE * HALF_SIZE_SIDE];
  for (int32_t i = 0; i < side * side; i++)
    sides[i] = source->data[offset_of((FrPoint){i % side, i / side}, side)];
  return fr_sides_read(sides, side, side, contents, error);
}

static bool check_maz(FrSubject subject, GError **error) {
  const FrMaze *maze = subject.maze;
  if (maze->width == side_for(fr_maze_count_cells(maze)))
    return true;
  g_set_error(error, FR_ERROR, FR_ERROR_UNSUPPORTED,
              _("A .maz file holds a maze of 16×16 or 32×32 cells, not %d×%d"), maze->width,
              maze->height);
  return false;
}

static GBytes *write_maz(FrSubject subject, GError **error) {
  const FrMaze *maze = subject.maze;
  uint8_t *bytes = g_malloc(fr_maze_count_cells(maze));
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    const FrPoint at = fr_maze_point(maze, i);
    bytes[offset_of(at, maze->width)] = fr_sides_of_cell(maze, at);
  }
  return g_bytes_new_take(bytes, fr_maze_count_cells(maze));
}

const FrFormat fr_form_maz = {
    .name = "maz",
    .title = N_("Micromouse binary"),
    .extension = "maz",
    .keeps = FR_KEEPS_THIN_WALLS,
    .kind = FR_CONTENT_MAZE,
    .is_binary = true,
    .recognise = recognise_maz,
    .read = read_maz,
    .check = check_maz,
    .write = write_maz,
};
