#include "ui/files/format-list.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static void on_toggled(GtkCheckButton *radio, GObject *list) {
  if (gtk_check_button_get_active(radio))
    g_object_set_data(list, "format", g_object_get_data(G_OBJECT(radio), "format"));
}

static GtkWidget *row_new(const FrFormat *format, FrSubject subject, GtkWidget *radio) {
  g_autoptr(GError) error = NULL;
  const bool fits = fr_format_check(format, subject, &error);
  g_autofree char *losses = fits ? fr_format_describe_losses(format, subject) : NULL;
  g_autofree char *title = g_strdup_printf("%s (.%s)", fr_format_title(format), format->extension);
  g_autofree char *subtitle = g_markup_escape_text(error    ? error->message
                                                   : losses ? losses
                                                            : _("Keeps everything."),
                                                   -1);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                "sensitive", fits, NULL);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), radio);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), radio);
  return row;
}

GtkWidget *fr_format_list_new(FrSubject subject) {
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                 GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(list, "boxed-list");
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                     "max-content-height", 520, "width-request", 440, NULL);
  gtk_widget_add_css_class(scroller, "format-list");
  GtkWidget *first = NULL;
  int n_fitting = 0;
  for (const FrFormat *const *format = fr_formats(); *format; format++) {
    if (!fr_format_suits(*format, subject))
      continue;
    GtkWidget *radio =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "group", first, "valign", GTK_ALIGN_CENTER, NULL);
    first = first ? first : radio;
    g_object_set_data(G_OBJECT(radio), "format", (void *)*format);
    g_signal_connect(radio, "toggled", G_CALLBACK(on_toggled), scroller);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(radio), *format == fr_format_native());
    GtkWidget *row = row_new(*format, subject, radio);
    gtk_list_box_insert(GTK_LIST_BOX(list), row, gtk_widget_get_sensitive(row) ? n_fitting++ : -1);
  }
  return scroller;
}

const FrFormat *fr_format_list_get_choice(GtkWidget *list) {
  return g_object_get_data(G_OBJECT(list), "format");
}
