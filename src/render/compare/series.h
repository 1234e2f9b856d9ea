/* What tells one solver from its rivals in every picture: a colour, and a shape. */
#pragma once

#include "render/camera.h"
#include "render/drawing.h"

/* `index` is below FR_RACE_MAX_SOLVERS. */
FrColour fr_series_colour(size_t index, const FrTheme *theme);
void fr_series_paint_marker(cairo_t *cr, size_t index, FrSpot at, const FrTheme *theme);

/* The marker and the name, centred on `at`. The name takes up to `max_lines`, and is then cut. */
void fr_series_paint_title(cairo_t *cr, size_t index, const char *name, FrSpot at, double width,
                           int max_lines, const FrTheme *theme);
