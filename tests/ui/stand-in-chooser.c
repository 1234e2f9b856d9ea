/* Linked in place of ui/files/chooser.c. Random input must not roam the disk in GTK's chooser,
 * which also leaks. This one declines, or answers with a file in the test's own folder. */
#include "ui/files/chooser.h"

void fr_choose_file(GtkWidget *owner, FrFileRequest request, GAsyncReadyCallback callback,
                    void *data) {
  const char *name = request.name         ? request.name
                     : g_random_boolean() ? "Untitled maze.frontier"
                                          : "Untitled puzzle.frontier";
  g_autoptr(GTask) task = g_task_new(owner, NULL, callback, data);
  GFile *file = g_random_int_range(0, 4) > 0
                    ? g_file_new_build_filename(g_get_user_data_dir(), name, NULL)
                    : NULL;
  g_task_return_pointer(task, file, g_object_unref);
}

GFile *fr_choose_file_finish(GAsyncResult *result) {
  return gtk_widget_get_mapped(g_task_get_source_object(G_TASK(result)))
             ? g_task_propagate_pointer(G_TASK(result), NULL)
             : NULL;
}
