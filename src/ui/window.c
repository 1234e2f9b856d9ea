#include "ui/window.h"

#include "ui/app/examples.h"
#include "ui/app/exports.h"
#include "ui/app/printing.h"
#include "ui/files/files.h"
#include "ui/maze/maze-page.h"
#include "ui/puzzle/puzzle-page.h"
#include "ui/settings.h"
#include "ui/widgets/menus.h"
#include "ui/wiring.h"

/* Below this, the two side panes would crowd the canvas, so they take turns. */
#define WIDTH_FOR_BOTH_PANES 1020

enum {
  N_DOMAINS = 2
};

struct _FrWindow {
  AdwApplicationWindow parent_instance;

  FrPage *pages[N_DOMAINS];
  FrDomain domain;
  bool narrow;
  guint fold_source;

  GtkStack *stack;
  AdwSplitButton *open_button;
  GtkLabel *name_label;
  GMenu *examples_menu;
  GtkToggleButton *settings_toggle, *inspector_toggle;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
};

G_DEFINE_FINAL_TYPE(FrWindow, fr_window, ADW_TYPE_APPLICATION_WINDOW)

static const char *const page_names[N_DOMAINS] = {"puzzle", "maze"};
static guint page_added_signal;

static void enable_actions(FrWindow *self) {
  static const char *const pairs[][2] = {
      {"undo", "can-undo"}, {"redo", "can-redo"}, {"stop", "solving"}};
  for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
    gboolean enabled = FALSE;
    g_object_get(fr_window_get_page(self), pairs[i][1], &enabled, NULL);
    fr_enable_action(self, pairs[i][0], enabled);
  }
}

static void add_page(FrWindow *self, FrDomain domain) {
  FrPage *page = self->pages[domain] =
      g_object_new(domain == FR_DOMAIN_PUZZLE ? FR_TYPE_PUZZLE_PAGE : FR_TYPE_MAZE_PAGE, NULL);
  gtk_stack_add_child(self->stack, GTK_WIDGET(page));
  g_object_bind_property(self->settings_toggle, "active", page, "show-settings",
                         G_BINDING_SYNC_CREATE);
  g_object_bind_property(self->inspector_toggle, "active", page, "show-inspector",
                         G_BINDING_SYNC_CREATE);
  fr_listen(self, page, "notify::can-undo", enable_actions);
  fr_listen(self, page, "notify::solving", enable_actions);
  g_signal_emit(self, page_added_signal, 0, page);
}

FrPage *fr_window_get_page(FrWindow *self) {
  return self->pages[self->domain];
}

FrPage *fr_window_peek_page(FrWindow *self, FrDomain domain) {
  return self->pages[domain];
}

FrPage *fr_window_show_page(FrWindow *self, FrDomain domain) {
  self->domain = domain;
  if (!self->pages[domain])
    add_page(self, domain);
  gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->pages[domain]));
  g_simple_action_set_state(fr_find_action(self, "page"), g_variant_new_string(page_names[domain]));
  g_settings_set_string(fr_settings_get(), "page", page_names[domain]);
  enable_actions(self);
  return self->pages[domain];
}

static void page_action(GSimpleAction *action, GVariant *name, void *data) {
  const bool maze = g_str_equal(g_variant_get_string(name, NULL), page_names[FR_DOMAIN_MAZE]);
  gtk_widget_grab_focus(
      GTK_WIDGET(fr_window_show_page(data, maze ? FR_DOMAIN_MAZE : FR_DOMAIN_PUZZLE)));
}

static void solve_action(GSimpleAction *action, GVariant *parameter, void *data) {
  fr_page_solve(fr_window_get_page(data));
}

static void stop_action(GSimpleAction *action, GVariant *parameter, void *data) {
  fr_page_stop(fr_window_get_page(data));
}

static void undo_action(GSimpleAction *action, GVariant *parameter, void *data) {
  FrPage *page = fr_window_get_page(data);
  FR_PAGE_GET_CLASS(page)->undo(page);
}

static void redo_action(GSimpleAction *action, GVariant *parameter, void *data) {
  FrPage *page = fr_window_get_page(data);
  FR_PAGE_GET_CLASS(page)->redo(page);
}

static void copy_action(GSimpleAction *action, GVariant *parameter, void *data) {
  FrPage *page = fr_window_get_page(data);
  FR_PAGE_GET_CLASS(page)->copy(page);
}

