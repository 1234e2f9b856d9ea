/* A path drawn over the picture that its maze was read from, at the picture's own size. */
#include "export/kinds.h"

#include <math.h>

/* It stands out from the black, white, green and red that pictures of mazes are drawn in. */
#define INK 0xE6007E

typedef struct {
  FrArtwork artwork;
  const FrExport *export;
} Overlay;

static void line_to_cell(cairo_t *cr, FrPictureLayout layout, FrPoint cell) {
  double x = 0;
  double y = 0;
  fr_picture_layout_cell_centre(layout, cell, &x, &y);
  cairo_line_to(cr, x, y);
}

static void paint(FrArtwork *artwork, cairo_t *cr, uint32_t page) {
  const FrExport *export = ((Overlay *)artwork)->export;
  g_autoptr(cairo_surface_t) picture = fr_draw_new_surface(fr_picture_get_pixbuf(export->picture));
  cairo_set_source_surface(cr, picture, 0, 0);
  cairo_paint(cr);

  const FrPath *path = export->moment.path;
  FrPoint at = export->moment.problem->maze->start;
  line_to_cell(cr, export->layout, at);
  for (uint32_t i = 0; i < path->length; i++) {
    at = fr_point_step(at, path->moves[i]);
    if (i + 1 == path->length || path->moves[i + 1] != path->moves[i])
      line_to_cell(cr, export->layout, at);
  }
  fr_draw_set_colour(cr, INK);
  cairo_set_line_width(cr,
                       fmax(1, fmin(export->layout.cell_width, export->layout.cell_height) / 3));
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
  cairo_stroke(cr);
}

FrArtwork *fr_overlay_new(const FrExport *export) {
  const GdkPixbuf *pixbuf = fr_picture_get_pixbuf(export->picture);
  Overlay *overlay = g_new0(Overlay, 1);
  *overlay =
      (Overlay){{gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf), 1, 1, paint}, export};
  return &overlay->artwork;
}
