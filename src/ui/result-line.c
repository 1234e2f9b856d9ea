#include "ui/result-line.h"

#include "run/summary.h"
#include "ui/settings.h"

#include <glib/gi18n.h>

struct _FrResultLine {
  AdwBin parent_instance;
  GtkLabel *headline;
  GtkInscription *detail;
  GtkBox *offers;
};

G_DEFINE_FINAL_TYPE(FrResultLine, fr_result_line, ADW_TYPE_BIN)

void fr_result_line_show_text(FrResultLine *self, const char *headline, const char *detail) {
  if (g_strcmp0(gtk_label_get_text(self->headline), headline) != 0)
    gtk_label_set_text(self->headline, headline);
  gtk_inscription_set_text(self->detail, detail);
}

static void show_progress(FrResultLine *self, FrRun *run) {
  const FrJob *job = fr_run_get_job(run);
  const FrTraceProgress progress = fr_trace_get_progress(job->trace);
  g_autoptr(FrPath) best = fr_trace_dup_solution(job->trace);
  g_autofree char *headline = fr_summary_progress(job, progress, best);
  g_autofree char *detail =
      progress.tables_built >= 0
          ? g_strdup_printf(_("Building pattern databases: %.0f%%"), 100 * progress.tables_built)
          : fr_summary_work(job, MAX(progress.expanded, fr_trace_count_exact_steps(job->trace)),
                            fr_run_get_seconds(run));
  fr_result_line_show_text(self, headline, detail);
}

void fr_result_line_show_run(FrResultLine *self, FrRun *run) {
  const FrJob *job = fr_run_get_job(run);
  const FrResult *result = fr_run_get_result(run);
  if (!result) {
    show_progress(self, run);
    return;
  }
  g_autofree char *headline = fr_summary_headline(job, result);
  g_autofree char *reason = fr_summary_reason(job, result);
  g_autofree char *work = fr_summary_work(job, result->expanded, result->seconds);
  g_autofree char *detail = reason ? g_strjoin("\n", reason, work, NULL) : g_strdup(work);
  fr_result_line_show_text(self, headline, detail);
}

void fr_result_line_add_offer(FrResultLine *self, const char *label, const char *action) {
  GtkWidget *button = gtk_button_new_with_label(label);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  g_object_bind_property(button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append(self->offers, button);
}

static gboolean on_query_tooltip(GtkInscription *detail, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  const char *text = gtk_inscription_get_text(detail);
  gtk_tooltip_set_text(tooltip, text);
  return text && *text;
}

static void fr_result_line_class_init(FrResultLineClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("result-line.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrResultLine, headline);
  gtk_widget_class_bind_template_child(widget_class, FrResultLine, detail);
  gtk_widget_class_bind_template_child(widget_class, FrResultLine, offers);
  gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
}

static void fr_result_line_init(FrResultLine *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
