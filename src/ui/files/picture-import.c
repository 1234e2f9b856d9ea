#include "ui/files/picture-import.h"

#include "formats/read.h"
#include "ui/files/maze-preview.h"
#include "ui/settings.h"

#include <glib/gi18n.h>

typedef enum {
  START,
  GOAL,
  N_MARKS
} Mark;

struct _FrPictureImport {
  AdwWindow parent_instance;

  FrContents *contents;
  GCancellable *reading; /* NULL unless the picture is being read again */
  bool is_outdated;      /* the settings have changed since that began */
  bool is_placed[N_MARKS];
  FrSpot places[N_MARKS]; /* on the picture, so that they outlast a change of cells */

  FrMazePreview *original, *result;
  GtkAdjustment *threshold;
  GtkCheckButton *invert;
  GtkToggleButton *start_button, *goal_button;
  GtkLabel *description;
  GtkWidget *import_button;
};

G_DEFINE_FINAL_TYPE(FrPictureImport, fr_picture_import, ADW_TYPE_WINDOW)

static guint accepted_signal;

typedef struct {
  FrPicture *picture;
  FrReadHints hints;
} Request;

static void request_free(void *request) {
  fr_picture_unref(((Request *)request)->picture);
  g_free(request);
}

static void apply_marks(FrPictureImport *self) {
  FrMaze *maze = self->contents->maze;
  for (Mark mark = START; mark < N_MARKS; mark++) {
    const FrPoint cell = fr_picture_layout_cell_at(self->contents->layout, self->places[mark].x,
                                                   self->places[mark].y);
    if (!self->is_placed[mark] || fr_maze_cost(maze, cell) == FR_CELL_WALL)
      continue;
    if (mark == START) {
      maze->start = cell;
      fr_maze_remove_goal(maze, cell);
    } else if (!fr_point_equal(cell, maze->start) || !self->is_placed[START]) {
      g_array_set_size(maze->goals, 0);
      fr_maze_add_goal(maze, cell);
      maze->start = fr_point_equal(cell, maze->start) ? FR_NO_POINT : maze->start;
    }
  }
}

static void show_contents(FrPictureImport *self) {
  const FrContents *contents = self->contents;
  apply_marks(self);
  fr_maze_preview_set_picture(self->original, contents->picture, contents->layout);
  fr_maze_preview_show(self->original, contents->maze);
  fr_maze_preview_show(self->result, contents->maze);
  gtk_label_set_text(self->description, contents->description);
}

static void on_cell_clicked(FrPictureImport *self, int x, int y) {
  if (fr_maze_cost(self->contents->maze, (FrPoint){x, y}) == FR_CELL_WALL)
    return;
  const Mark mark = gtk_toggle_button_get_active(self->start_button) ? START : GOAL;
  self->is_placed[mark] = true;
  fr_picture_layout_cell_centre(self->contents->layout, (FrPoint){x, y}, &self->places[mark].x,
                                &self->places[mark].y);
  gtk_toggle_button_set_active(mark == START ? self->goal_button : self->start_button, TRUE);
  show_contents(self);
}

static void read_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable) {
  const Request *request = data;
  GError *error = NULL;
  FrContents *contents =
      fr_read_picture(request->picture, &request->hints, &(FrMonitor){cancellable}, &error);
  if (contents)
    g_task_return_pointer(task, contents, (GDestroyNotify)fr_contents_free);
  else
    g_task_return_error(task, error);
}

static void on_settings_changed(FrPictureImport *self);

static void on_read(GObject *source, GAsyncResult *result, void *data) {
  g_autoptr(GError) error = NULL;
  FrContents *contents = g_task_propagate_pointer(G_TASK(result), &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  FrPictureImport *self = data;
  g_clear_object(&self->reading);
  gtk_widget_set_sensitive(self->import_button, contents != NULL);
  if (contents) {
    fr_contents_free(self->contents);
    self->contents = contents;
    show_contents(self);
  } else {
    gtk_label_set_text(self->description, error->message);
  }
  if (self->is_outdated)
    on_settings_changed(self);
}

static void on_settings_changed(FrPictureImport *self) {
  self->is_outdated = self->reading != NULL;
  if (!self->contents || self->reading)
    return;
  Request *request = g_new0(Request, 1);
  request->picture = fr_picture_ref(self->contents->picture);
  request->hints.picture = (FrPictureSettings){
      (uint8_t)gtk_adjustment_get_value(self->threshold),
      gtk_check_button_get_active(self->invert) ? FR_INK_LIGHT : FR_INK_DARK,
  };
  self->reading = g_cancellable_new();
  gtk_widget_set_sensitive(self->import_button, FALSE);
  g_autoptr(GTask) task = g_task_new(NULL, self->reading, on_read, self);
  g_task_set_task_data(task, request, request_free);
  g_task_run_in_thread(task, read_in_thread);
}

static void on_import_clicked(FrPictureImport *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  g_signal_emit(self, accepted_signal, 0, self->contents);
  gtk_window_destroy(GTK_WINDOW(self));
}

GtkWindow *fr_picture_import_new(GtkWindow *parent, FrContents *contents) {
  FrPictureImport *self = g_object_new(FR_TYPE_PICTURE_IMPORT, "transient-for", parent, NULL);
  gtk_adjustment_set_value(self->threshold, contents->settings.threshold);
  gtk_check_button_set_active(self->invert, contents->settings.ink == FR_INK_LIGHT);
  self->contents = contents;
  show_contents(self);
  gtk_widget_grab_focus(self->import_button);
  return GTK_WINDOW(self);
}

static void fr_picture_import_dispose(GObject *object) {
  FrPictureImport *self = FR_PICTURE_IMPORT(object);
  g_cancellable_cancel(self->reading);
  g_clear_object(&self->reading);
  g_clear_pointer(&self->contents, fr_contents_free);
  G_OBJECT_CLASS(fr_picture_import_parent_class)->dispose(object);
}

static void fr_picture_import_class_init(FrPictureImportClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = fr_picture_import_dispose;
  accepted_signal = g_signal_new("accepted", FR_TYPE_PICTURE_IMPORT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure(FR_TYPE_MAZE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("files/picture-import.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrPictureImport, original);
  gtk_widget_class_bind_template_child(widget_class, FrPictureImport, result);
  gtk_widget_class_bind_template_child(widget_class, FrPictureImport, threshold);
  gtk_widget_class_bind_template_child(widget_class, FrPictureImport, invert);
  gtk_widget_class_bind_template_child(widget_class, FrPictureImport, start_button);
  gtk_widget_class_bind_template_child(widget_class, FrPictureImport, goal_button);
  gtk_widget_class_bind_template_child(widget_class, FrPictureImport, description);
  gtk_widget_class_bind_template_child(widget_class, FrPictureImport, import_button);
  gtk_widget_class_bind_template_callback(widget_class, on_cell_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_settings_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_import_clicked);
}

static void fr_picture_import_init(FrPictureImport *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
