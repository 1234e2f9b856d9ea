/* Copying, cutting, pasting and moving a rectangle of cells, with the thin walls between them. What
 * is copied is a maze itself, so it can be drawn, turned, and written to the clipboard. */
#pragma once

#include "maze/edit/editor.h"

/* The part of the maze in `area`, with any start and goals there. NULL if it is all outside. */
FrMaze *fr_maze_copy_area(const FrMaze *maze, FrRect area);

/* The same, leaving road behind. The start and the goals stay. */
FrMaze *fr_maze_cut_area(FrMazeEditor *editor, FrRect area);

/* Lays the cells of `clip` down with their top left at `at`. */
void fr_maze_paste(FrMazeEditor *editor, const FrMaze *clip, FrPoint at);

/* Cuts and pastes. The start and the goals in `area` go along, unless that would take one outside
 * or onto one that stays. */
void fr_maze_move_area(FrMazeEditor *editor, FrRect area, FrPoint to);
