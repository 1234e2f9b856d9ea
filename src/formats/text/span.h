/* Stretches of a text that someone else owns, and its lines. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  const char *start, *end;
} FrSpan;

typedef struct {
  FrSpan rest;
  char ending; /* of a line */
} FrLines;

FrLines fr_lines_of(FrSpan text);

/* The next line, without its ending. False at the end of the text. */
bool fr_lines_next(FrLines *lines, FrSpan *line);

/* The next line that is not blank, trimmed. At the end, false, and `line` is empty and lies there.
 */
bool fr_lines_next_filled(FrLines *lines, FrSpan *line);

FrSpan fr_span_trim(FrSpan span);

/* These two ignore letter case. */
bool fr_span_is(FrSpan span, const char *word);
bool fr_span_starts_with(FrSpan span, const char *prefix);

/* A whole number, which may be spelled "7", "-1", "7." or "7.0e+00". */
bool fr_span_to_integer(FrSpan span, int64_t *value);

/* With a point or a comma for the decimal mark. */
bool fr_span_to_real(FrSpan span, double *value);

/* "4x3" or "4×3". */
bool fr_span_to_size(FrSpan span, int64_t *width, int64_t *height);

/* A short, printable copy for a message. */
char *fr_span_excerpt(FrSpan span);

static inline size_t fr_span_length(FrSpan span) {
  return (size_t)(span.end - span.start);
}

static inline bool fr_span_is_empty(FrSpan span) {
  return span.start == span.end;
}

/* A space past the end, where a line of a drawing may have lost its own. */
static inline char fr_span_at(FrSpan span, int32_t index) {
  return index < (int64_t)fr_span_length(span) ? span.start[index] : ' ';
}

/* NULL if `c` is not there. */
static inline const char *fr_span_find(FrSpan span, char c) {
  return fr_span_is_empty(span) ? NULL : memchr(span.start, c, fr_span_length(span));
}

/* The character at `at`, in valid UTF-8. */
static inline FrSpan fr_span_of_character(const char *at) {
  return (FrSpan){at, g_utf8_next_char(at)};
}

static inline bool fr_is_one_of(char c, const char *set) {
  return c != '\0' && strchr(set, c) != NULL;
}
