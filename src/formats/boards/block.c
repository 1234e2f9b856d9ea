#include "formats/boards/block.h"

#include "base/error.h"
#include "formats/boards/tiles.h"

#include <glib/gi18n.h>

enum {
  MAX_WORDS = 3 * FR_MAX_TILES, /* with room for empty cells */
  MAX_RUN_TOGETHER = 16,
};

static void row_clear(void *row) {
  g_array_unref(((FrBlockRow *)row)->words);
}

FrBlock fr_block_of(const FrSource *source) {
  const FrBlock block = {source, g_array_new(FALSE, FALSE, sizeof(FrBlockRow))};
  g_array_set_clear_func(block.rows, row_clear);
  return block;
}

void fr_block_clear(FrBlock *block) {
  g_array_unref(block->rows);
}

static GArray *words_of(const FrBlock *block, guint row) {
  return g_array_index(block->rows, FrBlockRow, row).words;
}

guint fr_words_count_filled(const GArray *words) {
  guint n = 0;
  for (guint i = 0; i < words->len; i++)
    n += !fr_span_is_empty(fr_words_at(words, i));
  return n;
}

GArray *fr_block_join_rows(const FrBlock *block, bool with_empty) {
  GArray *all = g_array_new(FALSE, FALSE, sizeof(FrSpan));
  for (guint row = 0; row < block->rows->len; row++)
    for (guint i = 0; i < words_of(block, row)->len; i++) {
      const FrSpan word = fr_words_at(words_of(block, row), i);
      if (with_empty || !fr_span_is_empty(word))
        g_array_append_val(all, word);
    }
  return all;
}

bool fr_block_gather(FrBlock *block, FrTextTable *table, GError **error) {
  size_t n_words = 0;
  do {
    const FrBlockRow row = {table->line, g_array_copy(table->cells)};
    g_array_append_val(block->rows, row);
    n_words += row.words->len;
    if (n_words > MAX_WORDS) {
      g_set_error(error, FR_ERROR, FR_ERROR_TOO_LARGE, _("A board has at most %d×%d cells"),
                  FR_BOARD_MAX_SIDE, FR_BOARD_MAX_SIDE);
      return fr_source_locate(block->source, table->line.start, error);
    }
  } while (fr_text_table_next_row(table));
  return true;
}

void fr_block_take_size_row(FrBlock *block) {
  g_autoptr(GArray) all = fr_block_join_rows(block, false);
  const guint n_numbers = fr_words_count_filled(words_of(block, 0));
  int64_t width = 0;
  int64_t height = 0;
  const bool is_spaced = n_numbers == 3 && (fr_span_is(fr_words_at(all, 1), "x") ||
                                            fr_span_is(fr_words_at(all, 1), "×"));
  if (block->rows->len < 2 || (n_numbers > 2 && !is_spaced))
    return;
  const bool is_spelled = n_numbers == 1 && fr_span_to_size(fr_words_at(all, 0), &width, &height);
  if (!is_spelled && !(fr_span_to_integer(fr_words_at(all, 0), &width) &&
                       fr_span_to_integer(fr_words_at(all, n_numbers - 1), &height)))
    return;
  if (MIN(width, height) < FR_BOARD_MIN_SIDE || MAX(width, height) > FR_MAX_TILES ||
      fr_tiles_spell_board(block->source, all))
    return;
  const int64_t n_cells = width * height;
  const int64_t n_rest = all->len - n_numbers;
  const int64_t n_characters = n_rest * (int64_t)fr_span_length(fr_words_at(all, n_numbers));
  const bool stands_apart = n_numbers == 1 && fr_words_count_filled(words_of(block, 1)) > 1;
  const bool may_be_tiles = n_numbers == 2 && words_of(block, 0)->len == words_of(block, 1)->len;
  g_array_remove_range(all, 0, n_numbers);
  if (may_be_tiles && !fr_tiles_spell_board(block->source, all))
    return;
  if (stands_apart || n_rest == n_cells || n_rest + 1 == n_cells || n_characters == n_cells) {
    g_array_remove_index(block->rows, 0);
    block->width = width;
    block->height = height;
  }
}

void fr_block_split_runs(FrBlock *block) {
  g_autoptr(GArray) all = fr_block_join_rows(block, false);
  FrSpan *words = &g_array_index(all, FrSpan, 0);
  if (all->len == 1 && fr_span_starts_with(words[0], "0x"))
    words[0].start += 2;
  size_t n_characters = 0;
  for (guint i = 0; i < all->len; i++) {
    if (fr_span_length(words[i]) < 2)
      return;
    n_characters += fr_span_length(words[i]);
  }
  int64_t first = 0;
  const bool is_padded = all->len >= 4 && fr_span_length(words[0]) == 2 &&
                         fr_span_to_integer(words[0], &first) && first <= all->len &&
                         block->rows->len != all->len;
  if (n_characters > MAX_RUN_TOGETHER || is_padded ||
      (block->rows->len > 1 && block->rows->len != all->len))
    return;
  const FrSpan line = g_array_index(block->rows, FrBlockRow, 0).line;
  g_array_set_size(block->rows, 0);
  for (guint i = 0; i < all->len; i++) {
    const FrBlockRow row = {line, g_array_new(FALSE, FALSE, sizeof(FrSpan))};
    for (const char *at = words[i].start; at < words[i].end; at = g_utf8_next_char(at)) {
      const FrSpan character = fr_span_of_character(at);
      g_array_append_val(row.words, character);
    }
    g_array_append_val(block->rows, row);
  }
}

guint fr_block_drop_empty_columns(FrBlock *block) {
  guint longest = 0;
  for (guint row = 0; row < block->rows->len; row++)
    longest = MAX(longest, words_of(block, row)->len);
  g_autofree bool *is_used = g_new0(bool, longest);
  guint width = 0;
  for (guint row = 0; row < block->rows->len; row++)
    for (guint i = 0; i < words_of(block, row)->len; i++)
      if (!is_used[i] && !fr_span_is_empty(fr_words_at(words_of(block, row), i))) {
        is_used[i] = true;
        width++;
      }
  for (guint row = 0; row < block->rows->len; row++) {
    GArray *words = words_of(block, row);
    guint n_kept = 0;
    for (guint i = 0; i < words->len; i++)
      if (is_used[i])
        g_array_index(words, FrSpan, n_kept++) = fr_words_at(words, i);
    g_array_set_size(words, n_kept);
  }
  return width;
}

FrBoard *fr_block_build(const FrBlock *block, const GArray *words, int64_t width, int64_t height,
                        GError **error) {
  const char *place = fr_words_at(words, 0).start;
  if (!fr_board_check_size(width, height, error)) {
    fr_source_locate(block->source, place, error);
    return NULL;
  }
  if (words->len != width * height) {
    fr_source_fail(block->source, place, error, _("A %d×%d board has %d cells, but there are %u"),
                   (int)width, (int)height, (int)(width * height), words->len);
    return NULL;
  }
  return fr_tiles_read(block->source, &g_array_index(words, FrSpan, 0), (int32_t)width,
                       (int32_t)height, error);
}
