#include "ui/app/printing.h"

#include "ui/app/capture.h"
#include "ui/files/message.h"

#include <glib/gi18n.h>

typedef struct {
  FrCapture *capture;
  FrArtwork *pages;
} Printing;

static void on_begin_print(GtkPrintOperation *operation, GtkPrintContext *context,
                           Printing *printing) {
  g_clear_pointer(&printing->pages, fr_artwork_free);
  printing->pages =
      fr_export_new_pages(&printing->capture->export, gtk_print_context_get_width(context),
                          gtk_print_context_get_height(context));
  gtk_print_operation_set_n_pages(operation, (int)printing->pages->n_pages);
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                         const Printing *printing) {
  printing->pages->paint(printing->pages, gtk_print_context_get_cairo_context(context),
                         (uint32_t)page);
}

static void on_print_done(GtkPrintOperation *operation, GtkPrintOperationResult result,
                          GtkWindow *window) {
  g_autoptr(GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error)
    fr_message_show_error(window, _("Could Not Print"), error);
}

static void free_printing(void *data) {
  g_autofree Printing *printing = data;
  g_clear_pointer(&printing->pages, fr_artwork_free);
  fr_capture_free(printing->capture);
}

static void print_action(GSimpleAction *action, GVariant *parameter, void *window) {
  FrCapture *capture = fr_capture_new(fr_window_get_page(window), FR_EXPORT_SHEET);
  if (!capture)
    return;
  Printing *printing = g_new(Printing, 1);
  *printing = (Printing){capture};
  g_autoptr(GtkPrintOperation) operation =
      g_object_new(GTK_TYPE_PRINT_OPERATION, "unit", GTK_UNIT_POINTS, "allow-async", TRUE,
                   "embed-page-setup", TRUE, "show-progress", TRUE, NULL);
  if (capture->export.title)
    gtk_print_operation_set_job_name(operation, capture->export.title);
  g_object_set_data_full(G_OBJECT(operation), "printing", printing, free_printing);
  g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin_print), printing);
  g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), printing);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_print_done), window, G_CONNECT_DEFAULT);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void fr_printing_attach(FrWindow *window) {
  g_action_map_add_action_entries(G_ACTION_MAP(window), &(GActionEntry){"print", print_action}, 1,
                                  window);
}
