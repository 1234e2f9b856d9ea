/* The puzzle's size, goal and scramble. Choosing a custom goal activates puzzle.mode.
 *
 * Signal: "picture-chosen", with the cairo_surface_t that tiles are to be cut from, or NULL. */
#pragma once

#include "run/puzzle/document.h"

#include <adwaita.h>

#define FR_TYPE_BOARD_SETTINGS (fr_board_settings_get_type())
G_DECLARE_FINAL_TYPE(FrBoardSettings, fr_board_settings, FR, BOARD_SETTINGS, AdwBin)

/* Called once, first. */
void fr_board_settings_watch(FrBoardSettings *self, FrPuzzleDocument *document);

/* As the Scramble button does. */
void fr_board_settings_scramble(FrBoardSettings *self);
