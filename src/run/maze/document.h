/* The maze that the user is working on, and the picture or recording that it came from.
 *
 * Signals: "stroked" (const FrRect *dirty) whenever the maze changes, even in mid-stroke; then
 * "changed" once the change is finished. */
#pragma once

#include "formats/contents.h"
#include "maze/edit/editor.h"

#define FR_TYPE_MAZE_DOCUMENT (fr_maze_document_get_type())
G_DECLARE_FINAL_TYPE(FrMazeDocument, fr_maze_document, FR, MAZE_DOCUMENT, GObject)

/* Takes `maze`. */
FrMazeDocument *fr_maze_document_new(FrMaze *maze);

/* The same pointer for as long as the document lives. */
const FrMaze *fr_maze_document_get_maze(FrMazeDocument *self);

/* After using it, call one of the next two. */
FrMazeEditor *fr_maze_document_get_editor(FrMazeDocument *self);
void fr_maze_document_show_stroke(FrMazeDocument *self);
void fr_maze_document_commit(FrMazeDocument *self);

/* Takes a maze that holds no work of the user's, such as a generated one. */
void fr_maze_document_start_from(FrMazeDocument *self, FrMaze *maze);

/* Takes the maze and the picture. */
void fr_maze_document_load(FrMazeDocument *self, FrContents *contents);

/* NULL unless the maze was read from a picture, and still has the cells that it was read with. */
FrPicture *fr_maze_document_get_picture(FrMazeDocument *self, FrPictureLayout *layout);
