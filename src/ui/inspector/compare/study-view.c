#include "ui/inspector/compare/study-view.h"

#include "render/compare/study-painter.h"
#include "run/compare/csv.h"
#include "run/compare/study-run.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

/* A puzzle's cost is its length. */
static const FrFigure figures[] = {
    FR_FIGURE_GENERATED, FR_FIGURE_EXPANDED, FR_FIGURE_BRANCHING, FR_FIGURE_PEAK_OPEN,
    FR_FIGURE_MEMORY,    FR_FIGURE_SECONDS,  FR_FIGURE_LENGTH,
};

struct _FrStudyView {
  FrComparisonView parent_instance;

  FrStudyRun *run;
  GtkDropDown *figure_choice;
};

G_DEFINE_FINAL_TYPE(FrStudyView, fr_study_view, FR_TYPE_COMPARISON_VIEW)

static FrFigure chosen_figure(FrStudyView *self) {
  return figures[gtk_drop_down_get_selected(self->figure_choice)];
}

static void show_study(FrStudyView *self) {
  const FrStudy *study = fr_study_run_get_study(self->run);
  fr_comparison_view_show(FR_COMPARISON_VIEW(self),
                          fr_scoreboard_new_for_study(study, chosen_figure(self)),
                          fr_study_run_get_fraction(self->run));
}

FrComparisonView *fr_study_view_new(const FrStudyPlan *plan) {
  FrStudyView *self = g_object_new(FR_TYPE_STUDY_VIEW, NULL);
  self->run = fr_study_run_start(plan);
  fr_listen(self, self->run, "changed", show_study);
  g_signal_connect_swapped(self->figure_choice, "notify::selected", G_CALLBACK(show_study), self);
  show_study(self);
  return FR_COMPARISON_VIEW(self);
}

static void paint(FrComparisonView *view, cairo_t *cr, double width, double height,
                  const FrTheme *theme) {
  FrStudyView *self = FR_STUDY_VIEW(view);
  fr_study_paint(cr, fr_study_run_get_study(self->run), chosen_figure(self), width, height, theme);
}

static char *to_csv(FrComparisonView *view) {
  return fr_study_to_csv(fr_study_run_get_study(FR_STUDY_VIEW(view)->run));
}

static void stop(FrComparisonView *view) {
  fr_study_run_stop(FR_STUDY_VIEW(view)->run);
}

static void fr_study_view_dispose(GObject *object) {
  FrStudyView *self = FR_STUDY_VIEW(object);
  if (self->run) {
    g_signal_handlers_disconnect_by_data(self->figure_choice, self);
    fr_study_run_stop(self->run);
  }
  g_clear_object(&self->run);
  G_OBJECT_CLASS(fr_study_view_parent_class)->dispose(object);
}

static void fr_study_view_class_init(FrStudyViewClass *klass) {
  FrComparisonViewClass *view_class = FR_COMPARISON_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = fr_study_view_dispose;
  view_class->paint = paint;
  view_class->to_csv = to_csv;
  view_class->stop = stop;
  view_class->csv_name = "study.csv";
}

static void fr_study_view_init(FrStudyView *self) {
  const char *titles[G_N_ELEMENTS(figures) + 1] = {NULL};
  for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
    titles[i] = fr_figure_title(figures[i]);
  GtkWidget *choice = gtk_drop_down_new_from_strings(titles);
  self->figure_choice = GTK_DROP_DOWN(choice);
  gtk_widget_set_tooltip_text(choice, _("The figure that is shown"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Figure"),
                                 -1);
  fr_comparison_view_set_heading(FR_COMPARISON_VIEW(self), _("Search Cost by Depth"), choice);
}
