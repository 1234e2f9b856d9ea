#include "ui/files/scenario-list.h"

#include "run/summary.h"
#include "ui/files/binding.h"
#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrScenarioList {
  AdwBin parent_instance;

  FrMazePage *page;
  FrScenarios *scenarios;
  GFile *file; /* that the page's document came from; may be NULL */

  GtkSingleSelection *selection;
  GtkLabel *expected;
};

G_DEFINE_FINAL_TYPE(FrScenarioList, fr_scenario_list, ADW_TYPE_BIN)

static FrMazeDocument *document_of(FrScenarioList *self) {
  return fr_maze_page_get_document(self->page);
}

static void on_selected(FrScenarioList *self) {
  const guint index = gtk_single_selection_get_selected(self->selection);
  if (index == GTK_INVALID_LIST_POSITION)
    return;
  const FrScenario *query = fr_scenarios_get(self->scenarios, index);
  g_autofree char *cost = fr_format_cost(query->cost);
  g_autofree char *text = g_strdup_printf(_("Expected cost %s"), cost);
  gtk_label_set_text(self->expected, text);

  g_autoptr(GError) error = NULL;
  g_autoptr(FrMaze) maze = fr_maze_copy(fr_maze_document_get_maze(document_of(self)));
  maze->diagonals = true;
  maze->start = query->start;
  g_array_set_size(maze->goals, 0);
  fr_maze_add_goal(maze, query->goal);
  if (!fr_maze_check_endpoints(maze, &error)) {
    fr_page_notify(FR_PAGE(self->page), error->message);
    return;
  }
  fr_playback_clear(fr_page_get_playback(FR_PAGE(self->page)));
  fr_maze_document_start_from(document_of(self), g_steal_pointer(&maze));
}

static void on_row_setup(FrScenarioList *self, GtkListItem *item) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *cost = gtk_label_new(NULL);
  gtk_widget_add_css_class(cost, "dim-label");
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                            "hexpand", TRUE, "xalign", 0.0, NULL));
  gtk_box_append(GTK_BOX(row), cost);
  gtk_list_item_set_child(item, row);
}

static void on_row_bind(FrScenarioList *self, GtkListItem *item) {
  const FrScenario *query = fr_scenarios_get(self->scenarios, gtk_list_item_get_position(item));
  const FrMaze *maze = fr_maze_document_get_maze(document_of(self));
  g_autofree char *start = fr_maze_place_name(maze, query->start);
  g_autofree char *goal = fr_maze_place_name(maze, query->goal);
  g_autofree char *route = g_strdup_printf("%s → %s", start, goal);
  g_autofree char *cost = fr_format_cost(query->cost);
  GtkWidget *row = gtk_list_item_get_child(item);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), route);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), cost);
}

static void on_close_clicked(FrScenarioList *self) {
  fr_page_set_extra_settings(FR_PAGE(self->page), NULL);
}

static void on_binding_changed(FrScenarioList *self, FrBinding *binding) {
  if (fr_binding_get_origin(binding).file != self->file)
    on_close_clicked(self);
}

void fr_scenario_list_show(FrMazePage *page, FrScenarios *scenarios) {
  FrScenarioList *self = g_object_new(FR_TYPE_SCENARIO_LIST, NULL);
  FrBinding *binding = fr_binding_of(FR_PAGE(page));
  self->page = page;
  self->scenarios = scenarios;
  g_set_object(&self->file, fr_binding_get_origin(binding).file);
  fr_page_set_extra_settings(FR_PAGE(page), GTK_WIDGET(self));
  fr_listen(self, binding, "changed", on_binding_changed);

  /* The rows need only their positions. */
  g_autoptr(GtkStringList) rows = gtk_string_list_new(NULL);
  for (guint i = 0; i < scenarios->queries->len; i++)
    gtk_string_list_append(rows, "");
  gtk_single_selection_set_model(self->selection, G_LIST_MODEL(rows));
}

static void fr_scenario_list_dispose(GObject *object) {
  FrScenarioList *self = FR_SCENARIO_LIST(object);
  if (self->scenarios)
    g_signal_handlers_disconnect_by_data(self->selection, self);
  G_OBJECT_CLASS(fr_scenario_list_parent_class)->dispose(object);
  g_clear_pointer(&self->scenarios, fr_scenarios_free);
  g_clear_object(&self->file);
}

static void fr_scenario_list_class_init(FrScenarioListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = fr_scenario_list_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("files/scenario-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrScenarioList, selection);
  gtk_widget_class_bind_template_child(widget_class, FrScenarioList, expected);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_row_bind);
  gtk_widget_class_bind_template_callback(widget_class, on_close_clicked);
}

static void fr_scenario_list_init(FrScenarioList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
