/* Seeded puzzles, and the checks that every solution must pass. */
#pragma once

#include "puzzle/scramble.h"
#include "search/search.h"

/* A preset goal or, half of the time, any arrangement at all. */
FrBoard *draw_goal(int32_t width, int32_t height, FrRandom *random);

void assert_solves(FrPuzzle puzzle, const FrPath *path);
