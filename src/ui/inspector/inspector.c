#include "ui/inspector/inspector.h"

#include "ui/inspector/compare/compare-tab.h"
#include "ui/inspector/lists-tab.h"
#include "ui/inspector/steps-tab.h"
#include "ui/inspector/tree-tab.h"

#include <glib/gi18n.h>

static const struct {
  const char *title;
  GType (*get_type)(void);
} kinds[] = {
    {N_("Steps"), fr_steps_tab_get_type},
    {N_("Lists"), fr_lists_tab_get_type},
    {N_("Tree"), fr_tree_tab_get_type},
    {N_("Compare"), fr_compare_tab_get_type},
};

#define N_TABS G_N_ELEMENTS(kinds)

struct _FrInspector {
  AdwBin parent_instance;

  FrPage *page;
  GtkBox *box;
  GtkToggleButton *toggles[N_TABS];
  FrTab *tabs[N_TABS]; /* each is made when it is first chosen */
  FrTab *shown;
};

G_DEFINE_FINAL_TYPE(FrInspector, fr_inspector, ADW_TYPE_BIN)

static void show_tab(FrInspector *self, size_t index) {
  if (self->shown)
    gtk_widget_set_visible(GTK_WIDGET(self->shown), FALSE);
  if (!self->tabs[index]) {
    self->tabs[index] = fr_tab_new(kinds[index].get_type(), self->page);
    gtk_widget_set_vexpand(GTK_WIDGET(self->tabs[index]), TRUE);
    gtk_box_append(self->box, GTK_WIDGET(self->tabs[index]));
  }
  self->shown = self->tabs[index];
  gtk_widget_set_visible(GTK_WIDGET(self->shown), TRUE);
}

static void on_toggled(FrInspector *self, GtkToggleButton *toggle) {
  for (size_t i = 0; i < N_TABS; i++)
    if (self->toggles[i] == toggle && gtk_toggle_button_get_active(toggle))
      show_tab(self, i);
}

void fr_inspector_set_page(FrInspector *self, FrPage *page) {
  self->page = page;
  gtk_toggle_button_set_active(self->toggles[0], TRUE);
}

cairo_surface_t *fr_inspector_record_view(FrInspector *self) {
  FrTab *tab = gtk_widget_get_mapped(GTK_WIDGET(self->shown)) ? self->shown : NULL;
  for (size_t i = 0; i < N_TABS; i++)
    if (self->tabs[i] && fr_tab_get_cover(self->tabs[i]))
      tab = self->tabs[i];
  return tab && FR_TAB_GET_CLASS(tab)->record_view ? FR_TAB_GET_CLASS(tab)->record_view(tab) : NULL;
}

static void fr_inspector_class_init(FrInspectorClass *klass) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "inspector");
}

static void fr_inspector_init(FrInspector *self) {
  GtkWidget *switcher = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(switcher, "segmented");
  gtk_widget_add_css_class(switcher, "tabs");
  for (size_t i = 0; i < N_TABS; i++) {
    self->toggles[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(kinds[i].title), "hexpand",
                                    TRUE, "group", i > 0 ? self->toggles[0] : NULL, NULL);
    g_signal_connect_swapped(self->toggles[i], "toggled", G_CALLBACK(on_toggled), self);
    gtk_box_append(GTK_BOX(switcher), GTK_WIDGET(self->toggles[i]));
  }
  self->box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(self->box, switcher);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->box));
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}
