/* Turns keys into swaps, so that a board can be typed in reading order and is whole throughout. A
 * number ends by itself when no further digit could follow it. */
#pragma once

#include "puzzle/solvability.h"

/* Starts zeroed. */
typedef struct {
  int32_t cursor; /* a cell */
  int32_t typed;  /* the digits so far, or 0 for none */
} FrTypist;

/* Takes a digit, a separator, or one of `_.x` for the blank. True if that has entered a tile: the
 * cursor has moved on, and `swap` brings the tile from `b` to `a`, which may be the same cell. */
bool fr_typist_type(FrTypist *typist, const FrBoard *board, gunichar key, FrSwap *swap);

/* Whether fr_typist_type() has a use for the key. */
bool fr_typist_accepts(gunichar key);

/* Takes back a digit or, with none, steps back a cell. */
void fr_typist_erase(FrTypist *typist);
