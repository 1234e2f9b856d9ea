#include "ui/app/exports.h"

#include "ui/app/capture.h"
#include "ui/files/binding.h"
#include "ui/files/chooser.h"
#include "ui/files/message.h"
#include "ui/files/task.h"

#include <glib/gi18n.h>

typedef struct {
  FrWindow *window;
  FrCapture *capture;
  GFile *file;
} Order;

static FrCapture *capture_named(FrWindow *window, const char *name) {
  static const char *const names[FR_N_EXPORT_KINDS] = {
      [FR_EXPORT_VIEW] = "view",   [FR_EXPORT_ANIMATION] = "animation",
      [FR_EXPORT_SHEET] = "pages", [FR_EXPORT_OVERLAY] = "overlay",
      [FR_EXPORT_TRACE] = "trace",
  };
  for (FrExportKind kind = 0; kind < FR_N_EXPORT_KINDS; kind++)
    if (g_strcmp0(names[kind], name) == 0)
      return fr_capture_new(fr_window_get_page(window), kind);
  return NULL;
}

static bool save(void *data, const FrMonitor *monitor, GError **error) {
  const Order *order = data;
  return fr_export_save(&order->capture->export, order->file, monitor, error);
}

static void on_saved(void *data, const GError *error) {
  const Order *order = data;
  if (error) {
    fr_message_show_error(GTK_WINDOW(order->window), _("Could Not Export"), error);
    return;
  }
  g_autofree char *path = g_file_get_parse_name(order->file);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *message = g_strdup_printf(_("Exported “%s”"), name);
  fr_page_notify(fr_window_get_page(order->window), message);
}

static void free_order(void *data) {
  g_autofree Order *order = data;
  fr_capture_free(order->capture);
  g_object_unref(order->file);
}

/* Takes both. */
static void export_to(FrWindow *window, FrCapture *capture, GFile *file) {
  Order *order = g_new(Order, 1);
  *order = (Order){window, capture, file};
  fr_task_run(GTK_WIDGET(window), (FrTask){_("Exporting"), save, on_saved, order, free_order});
}

static void on_file_chosen(GObject *window, GAsyncResult *result, void *capture) {
  GFile *file = fr_choose_file_finish(result);
  if (file)
    export_to(FR_WINDOW(window), capture, file);
  else
    fr_capture_free(capture);
}

static void export_action(GSimpleAction *action, GVariant *kind, void *window) {
  FrCapture *capture = capture_named(window, g_variant_get_string(kind, NULL));
  if (!capture)
    return;
  const char *const *extensions = fr_export_kind_extensions(capture->export.kind);
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
  g_autofree char *list = g_strjoinv(", .", (char **)extensions);
  g_autofree char *title = g_strconcat(".", list, NULL);
  gtk_file_filter_set_name(filter, title);
  for (size_t i = 0; extensions[i]; i++)
    gtk_file_filter_add_suffix(filter, extensions[i]);
  g_list_store_append(filters, filter);

  const bool is_maze = capture->export.moment.problem->domain == FR_DOMAIN_MAZE;
  g_autofree char *name = g_strconcat(is_maze ? _("Maze") : _("Puzzle"), ".", extensions[0], NULL);
  g_autoptr(GFile) folder = fr_binding_dup_folder(fr_binding_of(fr_window_get_page(window)));
  fr_choose_file(window, (FrFileRequest){_("Export"), name, folder, G_LIST_MODEL(filters)},
                 on_file_chosen, capture);
}

static void export_to_action(GSimpleAction *action, GVariant *parameter, void *window) {
  const char *kind = NULL;
  const char *name = NULL;
  g_variant_get(parameter, "(&s&s)", &kind, &name);
  FrCapture *capture = capture_named(window, kind);
  if (capture)
    export_to(window, capture, g_file_new_for_commandline_arg(name));
}

void fr_exports_attach(FrWindow *window) {
  static const GActionEntry actions[] = {
      {"export", export_action, "s"},
      {"export-to", export_to_action, "(ss)"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
