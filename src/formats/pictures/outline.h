/* Walls off the margin around a figure of any shape, so that no path goes round the outside. */
#pragma once

#include "formats/border.h"
#include "formats/pictures/figure.h"

/* `maze` has a cell for each pixel. It is left alone unless the figure encloses its floor.
 * Otherwise `border` is set to the openings. */
bool fr_outline_seal(const FrInkFigure *figure, FrMaze *maze, FrBorder *border, GError **error);
