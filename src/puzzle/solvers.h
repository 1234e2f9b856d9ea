/* The puzzle solvers. Each is given a solvable puzzle, and answers in `search->result`. */
#pragma once

#include "puzzle/board.h"
#include "search/search.h"

enum {
  FR_PATTERN_DATABASE_MAX_CELLS = 25,
  FR_ALWAYS_PROVEN_CELLS = 16, /* up to here, Automatic's proof is quick */
  FR_AUTOMATIC_DEFAULT_SECONDS = 5,
};

/* A textbook algorithm. Any strategy but Dijkstra's, which is breadth-first search here. */
void fr_puzzle_search(FrPuzzle puzzle, FrStrategy strategy, FrSearch *search);

/* A row or column at a time, as a person would. The path's stages name them. */
void fr_puzzle_solve_by_rows(FrPuzzle puzzle, FrSearch *search);

/* A first solution at once, then shorter ones, until one is proven or the budget ends. Boards past
 * 4×4 stop after FR_AUTOMATIC_DEFAULT_SECONDS, unless the budget has a time limit of its own or the
 * options say until_proven. */
void fr_puzzle_solve_automatic(FrPuzzle puzzle, FrSearch *search);
