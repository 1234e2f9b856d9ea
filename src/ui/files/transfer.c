#include "ui/files/transfer.h"

#include "ui/files/opening.h"

#include <glib/gi18n.h>

static void open_text(FrWindow *window, const char *text) {
  FrPage *page = fr_window_get_page(window);
  const FrPageClass *klass = FR_PAGE_GET_CLASS(page);
  if (klass->paste_text && klass->paste_text(page, text))
    return;
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  fr_opening_open_bytes(window, bytes);
}

static gboolean open_value(FrWindow *window, const GValue *value) {
  if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
    const GSList *files = g_value_get_boxed(value);
    if (files)
      fr_opening_open_file(window, files->data);
  } else if (G_VALUE_HOLDS(value, GDK_TYPE_TEXTURE)) {
    g_autoptr(GBytes) bytes = gdk_texture_save_to_png_bytes(g_value_get_object(value));
    fr_opening_open_bytes(window, bytes);
  } else if (g_value_get_string(value)) {
    open_text(window, g_value_get_string(value));
  }
  return TRUE;
}

/* Whether there is something to go on with, and a window to take it. */
static bool has_arrived(FrWindow *window, const GError *error) {
  const bool is_open = gtk_widget_get_realized(GTK_WIDGET(window));
  if (is_open && error)
    fr_page_notify(fr_window_get_page(window), _("The clipboard holds no text, picture or file"));
  return is_open && !error;
}

static void on_value_read(GObject *clipboard, GAsyncResult *result, void *data) {
  g_autoptr(FrWindow) window = data;
  g_autoptr(GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, &error);
  if (has_arrived(window, error))
    open_value(window, value);
}

static void on_picture_copied(GObject *stream, GAsyncResult *result, void *data) {
  g_autoptr(FrWindow) window = data;
  g_autoptr(GError) error = NULL;
  g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error);
  if (!has_arrived(window, error))
    return;
  g_autoptr(GBytes) bytes = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(stream));
  fr_opening_open_bytes(window, bytes);
}

static void on_picture_offered(GObject *clipboard, GAsyncResult *result, void *data) {
  g_autoptr(FrWindow) window = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GInputStream) in =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, &error);
  if (!has_arrived(window, error))
    return;
  g_autoptr(GOutputStream) out = g_memory_output_stream_new_resizable();
  g_output_stream_splice_async(
      out, in, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_picture_copied, g_steal_pointer(&window));
}

/* A spreadsheet offers a picture of its cells too, so text comes first. A picture is taken as it is
 * encoded, so that its size is checked before it is decoded. */
void fr_transfer_paste(FrWindow *window) {
  static const char *pictures[] = {"image/png", "image/bmp", "image/tiff", "image/jpeg", NULL};
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  GdkContentFormats *offered = gdk_clipboard_get_formats(clipboard);
  const bool has_files = gdk_content_formats_contain_gtype(offered, GDK_TYPE_FILE_LIST);
  if (!has_files && !gdk_content_formats_contain_gtype(offered, G_TYPE_STRING) &&
      gdk_content_formats_contain_gtype(offered, GDK_TYPE_TEXTURE))
    gdk_clipboard_read_async(clipboard, pictures, G_PRIORITY_DEFAULT, NULL, on_picture_offered,
                             g_object_ref(window));
  else
    gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, on_value_read, g_object_ref(window));
}

void fr_transfer_accept_drops(FrWindow *window) {
  GType types[] = {GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE, G_TYPE_STRING};
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(open_value), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
