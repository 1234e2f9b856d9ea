#include "ui/inspector/lists-tab.h"

#include "run/inspect/agent-table.h"
#include "run/inspect/lists.h"
#include "ui/inspector/narrator.h"
#include "ui/inspector/row-list.h"
#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrListsTab {
  FrTab parent_instance;

  FrLists *lists; /* NULL for an agent, whose table takes the open list's place */
  FrNarrator *narrator;
  FrRowList *open, *closed;
  GtkWidget *closed_window;
};

G_DEFINE_FINAL_TYPE(FrListsTab, fr_lists_tab, FR_TYPE_TAB)

static void forget(FrTab *tab) {
  FrListsTab *self = FR_LISTS_TAB(tab);
  if (self->lists)
    g_signal_handlers_disconnect_by_data(self->lists, self);
  g_clear_object(&self->lists);
  fr_row_list_clear(self->open);
  fr_row_list_clear(self->closed);
}

static void ask_for_rows(FrListsTab *self) {
  if (self->lists)
    fr_lists_update(self->lists, (uint32_t[FR_N_LISTS]){
                                     fr_row_list_get_first_in_view(self->open),
                                     fr_row_list_get_first_in_view(self->closed),
                                 });
}

static void refresh(FrTab *tab, FrLens *lens) {
  FrListsTab *self = FR_LISTS_TAB(tab);
  if (!fr_tab_require_trace(tab, _("Solve to see the open and closed lists at every step.")))
    return;
  const bool is_agent = lens->style.kind == FR_TRACE_WALK;
  fr_narrator_tell(self->narrator, lens);
  gtk_widget_set_visible(self->closed_window, !is_agent);
  if (is_agent) {
    fr_row_list_show(self->open, fr_agent_table_list(lens));
    return;
  }

  if (!self->lists) {
    self->lists = fr_lists_new(fr_playback_get_run(fr_tab_get_playback(tab)), lens);
    fr_listen(self, self->lists, "counted", fr_tab_refresh);
  }
  ask_for_rows(self);
  fr_row_list_show(self->open, fr_lists_get_listing(self->lists, FR_LIST_OPEN));
  fr_row_list_show(self->closed, fr_lists_get_listing(self->lists, FR_LIST_CLOSED));
}

static void on_activated(FrTab *tab, guint index, FrRowList *list) {
  g_auto(FrRow) row = fr_listing_get_row(fr_row_list_get_listing(list), index);
  if (row.node)
    fr_tab_select_node(tab, row.node);
}

static void fr_lists_tab_finalize(GObject *object) {
  g_clear_object(&FR_LISTS_TAB(object)->lists);
  G_OBJECT_CLASS(fr_lists_tab_parent_class)->finalize(object);
}

static void fr_lists_tab_class_init(FrListsTabClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = fr_lists_tab_finalize;
  FR_TAB_CLASS(klass)->forget = forget;
  FR_TAB_CLASS(klass)->refresh = refresh;

  g_type_ensure(FR_TYPE_NARRATOR);
  g_type_ensure(FR_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("inspector/lists-tab.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrListsTab, narrator);
  gtk_widget_class_bind_template_child(widget_class, FrListsTab, open);
  gtk_widget_class_bind_template_child(widget_class, FrListsTab, closed);
  gtk_widget_class_bind_template_child(widget_class, FrListsTab, closed_window);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, ask_for_rows);
}

static void fr_lists_tab_init(FrListsTab *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
