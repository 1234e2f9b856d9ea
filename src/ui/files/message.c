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

typedef struct {
  FrAnswerFunc answered;
  void *data;
  GDestroyNotify free_data;
} Question;

static void question_free(Question *question) {
  if (question->free_data)
    question->free_data(question->data);
  g_free(question);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

/* An answered dialog holds nothing, since GTK 4.8 never finalises one that closes under a pressed
 * button. It also leaves its parent, which the answer may destroy. */
static void on_response(AdwMessageDialog *dialog, const char *response) {
  g_autoptr(Question) question = g_object_steal_data(G_OBJECT(dialog), "question");
  gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
  if (question && !g_str_equal(response, "cancel"))
    question->answered(dialog, response, question->data);
}

void fr_message_ask(AdwMessageDialog *dialog, FrAnswerFunc answered, void *data,
                    GDestroyNotify free_data) {
  Question *question = g_new(Question, 1);
  *question = (Question){answered, data, free_data};
  g_object_set_data_full(G_OBJECT(dialog), "question", question, (GDestroyNotify)question_free);
  g_signal_connect(dialog, "response", G_CALLBACK(on_response), NULL);
  gtk_window_present(GTK_WINDOW(dialog));
}

void fr_message_show_error(GtkWindow *parent, const char *heading, const GError *error) {
  AdwMessageDialog *dialog = fr_message_new(parent, heading, error->message, _("_Close"));
  adw_message_dialog_set_default_response(dialog, "cancel");
  gtk_window_present(GTK_WINDOW(dialog));
}
