/* A leg is the way between two cells as if there were no walls: first a sweep, then a run. */
#pragma once

#include "maze/search/workspace.h"

/* What the leg costs, or FR_INFINITE_COST if it is blocked. Every row must be covered. */
FrCost fr_leg_walk(const FrMazeWorkspace *workspace, FrPoint from, FrPoint to);

/* The path through `count` points, at least one. NULL when memory has run out. */
FrPath *fr_legs_join(const FrPoint *points, size_t count, bool diagonals);
