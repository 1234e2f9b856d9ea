#include "ui/puzzle/tile-picture.h"

#include "base/error.h"
#include "maze/maze.h"
#include "ui/files/chooser.h"

#include <glib/gi18n.h>

/* Sharp on a large screen, and quick to paint from. */
#define LONGEST_SIDE 1400

/* Most decoders make the whole picture before they scale it. */
static bool check_size(GFile *file, GError **error) {
  int width = 0;
  int height = 0;
  if (g_file_peek_path(file))
    gdk_pixbuf_get_file_info(g_file_peek_path(file), &width, &height);
  if (MAX(width, height) <= FR_MAZE_MAX_SIDE)
    return true;
  g_set_error(error, FR_ERROR, FR_ERROR_TOO_LARGE,
              _("A picture has at most %d pixels a side, not %d×%d"), FR_MAZE_MAX_SIDE, width,
              height);
  return false;
}

static void load(GTask *task, void *source, void *file, GCancellable *cancellable) {
  GError *error = NULL;
  g_autoptr(GFileInputStream) stream =
      check_size(file, &error) ? g_file_read(file, NULL, &error) : NULL;
  g_autoptr(GdkPixbuf) pixbuf =
      stream ? gdk_pixbuf_new_from_stream_at_scale(G_INPUT_STREAM(stream), LONGEST_SIDE,
                                                   LONGEST_SIDE, TRUE, NULL, &error)
             : NULL;
  if (!pixbuf) {
    g_task_return_error(task, error);
    return;
  }
  g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(pixbuf);
  g_task_return_pointer(task, fr_draw_new_surface(upright), (GDestroyNotify)cairo_surface_destroy);
}

static void on_file_chosen(GObject *source, GAsyncResult *result, void *data) {
  g_autoptr(GTask) task = data;
  GFile *file = fr_choose_file_finish(result);
  if (!file) {
    g_task_return_pointer(task, NULL, NULL);
    return;
  }
  g_task_set_task_data(task, file, g_object_unref);
  g_task_run_in_thread(task, load);
}

void fr_tile_picture_choose(GtkWidget *owner, GAsyncReadyCallback callback, void *data) {
  g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, _("Pictures"));
  gtk_file_filter_add_mime_type(filter, "image/*");
  g_list_store_append(filters, filter);
  fr_choose_file(
      owner, (FrFileRequest){_("Choose a Picture for the Tiles"), .filters = G_LIST_MODEL(filters)},
      on_file_chosen, g_task_new(owner, NULL, callback, data));
}

cairo_surface_t *fr_tile_picture_choose_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}
