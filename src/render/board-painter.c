#include "render/board-painter.h"

#include <math.h>

#define INK 0x1D1D20

/* Sizes of a cell, in view units, from which each detail is worth drawing. */
#define SEPARATE_TILES_FROM 12
#define ROUNDED_FROM 24
#define SMALLEST_FONT 6.5

#define LARGEST_FITTED_CELL 170
#define LARGEST_TRAY_BORDER 8

static const FrColour row_colours[] = {0x62A0EA, 0x57C68A, 0xF6C445, 0xF28B64, 0xCB94DC, 0x66CDD6};

typedef struct {
  cairo_t *cr;
  const FrBoardView *view;
  const FrCamera *camera;
  const FrTheme *theme;
  const int32_t *home;
  const FrColour *colours; /* by home row */
  double gap, radius;      /* around a tile, and of its corners */
  double font_size;
  FrDigits digits; /* without a font if numbers would be too small to read */
} Painter;

/* A few rows each get a colour of their own; many blend through the same ones. */
static FrColour *colour_rows(int32_t height) {
  const int32_t n_colours = G_N_ELEMENTS(row_colours);
  FrColour *colours = g_new(FrColour, (size_t)height);
  for (int32_t row = 0; row < height; row++) {
    const double along = height <= n_colours ? row : row * (n_colours - 1.0) / (height - 1);
    const int32_t first = MIN((int32_t)along, n_colours - 2);
    colours[row] = fr_colour_mix(row_colours[first], row_colours[first + 1], along - first);
  }
  return colours;
}

static double tray_border(double scale) {
  return CLAMP(round(scale / 16), 3, LARGEST_TRAY_BORDER);
}

FrCamera fr_board_fit_camera(const FrBoard *board, double width, double height) {
  const double roomy = fmin(width / board->width, height / board->height);
  FrCamera camera = fr_camera_fit(width, height, board->width, board->height, tray_border(roomy));
  if (camera.scale > LARGEST_FITTED_CELL)
    fr_camera_zoom(&camera, LARGEST_FITTED_CELL, (FrSpot){width / 2, height / 2});
  return camera;
}

static void paint_tray(const Painter *painter) {
  const FrCamera *camera = painter->camera;
  const FrBoard *board = painter->view->board;
  const double border = tray_border(camera->scale);
  fr_draw_rounded_rectangle(painter->cr, camera->x - border, camera->y - border,
                            board->width * camera->scale + 2 * border,
                            board->height * camera->scale + 2 * border,
                            painter->radius + painter->gap + border);
  fr_draw_set_colour(painter->cr, painter->theme->tray);
  cairo_fill(painter->cr);
}

/* The picture's pixels for each cell, and its pixel at the board's corner, cropping to fill. */
static double picture_scale(const FrBoardView *view, FrSpot *corner) {
  const double width = cairo_image_surface_get_width(view->picture);
  const double height = cairo_image_surface_get_height(view->picture);
  const double scale = fmin(width / view->board->width, height / view->board->height);
  *corner = (FrSpot){(width - scale * view->board->width) / 2,
                     (height - scale * view->board->height) / 2};
  return scale;
}

static FrColour plain_colour(const Painter *painter, FrTile tile) {
  const FrBoardView *view = painter->view;
  const FrPoint home = fr_board_point(view->goal, painter->home[tile]);
  if (!view->picture)
    return painter->colours[home.y];

  FrSpot corner;
  const double scale = picture_scale(view, &corner);
  const ptrdiff_t y = (ptrdiff_t)(corner.y + (home.y + 0.5) * scale);
  const uint32_t *row = (const void *)(cairo_image_surface_get_data(view->picture) +
                                       y * cairo_image_surface_get_stride(view->picture));
  return row[(ptrdiff_t)(corner.x + (home.x + 0.5) * scale)];
}

/* Tiles too small for any detail are the pixels of one image. */
static void paint_mosaic(const Painter *painter) {
  const FrBoard *board = painter->view->board;
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, board->width, board->height);
  uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    pixels[cell] = cell == board->blank ? INK : plain_colour(painter, board->tiles[cell]);
  cairo_surface_mark_dirty(image);

  cairo_t *cr = painter->cr;
  cairo_save(cr);
  cairo_translate(cr, painter->camera->x, painter->camera->y);
  cairo_scale(cr, painter->camera->scale, painter->camera->scale);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle(cr, 0, 0, board->width, board->height);
  cairo_fill(cr);
  cairo_restore(cr);
}

