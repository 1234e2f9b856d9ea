/* Draws a board, from a 2×2 that fills the window to a 200×200 of a few pixels a tile. */
#pragma once

#include "puzzle/board.h"
#include "render/camera.h"
#include "render/drawing.h"

/* Only the boards are required. Everything is borrowed. */
typedef struct {
  const FrBoard *board, *goal;

  /* The last `n_sliding` moves, all of them `move`, have still `slide_left` of a cell to go. */
  uint32_t n_sliding;
  FrDirection move;
  double slide_left;

  FrTile outlined; /* the tile that moved last */
  bool has_hint;   /* an arrow on the tile that `hint` would slide */
  FrDirection hint;
  FrTile lifted; /* being dragged, and drawn with its centre at `lifted_at`, in cells */
  FrSpot lifted_at;
  int32_t cursor;    /* 1 + the cell that typing goes to, or 0 */
  const char *typed; /* shown in the cursor's cell in place of its number */

  cairo_surface_t *picture; /* an image surface that the tiles are cut from, in place of colours */
} FrBoardView;

/* Shows the whole board and its tray. */
FrCamera fr_board_fit_camera(const FrBoard *board, double width, double height);

void fr_board_paint(cairo_t *cr, const FrBoardView *view, const FrCamera *camera,
                    const FrTheme *theme);
