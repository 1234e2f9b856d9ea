#include "formats/text/glyphs.h"

#define BOTH_CASES(letter, glyph) [letter] = (glyph), [(letter) - 'A' + 'a'] = (glyph)

static const uint8_t ascii[128] = {
    [' '] = FR_GLYPH_SPACE,          ['.'] = FR_GLYPH_DOT,        ['_'] = FR_GLYPH_FLOOR,
    ['#'] = FR_GLYPH_WALL,           ['%'] = FR_GLYPH_PERCENT,    ['+'] = FR_GLYPH_RULE,
    ['-'] = FR_GLYPH_RULE,           ['|'] = FR_GLYPH_RULE,       ['*'] = FR_GLYPH_STAR,
    BOTH_CASES('R', FR_GLYPH_FLOOR), BOTH_CASES('X', FR_GLYPH_X), BOTH_CASES('O', FR_GLYPH_O),
    BOTH_CASES('S', FR_GLYPH_S),     BOTH_CASES('G', FR_GLYPH_G), BOTH_CASES('E', FR_GLYPH_E),
    BOTH_CASES('A', FR_GLYPH_A),     BOTH_CASES('B', FR_GLYPH_B), BOTH_CASES('P', FR_GLYPH_P),
};

static FrGlyph classify_wide(gunichar c) {
  if (c == u'░' || c == u'□' || c == u'⬜' || c == u'·')
    return FR_GLYPH_FLOOR;
  /* Box drawing and block elements lie side by side. */
  if ((c >= u'─' && c <= u'■') || c == u'⬛')
    return FR_GLYPH_WALL;
  return g_unichar_isspace(c) ? FR_GLYPH_SPACE : FR_GLYPH_STRAY;
}

static bool is_separator(char c) {
  return c == ',' || c == ';' || c == '\t';
}

/* What is between quotation marks, or a lone character without the spaces around it. */
static FrSpan unwrap(FrSpan field, bool is_among_others) {
  FrSpan inner = fr_span_trim(field);
  const char *trimmed_start = inner.start;
  while (!fr_span_is_empty(inner) && fr_is_one_of(*inner.start, "[{( "))
    inner.start++;
  while (!fr_span_is_empty(inner) && fr_is_one_of(inner.end[-1], "]}) "))
    inner.end--;
  if (fr_span_length(inner) >= 2 && fr_is_one_of(*inner.start, "\"'") &&
      inner.end[-1] == *inner.start)
    return (FrSpan){inner.start + 1, inner.end - 1};
  const bool is_lone = fr_span_is_empty(inner) || g_utf8_next_char(inner.start) == inner.end;
  return is_lone && (is_among_others || inner.start != trimmed_start) ? inner : field;
}

/* Takes "maze =" off a line that goes on with a list. */
static FrSpan skip_assignment(FrSpan line) {
  const char *sign = fr_span_find(line, '=');
  const FrSpan rest = fr_span_trim((FrSpan){sign ? sign + 1 : line.end, line.end});
  return fr_span_length(rest) > 1 && fr_is_one_of(*rest.start, "[{(") ? rest : line;
}

/* Stops once there are `limit` glyphs, and returns where. */
static const char *decode(FrSpan line, FrGlyphRow *row, int32_t limit) {
  line = skip_assignment(line);
  const FrSpan filled = fr_span_trim(line);
  const bool has_fields =
      fr_span_find(filled, ',') || fr_span_find(filled, ';') || fr_span_find(filled, '\t');
  int32_t n = 0;
  FrSpan field = {line.start, line.start};
  for (; field.start < line.end && n < limit; field.start = field.end + (field.end < line.end)) {
    field.end = has_fields || *field.start == '\t' ? field.start : line.end;
    while (field.end < line.end && !is_separator(*field.end))
      field.end++;
    const FrSpan cells = unwrap(field, has_fields);
    if (fr_span_is_empty(cells))
      row->glyphs[n++] = FR_GLYPH_SPACE;
    for (const char *at = cells.start; at < cells.end;) {
      if (n == limit) {
        row->length = n;
        return at;
      }
      if ((guchar)*at < 0x80) {
        row->glyphs[n++] = *at == '\t' ? FR_GLYPH_SPACE : ascii[(guchar)*at];
        at++;
      } else {
        row->glyphs[n++] = (uint8_t)classify_wide(g_utf8_get_char(at));
        at = g_utf8_next_char(at);
      }
    }
  }
  row->length = n;
  return fr_span_trim((FrSpan){field.start, line.end}).start;
}

void fr_glyphs_read(FrSpan line, FrGlyphRow *row) {
  decode(line, row, FR_MAX_GLYPHS);
  while (row->length > 0 && row->glyphs[row->length - 1] == FR_GLYPH_SPACE)
    row->length--;
}

const char *fr_glyphs_locate(FrSpan line, int32_t index) {
  g_autofree FrGlyphRow *row = g_new(FrGlyphRow, 1);
  return decode(line, row, index);
}
