#include "ui/inspector/compare/compare-tab.h"

#include "ui/inspector/compare/race-view.h"
#include "ui/inspector/compare/study-view.h"
#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

#define MIN_SOLVERS 2

/* For one solver on one problem, unless the preferences set a limit: the others are waiting. */
#define DEFAULT_SECONDS 10

#define MAX_STUDY_ROWS 15

struct _FrCompareTab {
  FrTab parent_instance;

  FrSolverPanel *panels[FR_RACE_MAX_SOLVERS];
  size_t n_solvers;

  GtkBox *solvers;
  GtkWidget *add_button, *remove_button, *study_group, *study_button;
  GtkAdjustment *depth, *n_boards, *seed;
};

G_DEFINE_FINAL_TYPE(FrCompareTab, fr_compare_tab, FR_TYPE_TAB)

static FrComparisonView *get_view(FrCompareTab *self) {
  return FR_COMPARISON_VIEW(fr_tab_get_cover(FR_TAB(self)));
}

static void forget(FrTab *tab) {
  FrComparisonView *view = get_view(FR_COMPARE_TAB(tab));
  if (view)
    fr_comparison_view_stop(view);
  fr_tab_set_cover(tab, NULL);
}

/* While a comparison is shown, the timeline has its race or nothing. */
static void close_view(FrTab *tab) {
  if (fr_tab_get_cover(tab))
    fr_playback_clear(fr_tab_get_playback(tab));
  forget(tab);
}

static cairo_surface_t *record_view(FrTab *tab) {
  FrComparisonView *view = get_view(FR_COMPARE_TAB(tab));
  return view ? fr_comparison_view_record(view) : NULL;
}

static void on_edited(FrCompareTab *self) {
  g_autoptr(FrProblem) problem = fr_page_dup_problem(fr_tab_get_page(FR_TAB(self)));
  for (size_t i = 0; i < self->n_solvers; i++)
    fr_solver_panel_adapt(self->panels[i], problem);
  close_view(FR_TAB(self));
}

/* All take the Ties and Order of the page's own solver.
 * False, having said why, if one of them cannot be used on the problem. */
static bool gather_solvers(FrCompareTab *self, FrProblem *problem, FrSolver *solvers) {
  FrPage *page = fr_tab_get_page(FR_TAB(self));
  const FrSearchOptions shared = fr_solver_panel_get_solver(fr_page_get_solver_panel(page)).options;
  for (size_t i = 0; i < self->n_solvers; i++) {
    solvers[i] = fr_solver_panel_get_solver(self->panels[i]);
    const FrOptionFlags options = solvers[i].algorithm->options;
    if (options & FR_OPTION_TIE_BREAK)
      solvers[i].options.tie_break = shared.tie_break;
    if (options & FR_OPTION_ORDER)
      memcpy(solvers[i].options.order, shared.order, sizeof shared.order);
    if (solvers[i].limits.seconds <= 0)
      solvers[i].limits.seconds = DEFAULT_SECONDS;
    g_autoptr(GError) error = NULL;
    if (!fr_job_check(&(FrJob){problem, solvers[i]}, &error)) {
      fr_page_notify(page, error->message);
      return false;
    }
  }
  return true;
}

static void show_view(FrCompareTab *self, FrComparisonView *view) {
  fr_listen(self, view, "closed", close_view);
  fr_tab_set_cover(FR_TAB(self), GTK_WIDGET(view));
}

static void on_race_clicked(FrCompareTab *self) {
  FrPage *page = fr_tab_get_page(FR_TAB(self));
  const FrPageClass *klass = FR_PAGE_GET_CLASS(page);
  if (klass->prepare_to_solve && !klass->prepare_to_solve(page))
    return;
  g_autoptr(FrProblem) problem = fr_page_dup_problem(page);
  FrSolver solvers[FR_RACE_MAX_SOLVERS];
  if (gather_solvers(self, problem, solvers))
    show_view(self,
              fr_race_view_new(problem, solvers, self->n_solvers, fr_page_get_playback(page)));
}

