#include "puzzle/board.h"

#include "base/digits.h"
#include "base/error.h"

#include <glib/gi18n.h>
#include <string.h>

static size_t tile_bytes(int32_t n_cells) {
  return (size_t)n_cells * sizeof(FrTile);
}

bool fr_board_check_size(int64_t width, int64_t height, GError **error) {
  const bool too_large = MAX(width, height) > FR_BOARD_MAX_SIDE;
  if (!too_large && MIN(width, height) >= FR_BOARD_MIN_SIDE)
    return true;
  g_set_error(error, FR_ERROR, too_large ? FR_ERROR_TOO_LARGE : FR_ERROR_INVALID,
              _("A board has %d to %d cells a side, not %lld×%lld"), FR_BOARD_MIN_SIDE,
              FR_BOARD_MAX_SIDE, (long long)width, (long long)height);
  return false;
}

FrBoard *fr_board_new(int32_t width, int32_t height, const FrTile *tiles) {
  const int32_t n_cells = width * height;
  FrBoard *board = g_malloc(sizeof(FrBoard) + tile_bytes(n_cells));
  *board = (FrBoard){width, height, n_cells, 0};
  memcpy(board->tiles, tiles, tile_bytes(n_cells));
  while (board->tiles[board->blank] != FR_BLANK)
    board->blank++;
  return board;
}

FrBoard *fr_board_copy(const FrBoard *board) {
  return g_memdup2(board, sizeof(FrBoard) + tile_bytes(board->n_cells));
}

void fr_board_free(FrBoard *board) {
  g_free(board);
}

bool fr_board_equal(const FrBoard *a, const FrBoard *b) {
  return a->width == b->width && a->height == b->height &&
         memcmp(a->tiles, b->tiles, tile_bytes(a->n_cells)) == 0;
}

int32_t *fr_board_locate_tiles(const FrBoard *board) {
  int32_t *cells = g_new(int32_t, (size_t)board->n_cells);
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    cells[board->tiles[cell]] = cell;
  return cells;
}

uint32_t fr_board_manhattan(const FrBoard *board, const FrBoard *goal) {
  g_autofree int32_t *home = fr_board_locate_tiles(goal);
  uint32_t sum = 0;
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    if (cell != board->blank)
      sum += (uint32_t)fr_board_distance(board, cell, home[board->tiles[cell]]);
  return sum;
}

void fr_board_swap(FrBoard *board, int32_t a, int32_t b) {
  const FrTile tile = board->tiles[a];
  board->tiles[a] = board->tiles[b];
  board->tiles[b] = tile;
  if (board->blank == a || board->blank == b)
    board->blank = a + b - board->blank;
}

uint32_t fr_board_play(FrBoard *board, const uint8_t *moves, uint32_t n_moves) {
  uint32_t played = 0;
  while (played < n_moves && fr_board_can_move(board, moves[played]))
    fr_board_move(board, moves[played++]);
  return played;
}

void fr_board_append(GString *text, const FrBoard *board) {
  const FrTile *tile = board->tiles;
  for (int32_t y = 0; y < board->height; y++)
    for (int32_t x = 0; x < board->width; x++) {
      if (x > 0 || y > 0)
        g_string_append_c(text, x == 0 ? '/' : ' ');
      fr_append_digits(text, *tile++);
    }
}

char *fr_board_to_string(const FrBoard *board) {
  GString *text = g_string_new(NULL);
  fr_board_append(text, board);
  return g_string_free(text, FALSE);
}
