#include "formats/text/token.h"

#include "base/compiler.h"

#define SPACE ((FrTokenKind)(FR_TOKEN_ASSIGN + 1))

static FrTokenKind classify_wide(gunichar c) {
  if (c == u'│' || c == u'┃' || c == u'║')
    return FR_TOKEN_BAR;
  const bool is_quote = c >= u'‘' && c <= u'„';
  return is_quote || g_unichar_isspace(c) || g_unichar_iszerowidth(c) ? SPACE : FR_TOKEN_WORD;
}

FR_INLINE FrTokenKind classify(const char *at) {
  switch (*at) {
  case ' ':
  case '\r':
  case '\f':
  case '\x1A': /* ends a DOS file */
  case '"':
  case '\'':
  case '`':
    return SPACE;
  case '#':
    return FR_TOKEN_END;
  case ',':
    return FR_TOKEN_COMMA;
  case '\t':
    return FR_TOKEN_TAB;
  case ';':
    return FR_TOKEN_SEMICOLON;
  case '|':
    return FR_TOKEN_BAR;
  case '/':
    return FR_TOKEN_SLASH;
  case '(':
  case '[':
  case '{':
    return FR_TOKEN_OPEN;
  case ')':
  case ']':
  case '}':
    return FR_TOKEN_CLOSE;
  case '=':
  case ':':
    return FR_TOKEN_ASSIGN;
  default:
    return (guchar)*at < 0x80 ? FR_TOKEN_WORD : classify_wide(g_utf8_get_char(at));
  }
}

/* A spreadsheet's "#REF!" is a broken cell, and must not hide its row as a comment would. */
static bool is_spreadsheet_error(FrSpan text) {
  static const char *const errors[] = {"#N/A",   "#DIV/0!", "#REF!", "#VALUE!",
                                       "#NAME?", "#NUM!",   "#NULL!"};
  for (size_t i = 0; i < G_N_ELEMENTS(errors); i++)
    if (fr_span_starts_with(text, errors[i]))
      return true;
  return false;
}

static bool has_digit(FrSpan text) {
  while (!fr_span_is_empty(text) && !g_ascii_isdigit(*text.start))
    text.start++;
  return !fr_span_is_empty(text);
}

/* Those of C. A slash and a star may also be a new row and its blank. */
static bool is_comment(FrSpan text) {
  if (*text.start != '/' && *text.start != '*')
    return false;
  text = fr_span_trim(text);
  if (fr_span_starts_with(text, "/*"))
    return fr_span_is((FrSpan){text.end - 2, text.end}, "*/") || !has_digit(text);
  return fr_span_starts_with(text, "//") || fr_span_is(text, "*/");
}

FrToken fr_token_next(FrSpan *line) {
  const char *start = line->start;
  FrTokenKind kind = SPACE;
  while (start < line->end && (kind = classify(start)) == SPACE)
    start = g_utf8_next_char(start);
  if (kind == FR_TOKEN_END && is_spreadsheet_error((FrSpan){start, line->end}))
    kind = FR_TOKEN_WORD;
  if (start == line->end || kind == FR_TOKEN_END || is_comment((FrSpan){start, line->end})) {
    line->start = line->end;
    return (FrToken){FR_TOKEN_END, {start, start}};
  }
  const char *end = g_utf8_next_char(start);
  while (kind == FR_TOKEN_WORD && end < line->end && classify(end) == FR_TOKEN_WORD)
    end = g_utf8_next_char(end);
  line->start = end;
  return (FrToken){kind, {start, end}};
}

FrSpan fr_token_next_word(FrSpan *line) {
  FrToken token = fr_token_next(line);
  while (token.kind != FR_TOKEN_WORD && token.kind != FR_TOKEN_END)
    token = fr_token_next(line);
  return token.text;
}

bool fr_token_next_integer(FrSpan *line, int64_t *value) {
  return fr_span_to_integer(fr_token_next_word(line), value);
}

bool fr_word_is_blank(FrSpan word) {
  static const char *const spellings[] = {"_",   "__",  ".",     "..",    "x", "xx", "-",
                                          "--",  "*",   "none",  "null",  "·", "□",  "–",
                                          "nil", "nan", "blank", "empty", "-1"};
  for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
    if (fr_span_is(word, spellings[i]))
      return true;
  return false;
}
