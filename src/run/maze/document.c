#include "run/maze/document.h"

struct _FrMazeDocument {
  GObject parent_instance;

  FrMazeEditor *editor;
  FrPicture *picture;
  FrPictureLayout layout;
  FrMaze *pictured; /* the maze as it was read */
};

G_DEFINE_FINAL_TYPE(FrMazeDocument, fr_maze_document, G_TYPE_OBJECT)

static guint stroked_signal, changed_signal;

FrMazeDocument *fr_maze_document_new(FrMaze *maze) {
  FrMazeDocument *self = g_object_new(FR_TYPE_MAZE_DOCUMENT, NULL);
  self->editor = fr_maze_editor_new(maze, FR_DEFAULT_HISTORY_BYTES);
  return self;
}

const FrMaze *fr_maze_document_get_maze(FrMazeDocument *self) {
  return fr_maze_editor_get_maze(self->editor);
}

FrMazeEditor *fr_maze_document_get_editor(FrMazeDocument *self) {
  return self->editor;
}

void fr_maze_document_show_stroke(FrMazeDocument *self) {
  const FrRect dirty = fr_maze_editor_take_dirty(self->editor);
  if (dirty.width > 0)
    g_signal_emit(self, stroked_signal, 0, &dirty);
}

void fr_maze_document_commit(FrMazeDocument *self) {
  fr_maze_editor_commit(self->editor);
  fr_maze_document_show_stroke(self);
  g_signal_emit(self, changed_signal, 0);
}

void fr_maze_document_start_from(FrMazeDocument *self, FrMaze *maze) {
  const bool held_work = fr_maze_editor_is_modified(self->editor);
  fr_maze_editor_start_afresh(self->editor, maze);
  if (!held_work)
    fr_maze_editor_mark_saved(self->editor);
  fr_maze_document_commit(self);
}

static void drop_picture(FrMazeDocument *self) {
  g_clear_pointer(&self->picture, fr_picture_unref);
  g_clear_pointer(&self->pictured, fr_maze_free);
}

void fr_maze_document_load(FrMazeDocument *self, FrContents *contents) {
  drop_picture(self);
  self->picture = g_steal_pointer(&contents->picture);
  self->layout = contents->layout;
  self->pictured = self->picture ? fr_maze_copy(contents->maze) : NULL;
  fr_maze_editor_start_afresh(self->editor, g_steal_pointer(&contents->maze));
  fr_maze_document_commit(self);
}

FrPicture *fr_maze_document_get_picture(FrMazeDocument *self, FrPictureLayout *layout) {
  const bool fits =
      self->pictured && fr_maze_cells_equal(self->pictured, fr_maze_document_get_maze(self));
  *layout = self->layout;
  return fits ? self->picture : NULL;
}

static void fr_maze_document_finalize(GObject *object) {
  FrMazeDocument *self = FR_MAZE_DOCUMENT(object);
  drop_picture(self);
  fr_maze_editor_free(self->editor);
  G_OBJECT_CLASS(fr_maze_document_parent_class)->finalize(object);
}

static void fr_maze_document_class_init(FrMazeDocumentClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_maze_document_finalize;
  stroked_signal = g_signal_new("stroked", FR_TYPE_MAZE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  changed_signal = g_signal_new("changed", FR_TYPE_MAZE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void fr_maze_document_init(FrMazeDocument *self) {}
