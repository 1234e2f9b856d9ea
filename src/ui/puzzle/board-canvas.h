/* The board as the timeline shows it, which the user plays or, while editing, rearranges.
 *
 * Signal: "retyped", with a tile that has been typed for a second cell. */
#pragma once

#include "render/drawing.h"
#include "run/playback.h"
#include "run/puzzle/document.h"
#include "ui/widgets/canvas.h"

#define FR_TYPE_BOARD_CANVAS (fr_board_canvas_get_type())
G_DECLARE_FINAL_TYPE(FrBoardCanvas, fr_board_canvas, FR, BOARD_CANVAS, FrCanvas)

typedef enum {
  FR_BOARD_MODE_PLAY,
  FR_BOARD_MODE_EDIT_BOARD,
  FR_BOARD_MODE_EDIT_GOAL,
} FrBoardMode;

/* Called once, first. */
void fr_board_canvas_watch(FrBoardCanvas *self, FrPuzzleDocument *document, FrPlayback *playback);

FrBoardMode fr_board_canvas_get_mode(FrBoardCanvas *self);
void fr_board_canvas_set_mode(FrBoardCanvas *self, FrBoardMode mode);

/* The board that is shown, once any slide has ended. */
FrBoard *fr_board_canvas_dup_board(FrBoardCanvas *self);

/* Marks the tile that `*move` slides; NULL takes the mark away. */
void fr_board_canvas_set_hint(FrBoardCanvas *self, const FrDirection *move);

/* An image surface to cut the tiles from, or NULL for colours. */
void fr_board_canvas_set_picture(FrBoardCanvas *self, cairo_surface_t *picture);
