/* Plots one figure of a study against depth, a line for each solver. Figures that grow
 * exponentially get a logarithmic axis. */
#pragma once

#include "render/drawing.h"
#include "run/compare/study.h"

/* In a box at the origin. Paints no background. */
void fr_study_paint(cairo_t *cr, const FrStudy *study, FrFigure figure, double width, double height,
                    const FrTheme *theme);
