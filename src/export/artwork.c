#include "export/artwork.h"

#include "formats/png-writer.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define ROWS_BETWEEN_UPDATES 128

typedef struct {
  GOutputStream *out;
  GCancellable *cancellable;
  GError *error; /* the first */
} Sink;

void fr_artwork_free(FrArtwork *artwork) {
  if (artwork->clear)
    artwork->clear(artwork);
  g_free(artwork);
}

static cairo_status_t pour(void *data, const unsigned char *bytes, unsigned int length) {
  Sink *sink = data;
  return !sink->error && g_output_stream_write_all(sink->out, bytes, length, NULL,
                                                   sink->cancellable, &sink->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *new_surface(const char *extension, double width, double height,
                                    double density, Sink *sink) {
  if (g_str_equal(extension, "pdf"))
    return cairo_pdf_surface_create_for_stream(pour, sink, width, height);
  if (g_str_equal(extension, "svg"))
    return cairo_svg_surface_create_for_stream(pour, sink, width, height);
  cairo_surface_t *image = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, (int)ceil(width * density), (int)ceil(height * density));
  cairo_surface_set_device_scale(image, density, density);
  return image;
}

static cairo_status_t paint_page(FrArtwork *artwork, cairo_surface_t *surface, double margin,
                                 uint32_t page) {
  g_autoptr(cairo_t) cr = cairo_create(surface);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_translate(cr, margin, margin);
  artwork->paint(artwork, cr, page);
  cairo_show_page(cr);
  return cairo_status(cr);
}

typedef struct {
  cairo_surface_t *image;
  const FrMonitor *monitor;
} Scan;

static const void *get_row(int32_t y, void *data, GError **error) {
  const Scan *scan = data;
  const double fraction = (double)y / cairo_image_surface_get_height(scan->image);
  if (y % ROWS_BETWEEN_UPDATES == 0 && !fr_monitor_update(scan->monitor, fraction, error))
    return NULL;
  return cairo_image_surface_get_data(scan->image) +
         (ptrdiff_t)y * cairo_image_surface_get_stride(scan->image);
}

static bool write_png(cairo_surface_t *image, GOutputStream *out, const FrMonitor *monitor,
                      GError **error) {
  cairo_surface_flush(image);
  const FrPng png = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
                     .get_row = get_row, .data = &(Scan){image, monitor}};
  return fr_png_write(&png, out, error);
}

bool fr_artwork_write(FrArtwork *artwork, const char *extension, double margin, GOutputStream *out,
                      const FrMonitor *monitor, GError **error) {
  Sink sink = {out, monitor->cancellable};
  g_autoptr(cairo_surface_t) surface =
      new_surface(extension, artwork->width + 2 * margin, artwork->height + 2 * margin,
                  artwork->density, &sink);

  const uint32_t n_pages = g_str_equal(extension, "pdf") ? artwork->n_pages : 1;
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  for (uint32_t page = 0; page < n_pages && !status && !sink.error; page++)
    if (fr_monitor_update(monitor, (double)page / n_pages, &sink.error))
      status = paint_page(artwork, surface, margin, page);

  if (!status && !sink.error && g_str_equal(extension, "png"))
    write_png(surface, out, monitor, &sink.error);
  cairo_surface_finish(surface);
  if (!status)
    status = cairo_surface_status(surface);

  if (sink.error)
    g_propagate_error(error, sink.error);
  else if (status)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("It could not be drawn: %s"),
                cairo_status_to_string(status));
  return !sink.error && !status;
}
