/* Reads a line of a block maze, whether it is plain, from a spreadsheet or quoted in a program. */
#pragma once

#include "formats/text/span.h"
#include "maze/maze.h"

typedef enum {
  FR_GLYPH_STRAY, /* in no maze alphabet */
  FR_GLYPH_SPACE,
  FR_GLYPH_FLOOR,
  FR_GLYPH_DOT,
  FR_GLYPH_WALL,
  FR_GLYPH_PERCENT,
  FR_GLYPH_RULE, /* + - | */
  FR_GLYPH_STAR,
  FR_GLYPH_X,
  FR_GLYPH_O,
  FR_GLYPH_S,
  FR_GLYPH_G,
  FR_GLYPH_E,
  FR_GLYPH_A,
  FR_GLYPH_B,
  FR_GLYPH_P,
  FR_N_GLYPHS,
} FrGlyph;

/* Bit g stands for glyph g. */
typedef uint32_t FrGlyphSet;
#define FR_GLYPH(name) (1U << FR_GLYPH_##name)

/* A longer line is cut short here, which leaves it too wide however it is spaced and indented. */
#define FR_MAX_GLYPHS (3 * FR_MAZE_MAX_SIDE)

typedef struct {
  int32_t length; /* without trailing spaces */
  uint8_t glyphs[FR_MAX_GLYPHS];
} FrGlyphRow;

void fr_glyphs_read(FrSpan line, FrGlyphRow *row);

/* Where the glyph with this index is in the line. */
const char *fr_glyphs_locate(FrSpan line, int32_t index);
