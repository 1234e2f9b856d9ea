#include "ui/files/message.h"

#include <glib/gi18n.h>

AdwMessageDialog *fr_message_new(GtkWindow *parent, const char *heading, const char *body,
                                 const char *cancel_label) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
  adw_message_dialog_add_response(dialog, "cancel", cancel_label);
  adw_message_dialog_set_close_response(dialog, "cancel");
  return dialog;
}

void fr_message_add(AdwMessageDialog *dialog, const char *response, const char *label,
                    AdwResponseAppearance appearance) {
  adw_message_dialog_add_response(dialog, response, label);
  adw_message_dialog_set_response_appearance(dialog, response, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response(dialog, response);
}

static void stop_emission(AdwMessageDialog *dialog) {
  g_signal_stop_emission_by_name(dialog, "response::cancel");
}

/* The answer may close the parent, which GTK still touches when the dialog is disposed of. */
static void hold_parent(GtkWindow *dialog) {
  g_object_set_data_full(G_OBJECT(dialog), "parent",
                         g_object_ref(gtk_window_get_transient_for(dialog)), g_object_unref);
}

void fr_message_ask(AdwMessageDialog *dialog, FrAnswerFunc answered, void *data,
                    GDestroyNotify free_data) {
  g_signal_connect(dialog, "response::cancel", G_CALLBACK(stop_emission), NULL);
  g_signal_connect(dialog, "response", G_CALLBACK(hold_parent), NULL);
  g_signal_connect(dialog, "response", G_CALLBACK(answered), data);
  g_object_set_data_full(G_OBJECT(dialog), "answer-data", data, free_data);
  gtk_window_present(GTK_WINDOW(dialog));
}

void fr_message_show_error(GtkWindow *parent, const char *heading, const GError *error) {
  AdwMessageDialog *dialog = fr_message_new(parent, heading, error->message, _("_Close"));
  adw_message_dialog_set_default_response(dialog, "cancel");
  gtk_window_present(GTK_WINDOW(dialog));
}
