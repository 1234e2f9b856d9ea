/* New mazes from old, for fr_maze_editor_replace() or for pasting. The start and the goals go
 * along. Each gives NULL if the maze would be too large, or memory has run out. */
#pragma once

#include "maze/maze.h"

typedef enum {
  FR_TRANSFORM_ROTATE_RIGHT,
  FR_TRANSFORM_ROTATE_LEFT,
  FR_TRANSFORM_FLIP_HORIZONTAL, /* left for right */
  FR_TRANSFORM_FLIP_VERTICAL,
} FrTransform;

FrMaze *fr_maze_transformed(const FrMaze *maze, FrTransform transform, GError **error);

/* Crops, or adds road, on the right and below. If that cuts off the start, or every goal, it comes
 * in to the nearest cell, which is opened. */
FrMaze *fr_maze_resized(const FrMaze *maze, int64_t width, int64_t height, GError **error);

/* The cells of `area`, with any start and goals among them. Its top left is inside the maze; what
 * it has beyond the maze becomes road. */
FrMaze *fr_maze_cropped(const FrMaze *maze, FrRect area, GError **error);
