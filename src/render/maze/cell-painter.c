#include "render/maze/cell-painter.h"

#include <math.h>
#include <string.h>

#define SMALLEST_SCALE_FOR_GRID_LINES 14
#define GRID_LINE_STRENGTH 18 /* out of FR_BLEND_ALL */

/* Where the blocks of one row or column fall on the image's pixels. */
typedef struct {
  int32_t first_pixel, n_pixels;
  int32_t *ends; /* of each block, counted from the first pixel; owned */
} Axis;

double fr_thin_wall_thickness(double scale) {
  return CLAMP(round(scale / 8), 1, 8);
}

static bool has_thin_wall(FrColour colour, uint32_t side) {
  return (colour >> FR_THIN_WALLS_SHIFT & side) != 0;
}

/* All in pixels: where cell 0 begins, a cell's size, the maze's end and the view's. */
static Axis lay_axis(double origin, double scale, int32_t n_cells, double view_end, int level,
                     int32_t first_block, int32_t n_blocks) {
  const double end = fmin(origin + n_cells * scale, view_end);
  Axis axis = {(int32_t)lround(fmax(origin, 0)), .ends = g_new(int32_t, (size_t)n_blocks)};
  axis.n_pixels = MAX((int32_t)lround(end) - axis.first_pixel, 1);
  for (int32_t i = 0; i < n_blocks; i++) {
    const double edge = fmin(origin + ((first_block + i + 1) << level) * scale, end);
    axis.ends[i] = CLAMP((int32_t)lround(edge) - axis.first_pixel, 0, axis.n_pixels);
  }
  axis.ends[n_blocks - 1] = axis.n_pixels;
  return axis;
}

static void fill(FrColour *pixels, int32_t from, int32_t to, FrColour colour) {
  for (int32_t x = from; x < to; x++)
    pixels[x] = colour;
}

typedef struct {
  const Axis *columns;
  int32_t n_columns;
  int32_t thickness; /* of thin walls; 0 if the cells are too small for any */
  FrColour wall;
} RowPainter;

/* A row of pixels through the middle of the cells, or through the thin walls `below` them. A thin
 * wall takes the last pixels of its cell, and one below reaches back to meet the corner. */
static void paint_row(const RowPainter *painter, const FrColour *colours, bool below,
                      FrColour *pixels) {
  const int32_t thickness = painter->thickness;
  int32_t from = 0;
  for (int32_t i = 0; i < painter->n_columns; i++) {
    const int32_t to = painter->columns->ends[i];
    const FrColour colour = colours[i];
    if (G_LIKELY(colour >> FR_THIN_WALLS_SHIFT == 0)) {
      fill(pixels, from, to, colour);
    } else if (thickness == 0) {
      fill(pixels, from, to, fr_colour_blend(colour, painter->wall, FR_BLEND_ALL / 3));
    } else if (below && has_thin_wall(colour, FR_CELL_THIN_BELOW)) {
      fill(pixels, MAX(from - thickness, 0), to, painter->wall);
    } else {
      fill(pixels, from, to, colour);
      if (has_thin_wall(colour, FR_CELL_THIN_RIGHT))
        fill(pixels, MAX(to - thickness, from), to, painter->wall);
    }
    from = to;
  }
}

/* The corner where a thin wall on the right of the next row's cell begins. */
static void paint_corners(const RowPainter *painter, const FrColour *next_row, FrColour *pixels) {
  for (int32_t i = 0; i < painter->n_columns; i++) {
    const int32_t to = painter->columns->ends[i];
    if (has_thin_wall(next_row[i], FR_CELL_THIN_RIGHT))
      fill(pixels, MAX(to - painter->thickness, 0), to, painter->wall);
  }
}

static void paint_image(const RowPainter *painter, const FrCellColours *grid, const Axis *rows,
                        FrColour *pixels) {
  const ptrdiff_t stride = painter->columns->n_pixels;
  const FrColour *colours = grid->colours;
  for (int32_t i = 0, y = 0; i < grid->blocks.height; i++, colours += grid->blocks.width) {
    const int32_t top = y;
    const int32_t wall_top = MAX(rows->ends[i] - painter->thickness, top);
    for (; y < rows->ends[i]; y++) {
      FrColour *row = &pixels[y * stride];
      if (y != top && y != wall_top) {
        memcpy(row, row - stride, (size_t)stride * sizeof *row);
        continue;
      }
      paint_row(painter, colours, y == wall_top, row);
      if (y == wall_top && i + 1 < grid->blocks.height)
        paint_corners(painter, colours + grid->blocks.width, row);
    }
  }
}

static void paint_grid_lines(const FrMazeFrame *frame, double width) {
  const FrRect cells = frame->cells;
  const FrSpot first = fr_camera_to_view(frame->camera, cells.x, cells.y);
  const double scale = frame->camera->scale;
  for (int32_t x = 1; x < cells.width; x++)
    cairo_rectangle(frame->cr, round(first.x + x * scale) - width, first.y, width,
                    cells.height * scale);
  for (int32_t y = 1; y < cells.height; y++)
    cairo_rectangle(frame->cr, first.x, round(first.y + y * scale) - width, cells.width * scale,
                    width);
  fr_draw_set_translucent(frame->cr, frame->palette.wall,
                          (double)GRID_LINE_STRENGTH / FR_BLEND_ALL);
  cairo_fill(frame->cr);
}

