#include "render/maze/stencil.h"

#include <math.h>

FrStencil fr_stencil_new(const FrMazeFrame *frame, double nib) {
  FrStencil stencil = {
      .width = (int32_t)(frame->camera->width * frame->density),
      .height = (int32_t)(frame->camera->height * frame->density),
      .nib = MAX((int32_t)(nib * frame->density), 1),
      .density = frame->density,
  };
  stencil.mask = cairo_image_surface_create(CAIRO_FORMAT_A8, stencil.width, stencil.height);
  stencil.pixels = cairo_image_surface_get_data(stencil.mask);
  stencil.stride = cairo_image_surface_get_stride(stencil.mask);
  return stencil;
}

void fr_stencil_clear(FrStencil *stencil) {
  g_clear_pointer(&stencil->mask, cairo_surface_destroy);
}

void fr_stencil_dab(const FrStencil *stencil, FrSpot at) {
  if (!stencil->pixels)
    return;
  const int32_t left = (int32_t)(at.x * stencil->density - (stencil->nib - 1) / 2.0);
  const int32_t top = (int32_t)(at.y * stencil->density - (stencil->nib - 1) / 2.0);
  for (int32_t row = MAX(top, 0); row < MIN(top + stencil->nib, stencil->height); row++)
    for (int32_t column = MAX(left, 0); column < MIN(left + stencil->nib, stencil->width); column++)
      stencil->pixels[row * stencil->stride + column] = UINT8_MAX;
}

void fr_stencil_dab_line(const FrStencil *stencil, FrSpot from, FrSpot to) {
  const FrSpot span = {to.x - from.x, to.y - from.y};
  const int32_t n_dabs = (int32_t)(MAX(fabs(span.x), fabs(span.y)) * stencil->density) + 1;
  for (int32_t n = 0; n < n_dabs; n++)
    fr_stencil_dab(stencil, (FrSpot){from.x + span.x * n / n_dabs, from.y + span.y * n / n_dabs});
}

void fr_stencil_paint(const FrStencil *stencil, cairo_t *cr) {
  cairo_surface_mark_dirty(stencil->mask);
  cairo_save(cr);
  cairo_scale(cr, 1.0 / stencil->density, 1.0 / stencil->density);
  cairo_mask_surface(cr, stencil->mask, 0, 0);
  cairo_restore(cr);
}
