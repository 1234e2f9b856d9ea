/* The maze's size, its movement rule, and the making of a new one. */
#pragma once

#include "run/maze/document.h"
#include "run/playback.h"

#include <adwaita.h>

#define FR_TYPE_MAZE_SETTINGS (fr_maze_settings_get_type())
G_DECLARE_FINAL_TYPE(FrMazeSettings, fr_maze_settings, FR, MAZE_SETTINGS, AdwBin)

/* The maze that the settings first describe. */
FrMaze *fr_maze_settings_new_first_maze(FrMazeSettings *self);

/* Called once, after that. Both must outlive the settings' use. */
void fr_maze_settings_watch(FrMazeSettings *self, FrMazeDocument *document, FrPlayback *playback);

/* With a new seed, on a worker thread. Its recording then goes on the timeline. */
void fr_maze_settings_generate(FrMazeSettings *self);

/* Open ground of the size that is set. */
void fr_maze_settings_start_empty(FrMazeSettings *self);
