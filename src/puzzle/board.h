/* A sliding-puzzle board. A move is always the way that the blank goes. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

enum {
  FR_BOARD_MIN_SIDE = 2,
  FR_BOARD_MAX_SIDE = 200,
};

/* Tiles are numbered from 1. */
typedef uint16_t FrTile;
#define FR_BLANK 0

typedef struct {
  int32_t width, height;
  int32_t n_cells;
  int32_t blank;  /* its cell, y * width + x */
  FrTile tiles[]; /* in reading order; each of 0 to n_cells - 1 once */
} FrBoard;

/* A board and the goal to bring it to, of one size. Both are borrowed. */
typedef struct {
  const FrBoard *start, *goal;
} FrPuzzle;

bool fr_board_check_size(int64_t width, int64_t height, GError **error);

/* Copies `tiles`, which must be a valid board. */
FrBoard *fr_board_new(int32_t width, int32_t height, const FrTile *tiles);
FrBoard *fr_board_copy(const FrBoard *board);
void fr_board_free(FrBoard *board);

bool fr_board_equal(const FrBoard *a, const FrBoard *b);

/* A new array that gives each tile's cell. */
int32_t *fr_board_locate_tiles(const FrBoard *board);

/* The sum of every tile's distance from its cell in `goal`. The blank is not counted. */
uint32_t fr_board_manhattan(const FrBoard *board, const FrBoard *goal);

/* Exchanges the contents of any two cells. */
void fr_board_swap(FrBoard *board, int32_t a, int32_t b);

/* Plays moves until one would leave the board, and returns how many it played. */
uint32_t fr_board_play(FrBoard *board, const uint8_t *moves, uint32_t n_moves);

/* As "1 2 3/4 5 6/7 8 0". */
char *fr_board_to_string(const FrBoard *board);
void fr_board_append(GString *text, const FrBoard *board);

static inline FrPoint fr_board_point(const FrBoard *board, int32_t cell) {
  return (FrPoint){cell % board->width, cell / board->width};
}

static inline int32_t fr_board_distance(const FrBoard *board, int32_t a, int32_t b) {
  const FrPoint p = fr_board_point(board, a);
  const FrPoint q = fr_board_point(board, b);
  return ABS(p.x - q.x) + ABS(p.y - q.y);
}

/* The cell next to `cell`, or -1 past the edge. */
static inline int32_t fr_board_neighbour(const FrBoard *board, int32_t cell, FrDirection way) {
  const FrPoint to = fr_point_step(fr_board_point(board, cell), way);
  const FrRect bounds = {0, 0, board->width, board->height};
  return fr_rect_contains(bounds, to) ? to.y * board->width + to.x : -1;
}

static inline bool fr_board_can_move(const FrBoard *board, FrDirection move) {
  return fr_board_neighbour(board, board->blank, move) >= 0;
}

/* Makes a legal move, and returns the tile that slid. */
static inline FrTile fr_board_move(FrBoard *board, FrDirection move) {
  const FrPoint offset = fr_point_step((FrPoint){0, 0}, move);
  const int32_t from = board->blank + offset.y * board->width + offset.x;
  const FrTile tile = board->tiles[from];
  board->tiles[board->blank] = tile;
  board->tiles[from] = FR_BLANK;
  board->blank = from;
  return tile;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrBoard, fr_board_free)
