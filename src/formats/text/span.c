#include "formats/text/span.h"

#include <math.h>

enum {
  MAX_EXACT_DIGITS = 15,
  MAX_EXCERPT_CHARACTERS = 20,
};

FrLines fr_lines_of(FrSpan text) {
  return (FrLines){text, fr_span_find(text, '\n') ? '\n' : '\r'};
}

bool fr_lines_next(FrLines *lines, FrSpan *line) {
  if (fr_span_is_empty(lines->rest))
    return false;
  const char *ending = fr_span_find(lines->rest, lines->ending);
  *line = (FrSpan){lines->rest.start, ending ? ending : lines->rest.end};
  lines->rest.start = ending ? ending + 1 : lines->rest.end;
  while (!fr_span_is_empty(*line) && line->end[-1] == '\r')
    line->end--;
  return true;
}

bool fr_lines_next_filled(FrLines *lines, FrSpan *line) {
  while (fr_lines_next(lines, line)) {
    *line = fr_span_trim(*line);
    if (!fr_span_is_empty(*line))
      return true;
  }
  *line = lines->rest;
  return false;
}

FrSpan fr_span_trim(FrSpan span) {
  while (!fr_span_is_empty(span) && g_ascii_isspace(*span.start))
    span.start++;
  while (!fr_span_is_empty(span) && g_ascii_isspace(span.end[-1]))
    span.end--;
  return span;
}

bool fr_span_is(FrSpan span, const char *word) {
  return fr_span_length(span) == strlen(word) && fr_span_starts_with(span, word);
}

bool fr_span_starts_with(FrSpan span, const char *prefix) {
  const size_t length = strlen(prefix);
  return fr_span_length(span) >= length && g_ascii_strncasecmp(span.start, prefix, length) == 0;
}

static bool read_digits(FrSpan span, int64_t *value) {
  if (fr_span_is_empty(span) || fr_span_length(span) > MAX_EXACT_DIGITS)
    return false;
  *value = 0;
  for (const char *at = span.start; at < span.end; at++) {
    if (!g_ascii_isdigit(*at))
      return false;
    *value = *value * 10 + (*at - '0');
  }
  return true;
}

bool fr_span_to_integer(FrSpan span, int64_t *value) {
  if (read_digits(span, value))
    return true;
  double real = 0;
  /* Without a point, "1e3" is three hexadecimal digits. */
  if (fr_span_is_empty(span) ||
      (*span.start != '-' && !fr_span_find(span, '.') && !fr_span_find(span, '+')) ||
      !fr_span_to_real(span, &real) || real != floor(real) || fabs(real) > 1e15)
    return false;
  *value = (int64_t)real;
  return true;
}

bool fr_span_to_real(FrSpan span, double *value) {
  char copy[G_ASCII_DTOSTR_BUF_SIZE] = "";
  const size_t length = fr_span_length(span);
  if (length == 0 || length >= sizeof copy)
    return false;
  memcpy(copy, span.start, length);
  char *end = NULL;
  *value = g_ascii_strtod(g_strdelimit(copy, ",", '.'), &end);
  return strspn(copy, "0123456789+-.eE") == length && *end == '\0' && isfinite(*value);
}

bool fr_span_to_size(FrSpan span, int64_t *width, int64_t *height) {
  const char *by = span.start;
  while (by < span.end && g_ascii_isdigit(*by))
    by++;
  if (by == span.end)
    return false;
  const FrSpan sign = fr_span_of_character(by);
  return (fr_span_is(sign, "x") || fr_span_is(sign, "×")) &&
         read_digits((FrSpan){span.start, by}, width) &&
         read_digits((FrSpan){sign.end, span.end}, height);
}

char *fr_span_excerpt(FrSpan span) {
  GString *excerpt = g_string_new(NULL);
  const char *at = span.start;
  for (int n = 0; at < span.end && n < MAX_EXCERPT_CHARACTERS; n++, at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    if (g_unichar_isprint(c))
      g_string_append_unichar(excerpt, c);
    else
      g_string_append_printf(excerpt, "U+%04X", c);
  }
  if (at < span.end)
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}
