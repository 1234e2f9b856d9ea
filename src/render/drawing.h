/* Small Cairo idioms that the painters share. */
#pragma once

#include "render/theme.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <pango/pangocairo.h>

#define FR_FONT_FAMILY "Cantarell, sans-serif"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

void fr_draw_set_colour(cairo_t *cr, FrColour colour);
void fr_draw_set_translucent(cairo_t *cr, FrColour colour, double opacity);

/* An image surface of the picture, laid over white where it is transparent. */
cairo_surface_t *fr_draw_new_surface(const GdkPixbuf *pixbuf);

/* Adds to the path. */
void fr_draw_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                               double radius);

/* A layout of plain text, `size` units high. */
PangoLayout *fr_draw_new_layout(cairo_t *cr, const char *text, double size, bool bold);

/* Plain text in the current colour, centred on `y`. `align` runs from 0 (it starts at `x`) to 1 (it
 * ends there). Returns its width. */
double fr_draw_text(cairo_t *cr, const char *text, double x, double y, double size, bool bold,
                    double align);

/* Draws many numbers of one size far faster than a layout for each would. */
typedef struct {
  cairo_scaled_font_t *font;
  unsigned long glyphs[10];
  double advances[10];
  double height; /* of a digit */
} FrDigits;

void fr_digits_init(FrDigits *digits, cairo_t *cr, double size, bool bold);
void fr_digits_clear(FrDigits *digits);
double fr_digits_measure(const FrDigits *digits, uint32_t number);

/* In the current colour, centred on the point. */
void fr_digits_draw(const FrDigits *digits, cairo_t *cr, uint32_t number, double x, double y);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrDigits, fr_digits_clear)