static void add_tile_shape(const Painter *painter, FrSpot corner, double grow) {
  const double inset = painter->gap - grow;
  const double side = painter->camera->scale - 2 * inset - (painter->gap < 1);
  fr_draw_rounded_rectangle(painter->cr, corner.x + inset, corner.y + inset, side, side,
                            painter->radius > 0 ? painter->radius + grow : 0);
}

static void set_picture_source(const Painter *painter, FrTile tile, FrSpot corner) {
  const FrPoint home = fr_board_point(painter->view->goal, painter->home[tile]);
  FrSpot origin;
  const double scale = picture_scale(painter->view, &origin);
  cairo_matrix_t matrix;
  cairo_matrix_init_translate(&matrix, origin.x + home.x * scale, origin.y + home.y * scale);
  cairo_matrix_scale(&matrix, scale / painter->camera->scale, scale / painter->camera->scale);
  cairo_matrix_translate(&matrix, -corner.x, -corner.y);
  cairo_set_source_surface(painter->cr, painter->view->picture, 0, 0);
  cairo_pattern_set_matrix(cairo_get_source(painter->cr), &matrix);
  cairo_pattern_set_filter(cairo_get_source(painter->cr), CAIRO_FILTER_BILINEAR);
}

/* On a picture the number is a small badge in the corner. */
static void paint_number(const Painter *painter, FrTile tile, FrSpot corner) {
  cairo_t *cr = painter->cr;
  FrSpot centre = {corner.x + painter->camera->scale / 2, corner.y + painter->camera->scale / 2};
  if (painter->view->picture) {
    const double height = 1.5 * painter->font_size;
    const double width = height + painter->digits.advances[0] * floor(log10(tile));
    const double inset = 2 * painter->gap;
    fr_draw_rounded_rectangle(cr, corner.x + inset, corner.y + inset, width, height, height / 2);
    fr_draw_set_translucent(cr, 0xFFFFFF, 0.8);
    cairo_fill(cr);
    centre = (FrSpot){corner.x + inset + width / 2, corner.y + inset + height / 2};
  }
  fr_draw_set_colour(cr, INK);
  fr_digits_draw(&painter->digits, cr, tile, centre.x, centre.y);
}

static void paint_tile(const Painter *painter, FrTile tile, FrSpot corner) {
  cairo_t *cr = painter->cr;
  const double scale = painter->camera->scale;
  if (scale >= 2 * ROUNDED_FROM) {
    add_tile_shape(painter, (FrSpot){corner.x, corner.y + ceil(scale / 64)}, 0);
    fr_draw_set_colour(cr,
                       fr_colour_mix(painter->theme->tray, 0, painter->theme->dark ? 0.4 : 0.13));
    cairo_fill(cr);
  }
  add_tile_shape(painter, corner, 0);
  if (painter->view->picture)
    set_picture_source(painter, tile, corner);
  else
    fr_draw_set_colour(cr, plain_colour(painter, tile));
  cairo_fill(cr);
  if (painter->digits.font)
    paint_number(painter, tile, corner);
}

static void outline(const Painter *painter, FrSpot corner, FrColour colour) {
  const double width = CLAMP(painter->camera->scale / 40, 1.5, 3.5);
  add_tile_shape(painter, corner, width / 2);
  fr_draw_set_colour(painter->cr, colour);
  cairo_set_line_width(painter->cr, width);
  cairo_stroke(painter->cr);
}

/* Where the tile of a cell is drawn: behind its place, if it is one of those still sliding. */
static FrSpot locate(const Painter *painter, FrPoint at) {
  const FrBoardView *view = painter->view;
  const FrPoint blank = fr_board_point(view->board, view->board->blank);
  const FrPoint way = fr_point_step((FrPoint){0, 0}, view->move);
  const int32_t behind = (blank.x - at.x) * way.x + (blank.y - at.y) * way.y;
  const bool in_line = way.x != 0 ? at.y == blank.y : at.x == blank.x;
  const double lag =
      in_line && behind > 0 && behind <= (int32_t)view->n_sliding ? view->slide_left : 0;
  const FrSpot corner = fr_camera_to_view(painter->camera, at.x + way.x * lag, at.y + way.y * lag);
  return (FrSpot){round(corner.x), round(corner.y)};
}