void fr_cells_paint_pixels(const FrMazeFrame *frame, const FrCellColours *grid) {
  const int density = frame->density;
  const FrCamera *camera = frame->camera;
  const double scale = camera->scale * density;
  const Axis columns =
      lay_axis(camera->x * density, scale, frame->maze->width, camera->width * density, grid->level,
               grid->blocks.x, grid->blocks.width);
  const Axis rows =
      lay_axis(camera->y * density, scale, frame->maze->height, camera->height * density,
               grid->level, grid->blocks.y, grid->blocks.height);
  const RowPainter painter = {&columns, grid->blocks.width,
                              scale < 2 ? 0 : (int32_t)fr_thin_wall_thickness(scale),
                              frame->palette.wall};

  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, columns.n_pixels, rows.n_pixels);
  FrColour *pixels = (FrColour *)cairo_image_surface_get_data(image);
  if (pixels)
    paint_image(&painter, grid, &rows, pixels);
  cairo_surface_mark_dirty(image);
  g_free(columns.ends);
  g_free(rows.ends);

  cairo_save(frame->cr);
  cairo_scale(frame->cr, 1.0 / density, 1.0 / density);
  cairo_set_source_surface(frame->cr, image, columns.first_pixel, rows.first_pixel);
  cairo_rectangle(frame->cr, columns.first_pixel, rows.first_pixel, columns.n_pixels,
                  rows.n_pixels);
  cairo_fill(frame->cr);
  cairo_restore(frame->cr);
  if (camera->scale >= SMALLEST_SCALE_FOR_GRID_LINES)
    paint_grid_lines(frame, 1);
}

static void add_cells(const FrMazeFrame *frame, FrPoint first, int32_t count) {
  const FrSpot at = fr_camera_to_view(frame->camera, first.x, first.y);
  cairo_rectangle(frame->cr, at.x, at.y, count * frame->camera->scale, frame->camera->scale);
}

/* Adds the runs of wall cells to the path, or else fills the runs of other colours but road's. */
static void trace_runs(const FrMazeFrame *frame, const FrCellColours *grid, bool walls) {
  const FrColour mask = (1U << FR_THIN_WALLS_SHIFT) - 1;
  const FrColour *row = grid->colours;
  for (int32_t y = 0; y < grid->blocks.height; y++, row += grid->blocks.width) {
    for (int32_t x = 0, end = 0; x < grid->blocks.width; x = end) {
      const FrColour colour = row[x] & mask;
      while (end < grid->blocks.width && (row[end] & mask) == colour)
        end++;
      if ((colour == frame->palette.wall) != walls || colour == frame->palette.floor[FR_CELL_ROAD])
        continue;
      add_cells(frame, (FrPoint){grid->blocks.x + x, grid->blocks.y + y}, end - x);
      if (!walls) {
        fr_draw_set_colour(frame->cr, colour);
        cairo_fill(frame->cr);
      }
    }
  }
}

/* Adds each run of thin walls on one side of the cells as one rectangle. */
static void add_thin_walls(const FrMazeFrame *frame, const FrCellColours *grid, uint32_t side) {
  const double scale = frame->camera->scale;
  const double thickness = fmin(fr_thin_wall_thickness(scale), scale / 4);
  const bool across = side == FR_CELL_THIN_BELOW;
  const FrRect cells = grid->blocks;
  const int32_t length = across ? cells.width : cells.height;
  for (int32_t line = 0; line < (across ? cells.height : cells.width); line++) {
    for (int32_t i = 0, run = 0; i <= length; i++) {
      const FrPoint at = across ? (FrPoint){i, line} : (FrPoint){line, i};
      if (i < length && has_thin_wall(grid->colours[at.y * cells.width + at.x], side)) {
        run++;
      } else if (run > 0) {
        const FrSpot end =
            fr_camera_to_view(frame->camera, cells.x + at.x + !across, cells.y + at.y + across);
        const FrSpot size = {across ? run * scale : 0, across ? 0 : run * scale};
        cairo_rectangle(frame->cr, end.x - size.x - thickness / 2, end.y - size.y - thickness / 2,
                        size.x + thickness, size.y + thickness);
        run = 0;
      }
    }
  }
}

/* The walls are one shape, so that no seam shows between their rows. */
void fr_cells_paint_shapes(const FrMazeFrame *frame, const FrCellColours *grid) {
  const FrRect cells = grid->blocks;
  const FrSpot first = fr_camera_to_view(frame->camera, cells.x, cells.y);
  cairo_rectangle(frame->cr, first.x, first.y, cells.width * frame->camera->scale,
                  cells.height * frame->camera->scale);
  fr_draw_set_colour(frame->cr, frame->palette.floor[FR_CELL_ROAD]);
  cairo_fill(frame->cr);

  trace_runs(frame, grid, false);
  trace_runs(frame, grid, true);
  add_thin_walls(frame, grid, FR_CELL_THIN_BELOW);
  add_thin_walls(frame, grid, FR_CELL_THIN_RIGHT);
  fr_draw_set_colour(frame->cr, frame->palette.wall);
  cairo_fill(frame->cr);
}
