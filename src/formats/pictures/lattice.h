/* Finds the cells of a framed, rectangular figure. Each gives NULL unless the whole figure bears
 * the reading out, and otherwise sets `layout`. */
#pragma once

#include "formats/border.h"
#include "formats/pictures/figure.h"

/* Lines between cells. `border` is set to the gaps in the frame. */
FrMaze *fr_lattice_read_lines(const FrInkFigure *figure, FrPictureLayout *layout, FrBorder *border);

/* Square blocks of ink or floor, as when a picture of one pixel a cell has been enlarged. */
FrMaze *fr_lattice_read_blocks(const FrInkFigure *figure, FrPictureLayout *layout);