static void paint_tiles(const Painter *painter) {
  const FrBoardView *view = painter->view;
  const FrBoard *board = view->board;
  const FrRect cells = fr_camera_visible_cells(painter->camera, board->width, board->height);
  for (int32_t y = cells.y; y < cells.y + cells.height; y++)
    for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
      const FrTile tile = board->tiles[y * board->width + x];
      if (tile != FR_BLANK && tile != view->lifted)
        paint_tile(painter, tile, locate(painter, (FrPoint){x, y}));
    }
}

/* A disc with a chevron, on the edge between the tile to move and the blank. */
static void paint_hint(const Painter *painter) {
  cairo_t *cr = painter->cr;
  const FrPoint blank = fr_board_point(painter->view->board, painter->view->board->blank);
  const FrPoint tile = fr_point_step(blank, painter->view->hint);
  const FrSpot centre = fr_camera_to_view(painter->camera, (blank.x + tile.x + 1) / 2.0,
                                          (blank.y + tile.y + 1) / 2.0);
  const double radius = fmax(4.5, painter->camera->scale * 0.17);
  outline(painter, locate(painter, tile), painter->theme->text);

  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  cairo_rotate(cr, atan2(blank.y - tile.y, blank.x - tile.x));
  cairo_scale(cr, radius, radius);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_fill(cr);
  cairo_move_to(cr, -0.15, -0.42);
  cairo_line_to(cr, 0.27, 0);
  cairo_line_to(cr, -0.15, 0.42);
  cairo_set_line_width(cr, 0.2);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  fr_draw_set_colour(cr, painter->theme->background);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void paint_cursor(const Painter *painter) {
  const FrBoardView *view = painter->view;
  const FrSpot corner = locate(painter, fr_board_point(view->board, view->cursor - 1));
  if (view->typed && *view->typed) {
    const double half = painter->camera->scale / 2;
    add_tile_shape(painter, corner, 0);
    fr_draw_set_colour(painter->cr, painter->theme->background);
    cairo_fill(painter->cr);
    fr_draw_set_colour(painter->cr, painter->theme->text);
    fr_draw_text(painter->cr, view->typed, corner.x + half, corner.y + half,
                 fmax(painter->font_size, 2 * SMALLEST_FONT), true, 0.5);
  }
  outline(painter, corner, painter->theme->text);
}

static void paint_marks(const Painter *painter) {
  const FrBoardView *view = painter->view;
  const FrBoard *board = view->board;
  for (int32_t cell = 0; view->outlined != FR_BLANK && cell < board->n_cells; cell++)
    if (board->tiles[cell] == view->outlined)
      outline(painter, locate(painter, fr_board_point(board, cell)), painter->theme->text);
  if (view->has_hint)
    paint_hint(painter);
  if (view->cursor > 0)
    paint_cursor(painter);
  if (view->lifted != FR_BLANK) {
    const FrSpot corner =
        fr_camera_to_view(painter->camera, view->lifted_at.x - 0.5, view->lifted_at.y - 0.5);
    paint_tile(painter, view->lifted, corner);
    outline(painter, corner, painter->theme->text);
  }
}

void fr_board_paint(cairo_t *cr, const FrBoardView *view, const FrCamera *camera,
                    const FrTheme *theme) {
  const double scale = camera->scale;
  const double n_digits = floor(log10(view->board->n_cells - 1)) + 1;
  g_autofree int32_t *home = fr_board_locate_tiles(view->goal);
  g_autofree FrColour *colours = colour_rows(view->board->height);
  Painter painter = {
      cr,
      view,
      camera,
      theme,
      home,
      colours,
      .gap = scale >= ROUNDED_FROM ? fmax(1, round(scale / (view->picture ? 64 : 32))) : 0,
      .radius = scale >= ROUNDED_FROM ? scale * 0.09 : 0,
      .font_size =
          scale * fmin(scale < 40 ? 0.52 : 0.38, 1.3 / n_digits) / (view->picture ? 2.6 : 1),
  };
  if (painter.font_size >= SMALLEST_FONT)
    fr_digits_init(&painter.digits, cr, painter.font_size, true);

  cairo_save(cr);
  paint_tray(&painter);
  if (scale >= SEPARATE_TILES_FROM)
    paint_tiles(&painter);
  else
    paint_mosaic(&painter);
  paint_marks(&painter);
  cairo_restore(cr);
  fr_digits_clear(&painter.digits);
}
