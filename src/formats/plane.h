/* A byte for each place on a grid, and the two ways of spreading a value over it. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

typedef struct {
  uint8_t *values; /* in reading order */
  int32_t width, height;
} FrPlane;

/* Zeroed. */
bool fr_plane_init(FrPlane *plane, int32_t width, int32_t height, GError **error);
void fr_plane_clear(FrPlane *plane);

/* Changes the value at `seed`, and every equal one that straight steps reach, to another.
 * Returns how many it changed. */
size_t fr_plane_flood(FrPlane plane, FrPoint seed, uint8_t value);

/* Sets 1 wherever `value` is at most `radius` away along both axes, and 0 elsewhere. */
void fr_plane_dilate(FrPlane plane, uint8_t value, int32_t radius);

static inline uint8_t *fr_plane_at(FrPlane plane, int32_t x, int32_t y) {
  return plane.values + (size_t)y * (size_t)plane.width + (size_t)x;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrPlane, fr_plane_clear)
