#include "ui/solver-panel.h"

#include "ui/settings.h"
#include "ui/widgets/choice-row.h"

#include <glib/gi18n.h>

/* Of the four straight directions. */
#define N_ORDERS 24

struct _FrSolverPanel {
  AdwPreferencesGroup parent_instance;

  FrDomain domain;
  bool is_rival;
  FrHeuristic heuristic; /* the default, which follows the problem, until the user picks one */

  FrChoiceRow *algorithm_row;
  GtkLabel *explanation;

  /* Made once an algorithm with options is chosen, which keeps them out of the launch. */
  FrChoiceRow *heuristic_row, *tie_break_row, *order_row;
  GtkWidget *weight_row, *width_row;
  GtkAdjustment *weight, *width;
};

G_DEFINE_FINAL_TYPE(FrSolverPanel, fr_solver_panel, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static const FrAlgorithm *chosen_algorithm(FrSolverPanel *self) {
  return fr_algorithm_nth(self->domain, fr_choice_row_get_index(self->algorithm_row));
}

static const char *settings_key(const FrSolverPanel *self) {
  return self->domain == FR_DOMAIN_PUZZLE ? "puzzle-algorithm" : "maze-algorithm";
}

/* The index-th permutation, counting from the default order. */
static void unrank_order(guint index, FrDirection order[FR_N_STRAIGHT_DIRECTIONS]) {
  for (guint i = FR_N_STRAIGHT_DIRECTIONS, base = 1; i-- > 0; index /= base++) {
    order[i] = index % base;
    for (guint later = i + 1; later < FR_N_STRAIGHT_DIRECTIONS; later++)
      order[later] += order[later] >= order[i];
  }
}

static void on_option_changed(FrSolverPanel *self) {
  g_signal_emit(self, changed_signal, 0);
}

static void on_heuristic_chosen(FrSolverPanel *self) {
  self->heuristic =
      fr_heuristic_nth(self->domain, fr_choice_row_get_index(self->heuristic_row))->heuristic;
  on_option_changed(self);
}

static void list_choices(FrSolverPanel *self) {
  const FrHeuristicEntry *heuristic = NULL;
  for (size_t i = 0; (heuristic = fr_heuristic_nth(self->domain, i)); i++)
    fr_choice_row_append(self->heuristic_row, _(heuristic->title), _(heuristic->explanation));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->order_row),
                              self->domain == FR_DOMAIN_PUZZLE
                                  ? _("The order in which the blank’s moves are tried")
                                  : _("The order in which moves are tried"));

  /* In the order of FrTieBreak. */
  fr_choice_row_append(self->tie_break_row, _("Deepest"),
                       _("Of equal f, the highest g; then the one added last."));
  fr_choice_row_append(self->tie_break_row, _("Newest"), _("Of equal f, the one added last."));
  fr_choice_row_append(self->tie_break_row, _("Oldest"), _("Of equal f, the one added first."));

  static const char *const arrows[] = {"↑", "↓", "→", "←"};
  for (guint i = 0; i < N_ORDERS; i++) {
    FrDirection order[FR_N_STRAIGHT_DIRECTIONS];
    unrank_order(i, order);
    g_autofree char *title = g_strjoin(" ", arrows[order[0]], arrows[order[1]], arrows[order[2]],
                                       arrows[order[3]], NULL);
    fr_choice_row_append(self->order_row, title, NULL);
  }
}

static void *add_row(FrSolverPanel *self, GtkBuilder *builder, const char *name) {
  GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, name));
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), row);
  return row;
}

static void add_option_rows(FrSolverPanel *self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  GtkBuilderScope *scope = gtk_builder_get_scope(builder);
  gtk_builder_cscope_add_callback(scope, on_heuristic_chosen);
  gtk_builder_cscope_add_callback(scope, on_option_changed);
  gtk_builder_set_current_object(builder, G_OBJECT(self));
  g_autoptr(GError) error = NULL;
  gtk_builder_add_from_resource(builder, FR_RESOURCE("solver-options.ui"), &error);
  g_assert_no_error(error);
  self->heuristic_row = add_row(self, builder, "heuristic_row");
  self->weight_row = add_row(self, builder, "weight_row");
  self->width_row = add_row(self, builder, "width_row");
  self->tie_break_row = add_row(self, builder, "tie_break_row");
  self->order_row = add_row(self, builder, "order_row");
  self->weight = GTK_ADJUSTMENT(gtk_builder_get_object(builder, "weight"));
  self->width = GTK_ADJUSTMENT(gtk_builder_get_object(builder, "width"));
  list_choices(self);
}

