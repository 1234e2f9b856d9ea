/* The strip under the board: what a click will do, hints, and the way in and out of editing. Its
 * buttons activate puzzle.hint and puzzle.mode. */
#pragma once

#include "ui/puzzle/board-canvas.h"

#include <adwaita.h>

#define FR_TYPE_PLAY_BAR (fr_play_bar_get_type())
G_DECLARE_FINAL_TYPE(FrPlayBar, fr_play_bar, FR, PLAY_BAR, AdwBin)

/* Called once, first. */
void fr_play_bar_watch(FrPlayBar *self, FrBoardCanvas *canvas, FrPuzzleDocument *document,
                       FrPlayback *playback);

/* Follows the canvas's mode. */
void fr_play_bar_refresh(FrPlayBar *self);

/* For the board that is shown, until another is. */
void fr_play_bar_show_hint(FrPlayBar *self);