static void on_study_clicked(FrCompareTab *self) {
  FrPage *page = fr_tab_get_page(FR_TAB(self));
  g_autoptr(FrProblem) problem = fr_page_dup_problem(page);
  FrSolver solvers[FR_RACE_MAX_SOLVERS];
  if (!gather_solvers(self, problem, solvers))
    return;
  const uint32_t depth = (uint32_t)gtk_adjustment_get_value(self->depth);
  const uint32_t stride = 2 * ((depth - 1) / (2 * MAX_STUDY_ROWS) + 1);
  const FrStudyPlan plan = {
      .goal = problem->puzzle.goal,
      .solvers = solvers,
      .n_solvers = self->n_solvers,
      .first_depth = (depth - 1) % stride + 1,
      .last_depth = depth,
      .depth_step = stride,
      .n_boards = (uint32_t)gtk_adjustment_get_value(self->n_boards),
      .seed = (uint64_t)gtk_adjustment_get_value(self->seed),
  };
  forget(FR_TAB(self));
  fr_playback_clear(fr_page_get_playback(page));
  show_view(self, fr_study_view_new(&plan));
}

static void show_buttons(FrCompareTab *self) {
  gtk_widget_set_sensitive(self->add_button, self->n_solvers < FR_RACE_MAX_SOLVERS);
  gtk_widget_set_sensitive(self->remove_button, self->n_solvers > MIN_SOLVERS);
}

static void add_solver(FrCompareTab *self) {
  static const struct {
    const char *algorithm;
    FrHeuristic heuristic;
  } suggestions[][FR_RACE_MAX_SOLVERS] = {
      [FR_DOMAIN_PUZZLE] = {{"astar"},
                            {"astar", FR_HEURISTIC_LINEAR_CONFLICT},
                            {"idastar"},
                            {"greedy"}},
      [FR_DOMAIN_MAZE] = {{"astar"}, {"dijkstra"}, {"greedy"}, {"dfs"}},
  };
  FrPage *page = fr_tab_get_page(FR_TAB(self));
  const FrDomain domain = fr_page_get_domain(page);
  const size_t index = self->n_solvers++;
  FrSolverPanel *panel = self->panels[index] = fr_solver_panel_new_rival(domain);
  fr_solver_panel_choose(panel,
                         fr_algorithm_find(domain, suggestions[domain][index].algorithm, NULL),
                         suggestions[domain][index].heuristic);
  g_autoptr(FrProblem) problem = fr_page_dup_problem(page);
  fr_solver_panel_adapt(panel, problem);
  gtk_box_append(self->solvers, GTK_WIDGET(panel));
  show_buttons(self);
}

static void remove_solver(FrCompareTab *self) {
  gtk_box_remove(self->solvers, GTK_WIDGET(self->panels[--self->n_solvers]));
  show_buttons(self);
}

static void attach(FrTab *tab, FrPage *page) {
  FrCompareTab *self = FR_COMPARE_TAB(tab);
  const bool has_scrambles = fr_page_get_domain(page) == FR_DOMAIN_PUZZLE;
  gtk_widget_set_visible(self->study_group, has_scrambles);
  gtk_widget_set_visible(self->study_button, has_scrambles);
  while (self->n_solvers < MIN_SOLVERS)
    add_solver(self);
  fr_listen(self, page, "edited", on_edited);
}

static void fr_compare_tab_class_init(FrCompareTabClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  FR_TAB_CLASS(klass)->attach = attach;
  FR_TAB_CLASS(klass)->forget = forget;
  FR_TAB_CLASS(klass)->record_view = record_view;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              FR_RESOURCE("inspector/compare/compare-tab.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrCompareTab, solvers);
  gtk_widget_class_bind_template_child(widget_class, FrCompareTab, add_button);
  gtk_widget_class_bind_template_child(widget_class, FrCompareTab, remove_button);
  gtk_widget_class_bind_template_child(widget_class, FrCompareTab, study_group);
  gtk_widget_class_bind_template_child(widget_class, FrCompareTab, study_button);
  gtk_widget_class_bind_template_child(widget_class, FrCompareTab, depth);
  gtk_widget_class_bind_template_child(widget_class, FrCompareTab, n_boards);
  gtk_widget_class_bind_template_child(widget_class, FrCompareTab, seed);
  gtk_widget_class_bind_template_callback(widget_class, add_solver);
  gtk_widget_class_bind_template_callback(widget_class, remove_solver);
  gtk_widget_class_bind_template_callback(widget_class, on_race_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_study_clicked);
}

static void fr_compare_tab_init(FrCompareTab *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
