/* A mask over the view that is dabbed with a square nib: for marks that are too many for Cairo. */
#pragma once

#include "render/maze/frame.h"

typedef struct {
  cairo_surface_t *mask;
  uint8_t *pixels;                    /* NULL when memory has run out */
  int32_t width, height, stride, nib; /* in pixels */
  int density;
} FrStencil;

/* `nib` is in the view's units, and is at least a pixel. */
FrStencil fr_stencil_new(const FrMazeFrame *frame, double nib);
void fr_stencil_clear(FrStencil *stencil);

void fr_stencil_dab(const FrStencil *stencil, FrSpot at);
void fr_stencil_dab_line(const FrStencil *stencil, FrSpot from, FrSpot to);

/* Paints the source of `cr` where it has been dabbed. */
void fr_stencil_paint(const FrStencil *stencil, cairo_t *cr);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrStencil, fr_stencil_clear)
