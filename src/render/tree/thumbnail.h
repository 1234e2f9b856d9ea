/* A board in miniature, to tell states apart in a list or a tree. */
#pragma once

#include "puzzle/board.h"
#include "render/drawing.h"

/* One size of thumbnail, on one Cairo context. */
typedef struct {
  double cell;
  FrDigits digits;
} FrThumbnailPen;

void fr_thumbnail_pen_init(FrThumbnailPen *pen, cairo_t *cr, double cell);
void fr_thumbnail_pen_clear(FrThumbnailPen *pen);

/* Centred on the point. */
void fr_thumbnail_paint(const FrThumbnailPen *pen, cairo_t *cr, const FrBoard *board, double x,
                        double y, const FrTheme *theme);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrThumbnailPen, fr_thumbnail_pen_clear)
