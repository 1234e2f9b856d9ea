/* Between the two kinds of wall, and between a maze's cells and rows of characters. */
#pragma once

#include "maze/maze.h"

bool fr_walls_has_cells(const FrMaze *maze);

/* Whether a thin wall, a wall cell or the outside is in the way. */
bool fr_walls_block(const FrMaze *maze, FrPoint at, FrDirection side);

/* The maze with a cell for each edge and corner, so that cell x,y is at 2x+1,2y+1. */
FrMaze *fr_walls_thicken(const FrMaze *maze, GError **error);

/* Appends a line for each row, with `by_cost[cost]` for each cell. */
void fr_walls_append_rows(GString *text, const FrMaze *maze, const char *by_cost);
