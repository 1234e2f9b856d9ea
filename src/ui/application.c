#include "ui/application.h"

#include "config.h"
#include "ui/app/preferences.h"
#include "ui/settings.h"
#include "ui/window.h"

#include <glib/gi18n.h>

struct _FrApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(FrApplication, fr_application, ADW_TYPE_APPLICATION)

static void show_about(GSimpleAction *action, GVariant *parameter, void *data) {
  adw_show_about_window(gtk_application_get_active_window(data), "application-name", "Frontier",
                        "application-icon", FR_APP_ID, "version", FR_VERSION, "comments",
                        _("Solve sliding puzzles and mazes, and watch the search."), "license-type",
                        GTK_LICENSE_MIT_X11, "translator-credits", _("translator-credits"), NULL);
}

static void show_preferences(GSimpleAction *action, GVariant *parameter, void *data) {
  fr_preferences_show(gtk_application_get_active_window(data));
}

/* Not GtkApplication's help overlay, which is built at every launch. */
static void show_shortcuts(GSimpleAction *action, GVariant *parameter, void *data) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(FR_RESOURCE("app/shortcuts.ui"));
  GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
  gtk_window_set_transient_for(shortcuts, gtk_application_get_active_window(data));
  gtk_window_present(shortcuts);
}

/* Closing, rather than quitting, lets the window ask about unsaved work. */
static void quit(GSimpleAction *action, GVariant *parameter, void *data) {
  GtkWindow *window = gtk_application_get_active_window(data);
  if (window)
    gtk_window_close(window);
}

static void load_icon_theme(GTask *task, void *theme, void *data, GCancellable *cancellable) {
  g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, FR_APP_ID));
}

/* Starting up adds our icons to the theme, which must then be read again. That can go on while the
 * window is built. */
static void preload_icons(void) {
  g_autoptr(GTask) task =
      g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);
  g_task_run_in_thread(task, load_icon_theme);
}

static void fr_application_startup(GApplication *application) {
  static const GActionEntry actions[] = {{"about", show_about},
                                         {"preferences", show_preferences},
                                         {"shortcuts", show_shortcuts},
                                         {"quit", quit}};
  static const char *const accelerators[][3] = {{"app.preferences", "<Control>comma"},
                                                {"app.shortcuts", "<Control>question"},
                                                {"app.quit", "<Control>q"},
                                                {"win.print", "<Control>p"}};
  G_APPLICATION_CLASS(fr_application_parent_class)->startup(application);
  preload_icons();
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), accelerators[i][0],
                                          &accelerators[i][1]);
  gtk_window_set_default_icon_name(FR_APP_ID);
}

static void fr_application_activate(GApplication *application) {
  GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));
  gtk_window_present(window ? window : GTK_WINDOW(fr_window_new(GTK_APPLICATION(application))));
}

static void fr_application_open(GApplication *application, GFile **files, int n_files,
                                const char *hint) {
  fr_application_activate(application);
  GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));
  for (int i = 0; i < n_files; i++) {
    g_autofree char *name = g_file_get_uri(files[i]);
    g_action_group_activate_action(G_ACTION_GROUP(window), "open-file", g_variant_new_string(name));
  }
}

static void fr_application_class_init(FrApplicationClass *klass) {
  G_APPLICATION_CLASS(klass)->startup = fr_application_startup;
  G_APPLICATION_CLASS(klass)->activate = fr_application_activate;
  G_APPLICATION_CLASS(klass)->open = fr_application_open;
}

static void fr_application_init(FrApplication *self) {
  g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE]"));
}

FrApplication *fr_application_new(void) {
  g_set_application_name("Frontier");
  return g_object_new(FR_TYPE_APPLICATION, "application-id", FR_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}
