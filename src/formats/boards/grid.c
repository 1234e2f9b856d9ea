#include "formats/boards/grid.h"

#include "formats/boards/tiles.h"

#include <glib/gi18n.h>

static bool lines_up(const FrBlockRow *a, guint i, const FrBlockRow *b, guint j) {
  const FrSpan p = fr_words_at(a->words, i);
  const FrSpan q = fr_words_at(b->words, j);
  return p.start - a->line.start < q.end - b->line.start &&
         q.start - b->line.start < p.end - a->line.start;
}

/* In a row that is one short, the blank is under the one tile of a full row that nothing is under.
 */
static void fill_gap(FrBlockRow *row, const FrBlockRow *full) {
  if (row->words->len + 1 != full->words->len || row->line.start == full->line.start)
    return;
  guint gap = 0;
  while (gap < row->words->len && lines_up(row, gap, full, gap))
    gap++;
  for (guint i = gap; i < row->words->len; i++)
    if (!lines_up(row, i, full, i + 1))
      return;
  const char *place = gap > 0 ? fr_words_at(row->words, gap - 1).end : row->line.start;
  const FrSpan blank = {place, place};
  g_array_insert_val(row->words, gap, blank);
}

static bool has_blank(const FrBlock *block) {
  g_autoptr(GArray) all = fr_block_join_rows(block, true);
  int64_t tile = 0;
  for (guint i = 0; i < all->len; i++) {
    const FrSpan word = fr_words_at(all, i);
    if (fr_word_is_blank(word) || (fr_span_to_integer(word, &tile) && tile == FR_BLANK))
      return true;
  }
  return false;
}

FrBoard *fr_block_read_grid(FrBlock *block, GError **error) {
  const guint height = block->rows->len;
  FrBlockRow *rows = &g_array_index(block->rows, FrBlockRow, 0);
  if (!has_blank(block))
    for (guint y = 0; y < height; y++)
      fill_gap(&rows[y], &rows[y == 0 ? 1 : y - 1]);
  /* Where the first row is the odd one out, it is the one to name. */
  const guint width = rows[height > 2 && rows[1].words->len == rows[2].words->len].words->len;
  for (guint y = 0; y < height; y++)
    if (rows[y].words->len != width) {
      const GArray *words = rows[y].words;
      fr_source_fail(block->source, fr_words_at(words, 0).start, error,
                     g_dngettext(NULL, "Row %u has %u tile, where the others have %u",
                                 "Row %u has %u tiles, where the others have %u", words->len),
                     y + 1, words->len, width);
      return NULL;
    }
  g_autoptr(GArray) words = fr_block_join_rows(block, true);
  if (block->width > 0 && (MIN(block->width, block->height) != MIN(width, height) ||
                           MAX(block->width, block->height) != MAX(width, height))) {
    /* A lone number may be either side. */
    if (block->width != block->height || (block->width != width && block->width != height) ||
        !fr_tiles_spell_board(block->source, words))
      return fr_block_build(block, words, block->width, block->height, error);
  }
  return fr_block_build(block, words, width, height, error);
}
