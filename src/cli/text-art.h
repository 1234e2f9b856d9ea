/* Boards and mazes drawn with characters. One that does not fit the terminal is left undrawn, and
 * false is returned. */
#pragma once

#include "maze/maze.h"
#include "puzzle/board.h"

/* The board, with an arrow to its goal if there is room. */
bool fr_text_art_print_puzzle(FrPuzzle puzzle);

/* `path` may be NULL. */
bool fr_text_art_print_maze(const FrMaze *maze, const FrPath *path);
