/* Moves and directions in words. All text is translated. */
#pragma once

#include "puzzle/board.h"

/* Such as "up". Static. */
const char *fr_words_direction(FrDirection direction);

/* As "↑". Static. */
const char *fr_words_arrow(FrDirection direction);

void fr_words_append_arrow(GString *arrows, FrDirection direction);

/* As "↑ →", or a dash for none. */
char *fr_words_arrows(FrDirectionSet directions);

/* What the tile does when the blank makes `move`, such as "8 up". */
char *fr_words_slide(FrTile tile, FrDirection move);

/* A count, or "∞" for FR_NO_DISTANCE. */
char *fr_words_distance(uint32_t distance);

/* As "a, b and c". There is at least one. */
char *fr_words_list(const GPtrArray *items);
