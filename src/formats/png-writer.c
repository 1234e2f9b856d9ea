#include "formats/png-writer.h"

#include <glib/gi18n.h>
#include <png.h>

enum {
  PALETTE_BITS = 2,
  COMPRESSION_LEVEL = 3,
};

typedef struct {
  GOutputStream *out;
  GError *error;
} Sink;

static void on_error(png_struct *encoder, const char *message) {
  Sink *sink = png_get_error_ptr(encoder);
  if (!sink->error)
    g_set_error(&sink->error, G_IO_ERROR, G_IO_ERROR_FAILED, _("It could not be drawn: %s"),
                message);
  png_longjmp(encoder, 1);
}

static void pour(png_struct *encoder, png_byte *bytes, size_t length) {
  Sink *sink = png_get_io_ptr(encoder);
  if (!g_output_stream_write_all(sink->out, bytes, length, NULL, NULL, &sink->error))
    png_longjmp(encoder, 1);
}

/* Without this, libpng would take the sink for a FILE. */
static void skip_flush(png_struct *encoder) {}

static void write_header(const FrPng *png, png_struct *encoder, png_info *info) {
  png_set_IHDR(encoder, info, (uint32_t)png->width, (uint32_t)png->height,
               png->palette ? PALETTE_BITS : 8,
               png->palette ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (png->palette) {
    png_color colours[FR_PNG_PALETTE_COLOURS];
    for (int i = 0; i < FR_PNG_PALETTE_COLOURS; i++)
      colours[i] = (png_color){(uint8_t)(png->palette[i] >> 16), (uint8_t)(png->palette[i] >> 8),
                               (uint8_t)png->palette[i]};
    png_set_PLTE(encoder, info, colours, FR_PNG_PALETTE_COLOURS);
  }
  png_write_info(encoder, info);
}

static void describe_rows(const FrPng *png, png_struct *encoder) {
  if (png->palette) {
    png_set_packing(encoder);
  } else if (G_BYTE_ORDER == G_LITTLE_ENDIAN) {
    png_set_filler(encoder, 0, PNG_FILLER_AFTER);
    png_set_bgr(encoder);
  } else {
    png_set_filler(encoder, 0, PNG_FILLER_BEFORE);
  }
}

/* An error jumps back here, so nothing below may own memory. */
static void encode(const FrPng *png, png_struct *encoder, png_info *info, Sink *sink) {
  if (setjmp(png_jmpbuf(encoder)))
    return;
  png_set_write_fn(encoder, sink, pour, skip_flush);
  png_set_filter(encoder, PNG_FILTER_TYPE_DEFAULT, png->palette ? PNG_FILTER_NONE : PNG_FILTER_UP);
  png_set_compression_level(encoder, COMPRESSION_LEVEL);
  write_header(png, encoder, info);
  describe_rows(png, encoder);
  for (int32_t y = 0; y < png->height; y++) {
    const void *row = png->get_row(y, png->data, &sink->error);
    if (!row)
      return;
    png_write_row(encoder, row);
  }
  png_write_end(encoder, NULL);
}

bool fr_png_write(const FrPng *png, GOutputStream *out, GError **error) {
  Sink sink = {out};
  png_struct *encoder = png_create_write_struct(PNG_LIBPNG_VER_STRING, &sink, on_error, NULL);
  png_info *info = png_create_info_struct(encoder);
  g_assert(info);
  encode(png, encoder, info, &sink);
  png_destroy_write_struct(&encoder, &info);
  if (sink.error)
    g_propagate_error(error, sink.error);
  return !sink.error;
}
