/* The picture that a maze was read from, in place of its cells. From afar it is drawn from smaller
 * copies: skipping pixels would turn fine walls into false patterns, and filtering is too slow. */
#pragma once

#include "formats/picture.h"
#include "render/maze/frame.h"

/* Zero-initialise it. */
typedef struct {
  GPtrArray *copies; /* cairo_surface_t: the last picture, then each half the size of the last */
} FrUnderlay;

void fr_underlay_clear(FrUnderlay *underlay);

/* `picture` is an image surface. */
void fr_underlay_paint(FrUnderlay *underlay, const FrMazeFrame *frame, cairo_surface_t *picture,
                       FrPictureLayout layout);
