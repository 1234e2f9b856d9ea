/* Draws a comparison's table, with a bar behind each figure. */
#pragma once

#include "render/drawing.h"
#include "run/compare/scoreboard.h"

int fr_scoreboard_measure_height(const FrScoreboard *board);

/* From the origin. Paints no background. */
void fr_scoreboard_paint(cairo_t *cr, const FrScoreboard *board, double width,
                         const FrTheme *theme);
