/* Sorts a picture's pixels into ink, floor, and the green and red spots. */
#pragma once

#include "formats/plane.h"
#include "formats/source.h"

enum {
  FR_PIXEL_FLOOR,
  FR_PIXEL_INK,
  FR_PIXEL_GREEN, /* only in a spot */
  FR_PIXEL_RED,
};

typedef struct {
  size_t n_pixels; /* 0 if there is no spot */
  double x, y;     /* its centre */
} FrColourSpot;

typedef struct {
  FrPlane pixels;
  FrColourSpot green, red;
  bool has_pixel_marks; /* each coloured pixel is a mark of its own */
  FrPictureSettings settings;
} FrInkMap;

bool fr_ink_map_init(FrInkMap *map, GdkPixbuf *pixbuf, FrSource *source, GError **error);
void fr_ink_map_clear(FrInkMap *map);

static inline bool fr_is_ink(FrPlane pixels, int32_t x, int32_t y) {
  return *fr_plane_at(pixels, x, y) == FR_PIXEL_INK;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrInkMap, fr_ink_map_clear)
