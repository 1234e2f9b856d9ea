#include "render/compare/series.h"

#include "run/compare/race.h"

#include <math.h>

#define MARKER_RADIUS 4.5
#define MARKER_ROOM 16
#define TITLE_SIZE 13

/* From Okabe and Ito's palette for colour-blind viewers. */
FrColour fr_series_colour(size_t index, const FrTheme *theme) {
  static const FrColour colours[2][FR_RACE_MAX_SOLVERS] = {
      {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7},
      {0x56B4E9, 0xE69F00, 0x009E73, 0xCC79A7},
  };
  return colours[theme->dark][index];
}

void fr_series_paint_marker(cairo_t *cr, size_t index, FrSpot at, const FrTheme *theme) {
  static const struct {
    int n_corners;
    double turn, size;
  } shapes[FR_RACE_MAX_SOLVERS] = {{20, 0, 1}, {4, 0.5, 1.3}, {3, 0, 1.35}, {4, 0, 1.3}};
  const int n_corners = shapes[index].n_corners;
  const double radius = MARKER_RADIUS * shapes[index].size;
  cairo_new_path(cr);
  for (int corner = 0; corner < n_corners; corner++) {
    const double angle = 2 * G_PI * (corner + shapes[index].turn) / n_corners;
    cairo_line_to(cr, at.x + radius * sin(angle), at.y - radius * cos(angle));
  }
  fr_draw_set_colour(cr, fr_series_colour(index, theme));
  cairo_fill(cr);
}

void fr_series_paint_title(cairo_t *cr, size_t index, const char *name, FrSpot at, double width,
                           int max_lines, const FrTheme *theme) {
  g_autoptr(PangoLayout) layout = fr_draw_new_layout(cr, name, TITLE_SIZE, true);
  pango_layout_set_width(layout, pango_units_from_double(fmax(width - MARKER_ROOM, 1)));
  pango_layout_set_height(layout, -max_lines);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  PangoRectangle box;
  pango_layout_get_pixel_extents(layout, NULL, &box);
  const double left = round(at.x - (box.width + MARKER_ROOM) / 2.0);
  fr_series_paint_marker(cr, index, (FrSpot){left + MARKER_RADIUS + 1, at.y}, theme);
  fr_draw_set_colour(cr, theme->text);
  cairo_move_to(cr, left + MARKER_ROOM - box.x, round(at.y - box.height / 2.0));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}
