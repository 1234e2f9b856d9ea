#include "ui/files/transfer.h"

#include "ui/files/opening.h"

#include <glib/gi18n.h>

/* A paste or a drop that is on its way. */
typedef struct {
  FrWindow *window;
  GdkDrop *drop; /* NULL for a paste */
} Transfer;

static void transfer_free(Transfer *transfer) {
  if (transfer->drop)
    gdk_drop_finish(transfer->drop, GDK_ACTION_COPY);
  g_clear_object(&transfer->drop);
  g_object_unref(transfer->window);
  g_free(transfer);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transfer, transfer_free)

/* A picture is taken as it is encoded, so that its size is checked before it is decoded. */
static const char *picture_types[] = {"image/png", "image/bmp", "image/tiff", "image/jpeg", NULL};

/* A spreadsheet offers a picture of its cells too, so text comes first. */
static GType choose_type(GdkContentFormats *offered) {
  const GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
  g_autoptr(GdkContentFormats) readable =
      gdk_content_formats_union_deserialize_gtypes(gdk_content_formats_ref(offered));
  for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
    if (gdk_content_formats_contain_gtype(readable, types[i]))
      return types[i];
  for (const char **type = picture_types; *type; type++)
    if (gdk_content_formats_contain_mime_type(offered, *type))
      return G_TYPE_BYTES;
  return G_TYPE_INVALID;
}

/* Whether there is something to go on with, and a window to take it. */
static bool has_arrived(const Transfer *transfer, const GError *error) {
  if (!gtk_widget_get_realized(GTK_WIDGET(transfer->window)))
    return false;
  if (error)
    fr_page_notify(fr_window_get_page(transfer->window), error->message);
  return !error;
}

static void open_text(FrWindow *window, const char *text) {
  FrPage *page = fr_window_get_page(window);
  const FrPageClass *klass = FR_PAGE_GET_CLASS(page);
  if (klass->paste_text && klass->paste_text(page, text))
    return;
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  fr_opening_open_bytes(window, bytes);
}

static void on_value_read(GObject *source, GAsyncResult *result, void *data) {
  g_autoptr(Transfer) transfer = data;
  g_autoptr(GError) error = NULL;
  const GValue *value =
      transfer->drop ? gdk_drop_read_value_finish(transfer->drop, result, &error)
                     : gdk_clipboard_read_value_finish(GDK_CLIPBOARD(source), result, &error);
  if (!has_arrived(transfer, error))
    return;
  if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
    const GSList *files = g_value_get_boxed(value);
    if (files)
      fr_opening_open_file(transfer->window, files->data);
  } else if (g_value_get_string(value)) {
    open_text(transfer->window, g_value_get_string(value));
  }
}

static void on_picture_copied(GObject *stream, GAsyncResult *result, void *data) {
  g_autoptr(Transfer) transfer = data;
  g_autoptr(GError) error = NULL;
  g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error);
  if (!has_arrived(transfer, error))
    return;
  g_autoptr(GBytes) bytes = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(stream));
  fr_opening_open_bytes(transfer->window, bytes);
}

static void on_picture_offered(GObject *source, GAsyncResult *result, void *data) {
  g_autoptr(Transfer) transfer = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GInputStream) in =
      transfer->drop ? gdk_drop_read_finish(transfer->drop, result, NULL, &error)
                     : gdk_clipboard_read_finish(GDK_CLIPBOARD(source), result, NULL, &error);
  if (!has_arrived(transfer, error))
    return;
  g_autoptr(GOutputStream) out = g_memory_output_stream_new_resizable();
  g_output_stream_splice_async(
      out, in, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_picture_copied, g_steal_pointer(&transfer));
}

static Transfer *transfer_new(FrWindow *window, GdkDrop *drop) {
  Transfer *transfer = g_new(Transfer, 1);
  *transfer = (Transfer){g_object_ref(window), drop ? g_object_ref(drop) : NULL};
  return transfer;
}

void fr_transfer_paste(FrWindow *window) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  const GType type = choose_type(gdk_clipboard_get_formats(clipboard));
  if (type == G_TYPE_INVALID)
    fr_page_notify(fr_window_get_page(window), _("The clipboard holds no text, picture or file"));
  else if (type == G_TYPE_BYTES)
    gdk_clipboard_read_async(clipboard, picture_types, G_PRIORITY_DEFAULT, NULL, on_picture_offered,
                             transfer_new(window, NULL));
  else
    gdk_clipboard_read_value_async(clipboard, type, G_PRIORITY_DEFAULT, NULL, on_value_read,
                                   transfer_new(window, NULL));
}

static gboolean can_take(FrWindow *window, GdkDrop *drop) {
  return gdk_drop_get_actions(drop) & GDK_ACTION_COPY &&
         choose_type(gdk_drop_get_formats(drop)) != G_TYPE_INVALID;
}

static gboolean on_drop(FrWindow *window, GdkDrop *drop) {
  const GType type = choose_type(gdk_drop_get_formats(drop));
  if (type == G_TYPE_BYTES)
    gdk_drop_read_async(drop, picture_types, G_PRIORITY_DEFAULT, NULL, on_picture_offered,
                        transfer_new(window, drop));
  else
    gdk_drop_read_value_async(drop, type, G_PRIORITY_DEFAULT, NULL, on_value_read,
                              transfer_new(window, drop));
  return TRUE;
}

void fr_transfer_accept_drops(FrWindow *window) {
  GtkDropTargetAsync *target = gtk_drop_target_async_new(NULL, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "accept", G_CALLBACK(can_take), window);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
