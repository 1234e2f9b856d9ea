/* Shows the maze as the timeline has it, with the selection and the cursor. maze-input.h works it.
 *
 * Signal: "view-changed", when the legend or the cell under the cursor may have changed. */
#pragma once

#include "render/maze/maze-painter.h"
#include "run/maze/hand.h"
#include "run/maze/scout.h"
#include "run/playback.h"
#include "ui/widgets/canvas.h"

#define FR_TYPE_MAZE_CANVAS (fr_maze_canvas_get_type())
G_DECLARE_FINAL_TYPE(FrMazeCanvas, fr_maze_canvas, FR, MAZE_CANVAS, FrCanvas)

/* Called once, first. A reel that the playback shows is owned by an FrGeneration. */
void fr_maze_canvas_watch(FrMazeCanvas *self, FrMazeHand *hand, FrPlayback *playback,
                          FrScout *scout);

void fr_maze_canvas_set_sees_through_fog(FrMazeCanvas *self, bool sees);
void fr_maze_canvas_set_shows_picture(FrMazeCanvas *self, bool shows);

/* The cell under the pointer, or where the arrow keys have got to; FR_NO_POINT to hide it. */
void fr_maze_canvas_set_cursor(FrMazeCanvas *self, FrPoint cell);
FrPoint fr_maze_canvas_get_cursor(FrMazeCanvas *self);

/* The cursor's coordinates and what is known of its cell, or NULL if it is outside the maze. */
char *fr_maze_canvas_describe_cursor(FrMazeCanvas *self);

/* Valid until the main loop next runs. */
FrMazeView fr_maze_canvas_get_view(FrMazeCanvas *self);

/* Whether it shows all of the maze, and no more than fr_scene_paint() would. */
bool fr_maze_canvas_is_plain(FrMazeCanvas *self);

/* The part of the maze in view, with its legend and without the cursor, as a bounded recording
 * surface. */
cairo_surface_t *fr_maze_canvas_record(FrMazeCanvas *self, const FrTheme *theme);
