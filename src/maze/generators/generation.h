/* A finished recording of how a maze was generated, to be played and scrubbed both ways. Each step
 * changes one cell; step 0 is the blank maze, and the last is the result. */
#pragma once

#include "maze/maze.h"

#define FR_GENERATION_MAX_CELLS (1U << 24)

typedef struct FrGeneration FrGeneration;

void fr_generation_free(FrGeneration *generation);

/* The number of the last step. */
uint32_t fr_generation_count_steps(const FrGeneration *generation);

/* The maze as it stood after `step`; only at the last has it a start and a goal. The pointer is
 * always the same. `dirty`, unless NULL, bounds what differs from the seek before. A seek costs the
 * steps that it passes, and at most a copy of the cells and a quarter as many steps. */
const FrMaze *fr_generation_seek(FrGeneration *generation, uint32_t step, FrRect *dirty);

/* The cell that `step` changed, or FR_NO_POINT for step 0. */
FrPoint fr_generation_get_focus(const FrGeneration *generation, uint32_t step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrGeneration, fr_generation_free)
