/* Move sequences as people write them. */
#pragma once

#include "puzzle/board.h"
#include "search/path.h"

typedef enum {
  FR_NOTATION_TILE_MOVES,   /* the way that the tile goes, with counts, as players write: R2U2LD */
  FR_NOTATION_BLANK_MOVES,  /* the way that the blank goes, as textbooks write: LLDDRU */
  FR_NOTATION_TILE_NUMBERS, /* the tile that slides: 15 14 10 6 */
} FrNotation;

#define FR_N_NOTATIONS 3

/* Translated, such as "Tile moves". */
const char *fr_notation_title(FrNotation notation);

/* `path` must be legal from `start`. */
char *fr_moves_format(const FrBoard *start, const FrPath *path, FrNotation notation);

/* Whether the text is nothing but directions and their counts, legal or not. */
bool fr_moves_are_directions(const char *text);

/* Directions may be letters, words or arrows, each with an optional count. A tile's number slides
 * all the tiles between it and the blank. The error names the first move that cannot be made. */
FrPath *fr_moves_parse(const FrBoard *start, const char *text, FrNotation notation, GError **error);

/* The moves that slide the tile in `cell`, and those before it, towards the blank: how many, and
 * which way. 0 unless it shares a row or a column with the blank. */
uint32_t fr_moves_to_slide(const FrBoard *board, int32_t cell, FrDirection *move);
