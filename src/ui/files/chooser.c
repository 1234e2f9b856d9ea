#include "ui/files/chooser.h"

#include "ui/wiring.h"

/* Nobody is left to want the answer, and the question would keep the window alive. */
static void dismiss(GtkNativeDialog *chooser) {
  gtk_native_dialog_hide(chooser);
  g_signal_emit_by_name(chooser, "response", GTK_RESPONSE_CANCEL);
}

static void on_response(GtkFileChooserNative *chooser, int response, GTask *task) {
  const bool wanted =
      response == GTK_RESPONSE_ACCEPT && gtk_widget_get_mapped(g_task_get_source_object(task));
  GFile *file = wanted ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
  g_signal_handlers_disconnect_by_data(chooser, task);
  g_task_return_pointer(task, file, g_object_unref);
  g_object_unref(task);
  g_object_unref(chooser);
}

void fr_choose_file(GtkWidget *owner, FrFileRequest request, GAsyncReadyCallback callback,
                    void *data) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(owner));
  GtkFileChooserNative *native = gtk_file_chooser_native_new(
      request.title, window,
      request.name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
  if (request.folder)
    gtk_file_chooser_set_current_folder(chooser, request.folder, NULL);
  if (request.name)
    gtk_file_chooser_set_current_name(chooser, request.name);
  for (guint i = 0; request.filters && i < g_list_model_get_n_items(request.filters); i++) {
    g_autoptr(GtkFileFilter) filter = g_list_model_get_item(request.filters, i);
    gtk_file_chooser_add_filter(chooser, filter);
  }
  g_signal_connect(native, "response", G_CALLBACK(on_response),
                   g_task_new(owner, NULL, callback, data));
  fr_listen(native, window, "unrealize", dismiss);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

GFile *fr_choose_file_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
