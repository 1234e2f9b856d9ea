/* The user's preferences, and the look of the desktop, as the rest of the program needs them. */
#pragma once

#include "base/budget.h"
#include "maze/maze.h"
#include "render/theme.h"

#define FR_RESOURCE(path) "/org/frontiersearch/Frontier/" path

/* Borrowed. */
GSettings *fr_settings_get(void);

FrLimits fr_settings_get_limits(void);
const FrTheme *fr_settings_get_theme(void);

/* Such as "(12, 7)", counting rows from the top or the bottom as the user prefers. */
char *fr_maze_place_name(const FrMaze *maze, FrPoint at);
