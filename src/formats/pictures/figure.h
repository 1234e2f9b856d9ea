/* Measures the drawing in a picture: where it lies, and how wide its lines and corridors are. */
#pragma once

#include "formats/pictures/ink.h"

typedef struct {
  FrPlane pixels;
  FrRect bounds;     /* of the ink, without any caption */
  bool is_framed;    /* ink runs along most of each side of `bounds` */
  int32_t line;      /* the commonest width of ink */
  int32_t corridor;  /* the commonest width of floor between ink */
  int32_t open_span; /* the median of those widths */
} FrInkFigure;

/* It borrows the pixels. */
FrInkFigure fr_ink_figure_measure(FrPlane pixels);

typedef enum {
  FR_AXIS_X,
  FR_AXIS_Y
} FrAxis;

/* `start` is counted from the figure's edge. */
typedef void (*FrRunFunc)(bool is_ink, int32_t start, int32_t length, void *data);

/* Reports the runs of ink and of floor along an axis, on a sample of the lines across the figure.
 */
void fr_ink_figure_scan(const FrInkFigure *figure, FrAxis axis, FrRunFunc func, void *data);

static inline int32_t fr_ink_figure_extent(const FrInkFigure *figure, FrAxis axis) {
  return axis == FR_AXIS_X ? figure->bounds.width : figure->bounds.height;
}

/* The pixel `along` an axis and `across` it, from the figure's corner. */
static inline uint8_t fr_ink_figure_pixel(const FrInkFigure *figure, FrAxis axis, int32_t along,
                                          int32_t across) {
  return *fr_plane_at(figure->pixels, figure->bounds.x + (axis == FR_AXIS_X ? along : across),
                      figure->bounds.y + (axis == FR_AXIS_X ? across : along));
}
