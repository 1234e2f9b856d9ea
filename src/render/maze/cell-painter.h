/* Puts coloured cells and their thin walls on the picture. */
#pragma once

#include "render/maze/cell-colours.h"

/* How thick a thin wall is in the view, and so the frame round the maze. */
double fr_thin_wall_thickness(double scale);

/* As one image. */
void fr_cells_paint_pixels(const FrMazeFrame *frame, const FrCellColours *grid);

/* As shapes, which stay sharp on paper. The grid is of level 0. */
void fr_cells_paint_shapes(const FrMazeFrame *frame, const FrCellColours *grid);
