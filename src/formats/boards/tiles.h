/* Between a board and the words that spell its tiles. */
#pragma once

#include "formats/source.h"

/* `words` has one for each cell, in reading order; an empty one is the blank. With no other blank,
 * the highest number is. The error names the first word that is wrong. */
FrBoard *fr_tiles_read(const FrSource *source, const FrSpan *words, int32_t width, int32_t height,
                       GError **error);

/* Whether the words (FrSpan) are the tiles of some board, whatever its shape. */
bool fr_tiles_spell_board(const FrSource *source, const GArray *words);

/* Appends a line for each row, with the columns lined up. */
void fr_tiles_append_rows(GString *text, const FrBoard *board);
