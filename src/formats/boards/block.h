/* The rows of words that may spell one board, and the steps that make them plainer. */
#pragma once

#include "formats/source.h"
#include "formats/text/table.h"

#define FR_MAX_TILES (FR_BOARD_MAX_SIDE * FR_BOARD_MAX_SIDE)

typedef struct {
  FrSpan line;
  GArray *words; /* FrSpan; an empty one lay beside a separator */
} FrBlockRow;

typedef struct {
  const FrSource *source;
  GArray *rows;          /* FrBlockRow */
  int64_t width, height; /* as the text states them, either way round; 0 if it does not */
} FrBlock;

FrBlock fr_block_of(const FrSource *source);
void fr_block_clear(FrBlock *block);

/* Takes the table's rows, from the current one to the end of its block. */
bool fr_block_gather(FrBlock *block, FrTextTable *table, GError **error);

/* "3", "4 3" or "4x3" on a row of its own, which the number of tiles bears out. */
void fr_block_take_size_row(FrBlock *block);

/* "123 456 780" and "0xfe169b4c0a73d852": each word is a row, and each character a tile. */
void fr_block_split_runs(FrBlock *block);

/* Returns the number of columns that are left. */
guint fr_block_drop_empty_columns(FrBlock *block);

/* A new array of the words of every row. */
GArray *fr_block_join_rows(const FrBlock *block, bool with_empty);

/* The error names the size, or the first word that is wrong. */
FrBoard *fr_block_build(const FrBlock *block, const GArray *words, int64_t width, int64_t height,
                        GError **error);

guint fr_words_count_filled(const GArray *words);

static inline FrSpan fr_words_at(const GArray *words, guint index) {
  return g_array_index(words, FrSpan, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrBlock, fr_block_clear)
