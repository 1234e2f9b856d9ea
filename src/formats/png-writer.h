/* Writes a PNG row by row. Cairo and gdk-pixbuf try every filter on every row, which takes several
 * times as long as drawing the picture did. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

#define FR_PNG_PALETTE_COLOURS 4

typedef struct {
  int32_t width, height;

  /* With a palette of 0xRRGGBB, a pixel is a byte that indexes it. Without, it is such a word. */
  const uint32_t *palette;

  /* Asked for each row in turn. NULL, with an error, ends the writing. */
  const void *(*get_row)(int32_t y, void *data, GError **error);
  void *data;
} FrPng;

bool fr_png_write(const FrPng *png, GOutputStream *out, GError **error);
