/* The colour of each cell in view or, where cells are smaller than pixels, of each block of them.
 */
#pragma once

#include "render/maze/frame.h"
#include "render/maze/visits.h"

/* In a colour's spare byte: the thin walls to be drawn on its cell. */
#define FR_THIN_WALLS_SHIFT 24

typedef struct {
  int level;
  FrRect blocks;     /* of that level; at level 0, cells */
  FrColour *colours; /* in reading order; owned */
} FrCellColours;

/* Whether so many cells are in view that their search is read from FrVisits, not from the trace. */
bool fr_frame_wants_visits(const FrMazeFrame *frame);

/* `overview` is prepared if the level is above 0. `visits` is prepared, or NULL. */
FrCellColours fr_cell_colours_new(const FrMazeFrame *frame, const FrOverview *overview,
                                  const FrVisits *visits);
