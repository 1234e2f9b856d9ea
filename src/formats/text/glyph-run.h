/* Finds a block maze in a text: the longest run of lines in a maze alphabet. */
#pragma once

#include "formats/text/glyphs.h"

typedef struct {
  FrSpan text;
  int32_t first, end; /* its glyphs, without the spaces around them; equal if it is blank */
  int32_t n_strays;
  bool starts_with_wall, has_word;
  FrGlyphSet glyphs;   /* between `first` and `end` */
  bool uses_column[2]; /* whether anything stands in an even column, and in an odd one */
} FrGlyphLine;

/* FrGlyphLine, the first and last not blank. A line that would belong but for a few strays is kept,
 * so that it is reported rather than dropped. The search stops at a run that is past the limits. */
GArray *fr_glyph_run_find(FrSpan text);
