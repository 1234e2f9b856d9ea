/* Shows a maze that is not open yet. Signal: "cell-clicked" (int x, int y). */
#pragma once

#include "formats/contents.h"
#include "ui/widgets/canvas.h"

#define FR_TYPE_MAZE_PREVIEW (fr_maze_preview_get_type())
G_DECLARE_FINAL_TYPE(FrMazePreview, fr_maze_preview, FR, MAZE_PREVIEW, FrCanvas)

/* Copies the maze. */
void fr_maze_preview_show(FrMazePreview *self, const FrMaze *maze);

/* Shows a picture in place of the cells. It must be the same one each time. */
void fr_maze_preview_set_picture(FrMazePreview *self, FrPicture *picture, FrPictureLayout layout);
