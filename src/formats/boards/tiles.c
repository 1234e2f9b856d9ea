#include "formats/boards/tiles.h"

#include "formats/text/token.h"

#include <glib/gi18n.h>

enum {
  MAX_HEX_CELLS = 16
};

static bool read_tile(FrSpan word, int32_t n_cells, int64_t *tile) {
  *tile = FR_BLANK;
  if (fr_span_to_integer(word, tile) && *tile >= 0)
    return true;
  if (fr_span_is_empty(word) || fr_word_is_blank(word)) {
    *tile = FR_BLANK;
    return true;
  }
  *tile = g_ascii_xdigit_value(*word.start);
  return fr_span_length(word) == 1 && n_cells <= MAX_HEX_CELLS && *tile >= 0 && *tile < n_cells;
}

static bool refuse_double(const FrSource *source, const char *place, const FrTile *tiles,
                          int32_t n_cells, int tile, GError **error) {
  g_autofree bool *present = g_new0(bool, (size_t)n_cells + 1);
  for (int32_t cell = 0; cell < n_cells; cell++)
    present[tiles[cell]] = true;
  int missing = 1;
  while (missing < n_cells && present[missing])
    missing++;
  if (tile == FR_BLANK)
    return fr_source_fail(source, place, error, _("There are two blanks, and tile %d is missing"),
                          missing);
  if (missing == n_cells)
    return fr_source_fail(source, place, error, _("Tile %d appears twice, and there is no blank"),
                          tile);
  return fr_source_fail(source, place, error, _("Tile %d appears twice, and %d is missing"), tile,
                        missing);
}

FrBoard *fr_tiles_read(const FrSource *source, const FrSpan *words, int32_t width, int32_t height,
                       GError **error) {
  const int32_t n_cells = width * height;
  g_autofree FrTile *tiles = g_new(FrTile, (size_t)n_cells);
  bool has_blank = false;
  for (int32_t cell = 0; cell < n_cells; cell++) {
    int64_t tile = 0;
    if (!read_tile(words[cell], n_cells, &tile)) {
      fr_source_reject(source, words[cell], _("a tile"), error);
      return NULL;
    }
    tiles[cell] = (FrTile)MIN(tile, G_MAXUINT16);
    has_blank |= tile == FR_BLANK;
  }
  for (int32_t cell = 0; cell < n_cells; cell++) {
    if (tiles[cell] == n_cells && !has_blank)
      tiles[cell] = FR_BLANK;
    if (tiles[cell] >= n_cells) {
      g_autofree char *expected =
          g_strdup_printf(_("a tile of a %d×%d board, from 1 to %d"), width, height, n_cells - 1);
      fr_source_reject(source, words[cell], expected, error);
      return NULL;
    }
  }
  g_autofree bool *seen = g_new0(bool, (size_t)n_cells);
  for (int32_t cell = 0; cell < n_cells; cell++) {
    if (seen[tiles[cell]]) {
      refuse_double(source, words[cell].start, tiles, n_cells, tiles[cell], error);
      return NULL;
    }
    seen[tiles[cell]] = true;
  }
  return fr_board_new(width, height, tiles);
}

bool fr_tiles_spell_board(const FrSource *source, const GArray *words) {
  if (words->len >= G_MAXUINT16)
    return false;
  g_autoptr(FrBoard) row =
      fr_tiles_read(source, &g_array_index(words, FrSpan, 0), (int32_t)words->len, 1, NULL);
  return row != NULL;
}

void fr_tiles_append_rows(GString *text, const FrBoard *board) {
  const int digits = g_snprintf(NULL, 0, "%d", board->n_cells - 1);
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    g_string_append_printf(text, "%*d%c", digits, board->tiles[cell],
                           (cell + 1) % board->width == 0 ? '\n' : ' ');
}
