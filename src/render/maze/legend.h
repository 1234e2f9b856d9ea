/* Says what the colours of a maze's picture mean. */
#pragma once

#include "render/maze/maze-painter.h"

#define FR_LEGEND_HEIGHT 26

/* The entries in words, on one line, or NULL if the view needs no legend. */
char *fr_maze_legend_describe(const FrMazeView *view);

/* From the origin, centred in `width`; smaller, and on two lines, if it must be. */
void fr_maze_legend_paint(cairo_t *cr, const FrMazeView *view, double width, const FrTheme *theme);