static void show_options(FrSolverPanel *self) {
  const FrAlgorithm *algorithm = chosen_algorithm(self);
  const FrOptionFlags hidden = self->is_rival ? FR_OPTION_TIE_BREAK | FR_OPTION_ORDER : 0;
  const FrOptionFlags options = algorithm->options & ~hidden;
  gtk_label_set_text(self->explanation, _(algorithm->explanation));
  if (!self->heuristic_row && algorithm->options == 0)
    return;
  if (!self->heuristic_row)
    add_option_rows(self);
  gtk_widget_set_visible(GTK_WIDGET(self->heuristic_row), (options & FR_OPTION_HEURISTIC) != 0);
  gtk_widget_set_visible(self->weight_row, (options & FR_OPTION_WEIGHT) != 0);
  gtk_widget_set_visible(self->width_row, (options & FR_OPTION_WIDTH) != 0);
  gtk_widget_set_visible(GTK_WIDGET(self->tie_break_row), (options & FR_OPTION_TIE_BREAK) != 0);
  gtk_widget_set_visible(GTK_WIDGET(self->order_row), (options & FR_OPTION_ORDER) != 0);
}

static void on_algorithm_chosen(FrSolverPanel *self) {
  if (!self->is_rival)
    g_settings_set_string(fr_settings_get(), settings_key(self), chosen_algorithm(self)->name);
  show_options(self);
  on_option_changed(self);
}

static void show_algorithm(FrSolverPanel *self, const FrAlgorithm *algorithm) {
  for (guint i = 0; fr_algorithm_nth(self->domain, i); i++)
    if (fr_algorithm_nth(self->domain, i) == algorithm)
      fr_choice_row_set_index(self->algorithm_row, i);
}

void fr_solver_panel_choose(FrSolverPanel *self, const FrAlgorithm *algorithm,
                            FrHeuristic heuristic) {
  self->heuristic = heuristic;
  show_algorithm(self, algorithm);
  on_algorithm_chosen(self);
}

void fr_solver_panel_set_domain(FrSolverPanel *self, FrDomain domain) {
  self->domain = domain;
  const FrAlgorithm *algorithm = NULL;
  for (size_t i = 0; (algorithm = fr_algorithm_nth(domain, i)); i++)
    fr_choice_row_append(self->algorithm_row, _(algorithm->title), _(algorithm->explanation));

  g_autofree char *name = g_settings_get_string(fr_settings_get(), settings_key(self));
  show_algorithm(self, fr_algorithm_find(domain, name, NULL));
  show_options(self);
}

FrSolverPanel *fr_solver_panel_new_rival(FrDomain domain) {
  FrSolverPanel *self = g_object_new(FR_TYPE_SOLVER_PANEL, "title", "", NULL);
  self->is_rival = true;
  gtk_widget_set_visible(GTK_WIDGET(self->explanation), FALSE);
  fr_solver_panel_set_domain(self, domain);
  return self;
}

void fr_solver_panel_adapt(FrSolverPanel *self, const FrProblem *problem) {
  const FrAlgorithm *algorithm = NULL;
  for (guint i = 0; (algorithm = fr_algorithm_nth(self->domain, i)); i++)
    fr_choice_row_set_obstacle(self->algorithm_row, i,
                               fr_algorithm_find_obstacle(algorithm, problem));

  const FrHeuristicEntry *entry = NULL;
  for (guint i = 0; self->heuristic_row && (entry = fr_heuristic_nth(self->domain, i)); i++) {
    fr_choice_row_set_obstacle(self->heuristic_row, i,
                               fr_heuristic_find_obstacle(entry->heuristic, problem));
    if (entry == fr_heuristic_resolve(self->heuristic, problem))
      fr_choice_row_set_index(self->heuristic_row, i);
  }
}

FrSolver fr_solver_panel_get_solver(FrSolverPanel *self) {
  FrSolver solver = {chosen_algorithm(self), FR_SEARCH_OPTIONS_DEFAULT, fr_settings_get_limits()};
  const FrOptionFlags options = solver.algorithm->options;
  if (options & FR_OPTION_HEURISTIC)
    solver.options.heuristic = self->heuristic;
  if (options & FR_OPTION_WEIGHT)
    solver.options.weight = gtk_adjustment_get_value(self->weight);
  if (options & FR_OPTION_WIDTH)
    solver.options.width = (uint32_t)gtk_adjustment_get_value(self->width);
  if (options & FR_OPTION_TIE_BREAK)
    solver.options.tie_break = fr_choice_row_get_index(self->tie_break_row);
  if (options & FR_OPTION_ORDER)
    unrank_order(fr_choice_row_get_index(self->order_row), solver.options.order);
  return solver;
}

static void fr_solver_panel_class_init(FrSolverPanelClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  changed_signal = g_signal_new("changed", FR_TYPE_SOLVER_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  g_type_ensure(FR_TYPE_CHOICE_ROW);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("solver-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrSolverPanel, algorithm_row);
  gtk_widget_class_bind_template_child(widget_class, FrSolverPanel, explanation);
  gtk_widget_class_bind_template_callback(widget_class, on_algorithm_chosen);
}

static void fr_solver_panel_init(FrSolverPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
