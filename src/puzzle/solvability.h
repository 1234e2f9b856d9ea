/* Whether a board can reach a goal, decided by parity and without a search. */
#pragma once

#include "puzzle/board.h"

/* Two cells whose tiles are to change places. */
typedef struct {
  int32_t a, b;
} FrSwap;

bool fr_puzzle_is_solvable(FrPuzzle puzzle);

/* A swap of two tiles that mends an impossible puzzle. Any would; this one puts tiles where they
 * belong if it can, since that is most likely the slip that was made. */
FrSwap fr_puzzle_find_mending_swap(FrPuzzle puzzle);

/* For an impossible puzzle: why, the swap that mends it, and the preset goals that it can reach.
 * Translated, on one line. */
char *fr_puzzle_explain_impossible(FrPuzzle puzzle);
