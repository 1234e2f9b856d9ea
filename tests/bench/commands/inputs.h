/* Mazes in the forms that Frontier reads but does not write. */
#pragma once

#include "maze/maze.h"

/* Each makes a file from a maze with thin walls. */
typedef void (*InputFunc)(const FrMaze *maze, const char *path);

void write_wall_list(const FrMaze *maze, const char *path);
void write_underscores(const FrMaze *maze, const char *path);

/* Pictures with ten pixels a cell. */
void write_lines_picture(const FrMaze *maze, const char *path);
void write_tilted_picture(const FrMaze *maze, const char *path);
