/* The writing half of a generation, for the site that a maze is built on. */
#pragma once

#include "base/budget.h"
#include "maze/generators/generation.h"

/* Step 0 is `blank` as it is now. */
FrGeneration *fr_generation_new(const FrMaze *blank);

/* Adds the step that has just changed cell `index` of `maze` by `flips`. False when memory has run
 * out. */
bool fr_generation_add_step(FrGeneration *generation, FrBudget *budget, const FrMaze *maze,
                            uint32_t index, FrCell flips);

/* Notes the start and the goal. */
void fr_generation_finish(FrGeneration *generation, const FrMaze *maze);
