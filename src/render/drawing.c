#include "render/drawing.h"

#include <math.h>

void fr_draw_set_colour(cairo_t *cr, FrColour colour) {
  fr_draw_set_translucent(cr, colour, 1);
}

void fr_draw_set_translucent(cairo_t *cr, FrColour colour, double opacity) {
  cairo_set_source_rgba(cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                        (colour & 0xFF) / 255.0, opacity);
}

cairo_surface_t *fr_draw_new_surface(const GdkPixbuf *pixbuf) {
  const int width = gdk_pixbuf_get_width(pixbuf);
  const int height = gdk_pixbuf_get_height(pixbuf);
  const int n_channels = gdk_pixbuf_get_n_channels(pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  FrColour *out = (FrColour *)cairo_image_surface_get_data(surface);
  for (ptrdiff_t y = 0; out && y < height; y++) {
    const uint8_t *in = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
    for (int x = 0; x < width; x++, in += n_channels) {
      const FrColour colour = (FrColour)(in[0] << 16 | in[1] << 8 | in[2]);
      const bool opaque = n_channels == 3 || in[3] == UINT8_MAX;
      *out++ = opaque ? colour : fr_colour_mix(0xFFFFFF, colour, in[3] / 255.0);
    }
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

void fr_draw_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                               double radius) {
  radius = fmin(radius, fmin(width, height) / 2);
  if (radius <= 0) {
    cairo_rectangle(cr, x, y, width, height);
    return;
  }
  cairo_new_sub_path(cr);
  cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

PangoLayout *fr_draw_new_layout(cairo_t *cr, const char *text, double size, bool bold) {
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  pango_font_description_set_family_static(font, FR_FONT_FAMILY);
  pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);

  PangoLayout *layout = pango_cairo_create_layout(cr);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

double fr_draw_text(cairo_t *cr, const char *text, double x, double y, double size, bool bold,
                    double align) {
  g_autoptr(PangoLayout) layout = fr_draw_new_layout(cr, text, size, bold);
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  cairo_move_to(cr, x - width * align, y - height / 2.0);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  return width;
}

void fr_digits_init(FrDigits *digits, cairo_t *cr, double size, bool bold) {
  g_autoptr(PangoLayout) layout = fr_draw_new_layout(cr, "0", size, bold);
  g_autoptr(PangoFont) font = pango_context_load_font(pango_layout_get_context(layout),
                                                      pango_layout_get_font_description(layout));
  *digits = (FrDigits){
      cairo_scaled_font_reference(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)))};

  cairo_glyph_t storage[G_N_ELEMENTS(digits->glyphs)];
  cairo_glyph_t *glyphs = storage;
  int n_glyphs = G_N_ELEMENTS(storage);
  if (cairo_scaled_font_text_to_glyphs(digits->font, 0, 0, "0123456789", n_glyphs, &glyphs,
                                       &n_glyphs, NULL, NULL, NULL) != CAIRO_STATUS_SUCCESS)
    return;
  for (size_t digit = 0; digit < G_N_ELEMENTS(storage); digit++) {
    cairo_text_extents_t extents;
    cairo_scaled_font_glyph_extents(digits->font, &glyphs[digit], 1, &extents);
    digits->glyphs[digit] = glyphs[digit].index;
    digits->advances[digit] = extents.x_advance;
    digits->height = fmax(digits->height, -extents.y_bearing);
  }
}

void fr_digits_clear(FrDigits *digits) {
  g_clear_pointer(&digits->font, cairo_scaled_font_destroy);
}

double fr_digits_measure(const FrDigits *digits, uint32_t number) {
  double width = digits->advances[number % 10];
  for (number /= 10; number > 0; number /= 10)
    width += digits->advances[number % 10];
  return width;
}

void fr_digits_draw(const FrDigits *digits, cairo_t *cr, uint32_t number, double x, double y) {
  cairo_glyph_t glyphs[sizeof "4294967295"];
  int count = 0;
  double width = 0;
  do {
    width += digits->advances[number % 10];
    glyphs[count++] = (cairo_glyph_t){digits->glyphs[number % 10], -width, y + digits->height / 2};
    number /= 10;
  } while (number > 0);
  for (int i = 0; i < count; i++)
    glyphs[i].x += x + width / 2;

  cairo_set_scaled_font(cr, digits->font);
  cairo_show_glyphs(cr, glyphs, count);
}
