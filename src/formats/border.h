/* The gaps in a maze's outer wall. */
#pragma once

#include "maze/maze.h"

typedef struct {
  uint32_t n_gaps; /* a gap is a run of open places along the border */
  uint32_t n_open, length;
  FrPoint middles[2]; /* of the first two gaps, in reading order */
} FrBorder;

/* Whether there is no wall on this side of a cell. */
typedef bool (*FrGapFunc)(FrPoint cell, FrDirection side, const void *data);

FrBorder fr_border_survey(int32_t width, int32_t height, FrGapFunc is_gap, const void *data);

/* For a maze whose outer wall is made of cells. */
FrBorder fr_border_of_cells(const FrMaze *maze);

/* Whether the wall cells make a frame: a border with no gap, or with two that connect through the
 * inside. */
bool fr_border_is_frame(const FrMaze *maze);
