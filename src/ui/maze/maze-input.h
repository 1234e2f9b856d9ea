/* The pointer and the keys on a maze's canvas.
 *
 * The arrows move the cursor, ten cells at a time with Ctrl. Enter uses the tool there, and the
 * arrows with Shift drag it. The secondary button, or Backspace in place of Enter, erases. */
#pragma once

#include "ui/maze/maze-canvas.h"

/* It lasts as long as the canvas, which must hold the other two. */
void fr_maze_input_attach(FrMazeCanvas *canvas, FrMazeHand *hand, FrPlayback *playback);
