/* What a moment of a maze's timeline says about one cell. */
#pragma once

#include "run/moment.h"

/* The cell that the moment is about: the one expanded, or where the walker is. May be FR_NO_POINT.
 */
FrPoint fr_maze_moment_focus(const FrMoment *moment);

/* The cell's newest node by then, or FR_NO_NODE. */
FrNodeId fr_cell_find_node(const FrMoment *moment, FrPoint at);

/* The step that first expanded the cell, or at which an agent first stood there; or -1. */
int64_t fr_cell_find_expansion(const FrMoment *moment, FrPoint at);

/* Such as "closed · g 12 · h 7 · f 19", or NULL if there is nothing to say. `at` is in `maze`. */
char *fr_cell_report(const FrMaze *maze, const FrMoment *moment, FrPoint at);
