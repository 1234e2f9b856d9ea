#include "ui/inspector/tree-tab.h"

#include "render/tree/tree-painter.h"
#include "ui/inspector/narrator.h"
#include "ui/inspector/tree-canvas.h"
#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

#define TWIGS_IN_PANE 100
#define TWIGS_ENLARGED 240

struct _FrTreeTab {
  FrTab parent_instance;

  FrNarrator *narrator;
  AdwBin *dock;
  GtkWidget *view; /* owned: it is in the dock, or is the cover */
  GtkWidget *elsewhere;
  FrTreeCanvas *canvas;
  GtkDrawingArea *legend;
  GtkButton *enlarge_button;
};

G_DEFINE_FINAL_TYPE(FrTreeTab, fr_tree_tab, FR_TYPE_TAB)

static void set_enlarged(FrTreeTab *self, bool enlarged) {
  if (enlarged) {
    adw_bin_set_child(self->dock, self->elsewhere);
    fr_tab_set_cover(FR_TAB(self), self->view);
  } else if (adw_bin_get_child(self->dock) != self->view) {
    fr_tab_set_cover(FR_TAB(self), NULL);
    adw_bin_set_child(self->dock, self->view);
  } else {
    return;
  }
  gtk_button_set_icon_name(self->enlarge_button,
                           enlarged ? "view-restore-symbolic" : "view-fullscreen-symbolic");
  const char *name = enlarged ? _("Put the Tree Back") : _("Enlarge the Tree");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->enlarge_button), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->enlarge_button),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  fr_tree_canvas_clear(self->canvas);
}

static void forget(FrTab *tab) {
  fr_tree_canvas_clear(FR_TREE_TAB(tab)->canvas);
}

static void refresh(FrTab *tab, FrLens *lens) {
  FrTreeTab *self = FR_TREE_TAB(tab);
  const bool has_trace = fr_tab_require_trace(tab, _("Solve to watch the search tree grow."));
  if (has_trace && lens->style.kind != FR_TRACE_WALK) {
    fr_narrator_tell(self->narrator, lens);
    fr_tree_canvas_show(self->canvas, lens, fr_tab_get_cover(tab) ? TWIGS_ENLARGED : TWIGS_IN_PANE);
    return;
  }
  if (has_trace)
    fr_tab_set_notice(tab, _("No Tree"),
                      _("An agent walks the maze itself. Lists shows the tables that it keeps."));

  /* A run that has only just started has yet to record its root. */
  if (has_trace || !lens->moment.job || lens->moment.result)
    set_enlarged(self, false);
}

static cairo_surface_t *record_view(FrTab *tab) {
  return fr_tree_canvas_record(FR_TREE_TAB(tab)->canvas);
}

static void on_enlarge_clicked(FrTreeTab *self) {
  set_enlarged(self, !fr_tab_get_cover(FR_TAB(self)));
  fr_tab_refresh(FR_TAB(self));
}

static void on_zoom_clicked(FrTreeTab *self, GtkWidget *button) {
  gtk_widget_activate_action(GTK_WIDGET(self->canvas), gtk_widget_get_name(button), NULL);
}

static void draw_legend(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  fr_tree_paint_legend(cr, width, fr_settings_get_theme());
}

static void fr_tree_tab_dispose(GObject *object) {
  gtk_widget_dispose_template(GTK_WIDGET(object), FR_TYPE_TREE_TAB);
  G_OBJECT_CLASS(fr_tree_tab_parent_class)->dispose(object);
}

static void fr_tree_tab_class_init(FrTreeTabClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = fr_tree_tab_dispose;
  FR_TAB_CLASS(klass)->forget = forget;
  FR_TAB_CLASS(klass)->refresh = refresh;
  FR_TAB_CLASS(klass)->record_view = record_view;

  g_type_ensure(FR_TYPE_NARRATOR);
  g_type_ensure(FR_TYPE_TREE_CANVAS);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("inspector/tree-tab.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrTreeTab, narrator);
  gtk_widget_class_bind_template_child(widget_class, FrTreeTab, dock);
  gtk_widget_class_bind_template_child(widget_class, FrTreeTab, view);
  gtk_widget_class_bind_template_child(widget_class, FrTreeTab, elsewhere);
  gtk_widget_class_bind_template_child(widget_class, FrTreeTab, canvas);
  gtk_widget_class_bind_template_child(widget_class, FrTreeTab, legend);
  gtk_widget_class_bind_template_child(widget_class, FrTreeTab, enlarge_button);
  gtk_widget_class_bind_template_callback(widget_class, fr_tab_select_node);
  gtk_widget_class_bind_template_callback(widget_class, on_enlarge_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_zoom_clicked);
}

static void fr_tree_tab_init(FrTreeTab *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_content_height(self->legend, FR_TREE_LEGEND_HEIGHT);
  gtk_drawing_area_set_draw_func(self->legend, draw_legend, NULL, NULL);
  fr_redraw_with_theme(GTK_WIDGET(self->legend));
  set_enlarged(self, false);
}
