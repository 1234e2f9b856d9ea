#include "inputs.h"

#include "formats/walls.h"
#include "render/drawing.h"

#include <stdio.h>

enum {
  PITCH = 10
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

void write_wall_list(const FrMaze *maze, const char *path) {
  g_autoptr(FILE) file = fopen(path, "we");
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    const FrPoint at = fr_maze_point(maze, i);
    fprintf(file, "%d %d %d %d %d %d\n", at.x, maze->height - 1 - at.y,
            fr_walls_block(maze, at, FR_DIRECTION_UP), fr_walls_block(maze, at, FR_DIRECTION_RIGHT),
            fr_walls_block(maze, at, FR_DIRECTION_DOWN),
            fr_walls_block(maze, at, FR_DIRECTION_LEFT));
  }
}

void write_underscores(const FrMaze *maze, const char *path) {
  g_autoptr(FILE) file = fopen(path, "we");
  for (FrPoint at = {0, -1}; at.y < maze->height; at.y++) {
    for (at.x = 0; at.x < maze->width; at.x++) {
      fputc(at.y >= 0 && fr_walls_block(maze, at, FR_DIRECTION_LEFT) ? '|' : ' ', file);
      fputc(fr_walls_block(maze, at, FR_DIRECTION_DOWN) ? '_' : ' ', file);
    }
    fputs(at.y >= 0 ? "|\n" : "\n", file);
  }
}

static void stroke_edge(cairo_t *cr, FrPoint from, int32_t dx, int32_t dy) {
  cairo_move_to(cr, from.x * PITCH, from.y * PITCH);
  cairo_rel_line_to(cr, dx * PITCH, dy * PITCH);
  cairo_stroke(cr);
}

/* It has an opening at the top left and another at the bottom right. */
static void write_picture(const FrMaze *maze, double angle, const char *path) {
  const int margin = maze->width * PITCH / 20;
  const int side = maze->width * PITCH + 2 * margin;
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
  g_autoptr(cairo_t) cr = cairo_create(image);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
  cairo_translate(cr, margin, margin);
  cairo_rotate(cr, angle);
  for (FrPoint at = {0, 0}; at.y <= maze->height; at.y++)
    for (at.x = 0; at.x <= maze->width; at.x++) {
      const bool is_opening =
          (at.x == 0 && at.y == 0) || (at.x == maze->width - 1 && at.y == maze->height);
      if (at.x < maze->width && !is_opening && fr_walls_block(maze, at, FR_DIRECTION_UP))
        stroke_edge(cr, at, 1, 0);
      if (at.y < maze->height && fr_walls_block(maze, at, FR_DIRECTION_LEFT))
        stroke_edge(cr, at, 0, 1);
    }
  g_assert_cmpint(cairo_surface_write_to_png(image, path), ==, CAIRO_STATUS_SUCCESS);
}

void write_lines_picture(const FrMaze *maze, const char *path) {
  write_picture(maze, 0, path);
}

void write_tilted_picture(const FrMaze *maze, const char *path) {
  write_picture(maze, 0.03, path);
}