/* The timeline's keys come before any button's, but not before typing or an open menu. */
static gboolean on_key_pressed(FrWindow *self, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (focus && (GTK_IS_EDITABLE(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) ||
                gtk_widget_has_css_class(focus, "typing")))
    return GDK_EVENT_PROPAGATE;
  return fr_page_handle_timeline_key(fr_window_get_page(self), key, modifiers);
}

static void on_pane_toggled(FrWindow *self, GtkToggleButton *toggle) {
  if (self->narrow && gtk_toggle_button_get_active(toggle))
    gtk_toggle_button_set_active(
        toggle == self->settings_toggle ? self->inspector_toggle : self->settings_toggle, FALSE);
}

static void fold_panes(void *data) {
  FrWindow *self = data;
  self->fold_source = 0;
  gtk_toggle_button_set_active(self->inspector_toggle, !self->narrow);
  gtk_toggle_button_set_active(self->settings_toggle, TRUE);
}

static void fr_window_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  FrWindow *self = FR_WINDOW(widget);
  GTK_WIDGET_CLASS(fr_window_parent_class)->size_allocate(widget, width, height, baseline);
  if (self->narrow == (width < WIDTH_FOR_BOTH_PANES))
    return;
  self->narrow = !self->narrow;
  /* Widgets may not be shown or hidden in the middle of a layout. */
  if (!self->fold_source)
    self->fold_source = g_idle_add_once(fold_panes, self);
}

static void fr_window_dispose(GObject *object) {
  FrWindow *self = FR_WINDOW(object);
  g_clear_handle_id(&self->fold_source, g_source_remove);
  for (FrDomain domain = FR_DOMAIN_PUZZLE; domain <= FR_DOMAIN_MAZE; domain++)
    if (self->pages[domain]) {
      g_signal_handlers_disconnect_by_data(self->pages[domain], self);
      self->pages[domain] = NULL;
    }
  G_OBJECT_CLASS(fr_window_parent_class)->dispose(object);
}

static void fr_window_class_init(FrWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = fr_window_dispose;
  widget_class->size_allocate = fr_window_size_allocate;
  page_added_signal = g_signal_new("page-added", FR_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, FR_TYPE_PAGE);

  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, FrWindow, open_button);
  gtk_widget_class_bind_template_child(widget_class, FrWindow, name_label);
  gtk_widget_class_bind_template_child(widget_class, FrWindow, examples_menu);
  gtk_widget_class_bind_template_child(widget_class, FrWindow, settings_toggle);
  gtk_widget_class_bind_template_child(widget_class, FrWindow, inspector_toggle);
  gtk_widget_class_bind_template_child(widget_class, FrWindow, menu_button);
  gtk_widget_class_bind_template_child(widget_class, FrWindow, main_menu);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_pane_toggled);
}

/* libadwaita 1.2 has no media queries, and later ones warn of a style-hc.css. */
static void follow_contrast(FrWindow *self) {
  if (fr_settings_get_theme()->high_contrast)
    gtk_widget_add_css_class(GTK_WIDGET(self), "high-contrast");
  else
    gtk_widget_remove_css_class(GTK_WIDGET(self), "high-contrast");
}

static void add_pane_action(FrWindow *self, const char *name, GtkToggleButton *toggle) {
  g_autoptr(GPropertyAction) action = g_property_action_new(name, toggle, "active");
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void fr_window_init(FrWindow *self) {
  static const GActionEntry actions[] = {
      {"page", NULL, "s", "''", page_action},
      {"solve", solve_action},
      {"stop", stop_action},
      {"undo", undo_action},
      {"redo", redo_action},
      {"copy", copy_action},
  };
  gtk_widget_init_template(GTK_WIDGET(self));
  fr_menu_button_set_model(self->menu_button, self->main_menu);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  add_pane_action(self, "show-settings", self->settings_toggle);
  add_pane_action(self, "show-inspector", self->inspector_toggle);
  fr_examples_attach(self, self->examples_menu);
  fr_exports_attach(self);
  fr_printing_attach(self);
  fr_listen(self, adw_style_manager_get_default(), "notify::high-contrast", follow_contrast);
  follow_contrast(self);

  GSettings *settings = fr_settings_get();
  g_settings_bind(settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
}

FrWindow *fr_window_new(GtkApplication *application) {
  FrWindow *self = g_object_new(FR_TYPE_WINDOW, "application", application, NULL);
  g_autoptr(GVariant) page = g_settings_get_value(fr_settings_get(), "page");
  page_action(NULL, page, self);
  fr_files_attach(self, self->open_button, self->name_label);
  return self;
}
