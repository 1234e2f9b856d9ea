#include "formats/boards/flat.h"

#include "formats/boards/tiles.h"

#include <glib/gi18n.h>
#include <math.h>

static int64_t square_side(int64_t n_cells) {
  const int64_t side = llround(sqrt((double)n_cells));
  return side * side == n_cells ? side : 0;
}

/* Empty cells at the ends are stray separators, unless one is needed as the blank. */
static void trim_flat(GArray *words, int64_t n_cells) {
  const guint n_filled = fr_words_count_filled(words);
  const bool needs_blank = n_cells > 0 ? n_filled + 1 == n_cells : square_side(n_filled + 1) > 0;
  const guint n_wanted = n_filled + needs_blank;
  while (words->len > n_wanted && fr_span_is_empty(fr_words_at(words, words->len - 1)))
    g_array_set_size(words, words->len - 1);
  guint first = 0;
  while (words->len - first > n_wanted && fr_span_is_empty(fr_words_at(words, first)))
    first++;
  g_array_remove_range(words, 0, first);
}

/* How many of the first words are a size, as in "3 1 2 …", "4 3 1 2 …" or "4x3 1 2 …". */
static guint read_leading_size(const FrBlock *block, const GArray *words, int64_t *width,
                               int64_t *height) {
  if (words->len < 3)
    return 0;
  if (fr_span_to_size(fr_words_at(words, 0), width, height))
    return 1;
  if (!fr_span_to_integer(fr_words_at(words, 0), width) || *width < FR_BOARD_MIN_SIDE ||
      *width > FR_BOARD_MAX_SIDE || fr_tiles_spell_board(block->source, words))
    return 0;
  *height = *width;
  if (*width * *height + 1 == words->len)
    return 1;
  return fr_span_to_integer(fr_words_at(words, 1), height) && *width * *height + 2 == words->len
             ? 2
             : 0;
}

static void take_leading_size(FrBlock *block, GArray *words) {
  int64_t width = 0;
  int64_t height = 0;
  const guint n = read_leading_size(block, words, &width, &height);
  if (n == 0)
    return;
  g_array_remove_range(words, 0, n);
  block->width = width;
  block->height = height;
}

FrBoard *fr_block_read_flat(FrBlock *block, GError **error) {
  const FrReadHints *hints = &block->source->hints;
  g_autoptr(GArray) words = fr_block_join_rows(block, block->rows->len == 1);
  trim_flat(words, hints->width > 0 ? hints->width * hints->height : block->width * block->height);
  if (block->width == 0)
    take_leading_size(block, words);
  if (hints->width > 0)
    return fr_block_build(block, words, hints->width, hints->height, error);
  if (block->width > 0)
    return fr_block_build(block, words, block->width, block->height, error);
  const int64_t side = square_side(words->len);
  if (side > 1 || words->len > FR_MAX_TILES)
    return fr_block_build(block, words, side ? side : words->len, side ? side : 1, error);

  bool is_rectangle = false;
  for (guint width = 2; width * width < words->len; width++)
    is_rectangle |= words->len % width == 0;
  if (is_rectangle && fr_tiles_spell_board(block->source, words))
    g_set_error(error, FR_QUESTION, FR_QUESTION_SIZE,
                _("A list of %u tiles is not square, so its size must be given"), words->len);
  else
    fr_source_fail(block->source, fr_words_at(words, 0).start, error,
                   g_dngettext(NULL, "A list of %u value makes no square board",
                               "A list of %u values makes no square board", words->len),
                   words->len);
  return NULL;
}

int32_t fr_read_count_tiles(GBytes *bytes) {
  const FrSource source =
      fr_source_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, NULL);
  g_auto(FrTextTable) table = fr_text_table_of(source.text);
  g_auto(FrBlock) block = fr_block_of(&source);
  if (!fr_text_table_next_row(&table) || !fr_block_gather(&block, &table, NULL))
    return 0;
  fr_block_split_runs(&block);
  g_autoptr(GArray) words = fr_block_join_rows(&block, block.rows->len == 1);
  trim_flat(words, 0);
  return (int32_t)words->len;
}
