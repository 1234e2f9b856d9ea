/* The maze's half of the window. */
#pragma once

#include "ui/maze/maze-canvas.h"
#include "ui/page.h"

#define FR_TYPE_MAZE_PAGE (fr_maze_page_get_type())
G_DECLARE_FINAL_TYPE(FrMazePage, fr_maze_page, FR, MAZE_PAGE, FrPage)

FrMazeDocument *fr_maze_page_get_document(FrMazePage *self);
FrMazeCanvas *fr_maze_page_get_canvas(FrMazePage *self);
