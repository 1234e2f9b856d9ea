/* The tokenizer that the text forms share. Spaces and quotation marks only part tokens. */
#pragma once

#include "formats/text/span.h"

typedef enum {
  FR_TOKEN_END,  /* of the line, or the start of a comment */
  FR_TOKEN_WORD, /* numbers too */
  /* Separators, from the one that binds most tightly. */
  FR_TOKEN_COMMA,
  FR_TOKEN_TAB,
  FR_TOKEN_SEMICOLON,
  FR_TOKEN_BAR,
  FR_TOKEN_SLASH,
  FR_TOKEN_OPEN, /* any bracket */
  FR_TOKEN_CLOSE,
  FR_TOKEN_ASSIGN, /* = or : */
} FrTokenKind;

typedef struct {
  FrTokenKind kind;
  FrSpan text;
} FrToken;

/* Takes the next token off the front of `line`. */
FrToken fr_token_next(FrSpan *line);

/* Skips to the next word and takes it. It is empty if there is none. */
FrSpan fr_token_next_word(FrSpan *line);

/* Whether the next word is a whole number. */
bool fr_token_next_integer(FrSpan *line, int64_t *value);

/* Whether the word is a name or a sign for the blank, other than a number. */
bool fr_word_is_blank(FrSpan word);

static inline bool fr_token_is_separator(FrTokenKind kind) {
  return kind >= FR_TOKEN_COMMA && kind <= FR_TOKEN_BAR;
}
