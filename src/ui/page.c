#include "ui/page.h"

#include "ui/inspector/inspector.h"
#include "ui/result-line.h"
#include "ui/settings.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/panes.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

typedef struct {
  FrPlayback *playback;
  FrDocumentState state;
  bool solving;
  char *headline, *detail;

  GtkWidget *settings_pane, *inspector_pane, *centre;
  AdwBin *extra_settings, *settings, *content, *cover;
  AdwToastOverlay *toasts;
  AdwToast *toast; /* weak */
  FrSolverPanel *solver_panel;
  GtkButton *solve_button;
  FrResultLine *result_line;
  FrInspector *inspector;
  FrTimeline *timeline;
  FrCanvas *canvas;
} FrPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FrPage, fr_page, ADW_TYPE_BIN)

typedef enum {
  PROP_SETTINGS = 1,
  PROP_CONTENT,
  PROP_SHOW_SETTINGS,
  PROP_SHOW_INSPECTOR,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_SOLVING,
  N_PROPS,
} Property;

static GParamSpec *properties[N_PROPS];
static guint edited_signal;

static FrPagePrivate *private_of(FrPage *self) {
  return fr_page_get_instance_private(self);
}

static void show_status(FrPage *self) {
  const FrPagePrivate *priv = private_of(self);
  FrRun *run = fr_playback_get_run(priv->playback);
  if (run)
    fr_result_line_show_run(priv->result_line, run);
  else
    fr_result_line_show_text(priv->result_line, priv->headline ? priv->headline : "", priv->detail);
}

static void show_solve_button(FrPage *self) {
  const FrPagePrivate *priv = private_of(self);
  GtkWidget *button = GTK_WIDGET(priv->solve_button);
  gtk_button_set_label(priv->solve_button, priv->solving ? _("Stop") : _("Solve"));
  gtk_widget_set_tooltip_text(button, priv->solving ? _("Stop the search (Escape)")
                                                    : _("Find a solution (Ctrl+Enter)"));
  gtk_widget_remove_css_class(button, priv->solving ? "suggested-action" : "destructive-action");
  gtk_widget_add_css_class(button, priv->solving ? "destructive-action" : "suggested-action");
}

static void on_playback_replaced(FrPage *self) {
  FrPagePrivate *priv = private_of(self);
  FrRun *run = fr_playback_get_run(priv->playback);
  priv->solving = run && !fr_run_get_result(run);
  show_solve_button(self);
  show_status(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SOLVING]);
}

static void on_playback_changed(FrPage *self) {
  if (private_of(self)->solving)
    show_status(self);
}

static void adapt_solver_panel(FrPage *self) {
  g_autoptr(FrProblem) problem = fr_page_dup_problem(self);
  fr_solver_panel_adapt(private_of(self)->solver_panel, problem);
}

/* A result must not stand under the name of another algorithm. */
static void on_solver_changed(FrPage *self) {
  FrPlayback *playback = fr_page_get_playback(self);
  if (fr_playback_get_run(playback))
    fr_playback_clear(playback);
  adapt_solver_panel(self);
}

static void on_solve_clicked(FrPage *self) {
  if (private_of(self)->solving)
    fr_page_stop(self);
  else
    fr_page_solve(self);
}

static void dismiss_toast(FrPage *self) {
  if (private_of(self)->toast)
    adw_toast_dismiss(private_of(self)->toast);
}

void fr_page_solve(FrPage *self) {
  const FrPageClass *klass = FR_PAGE_GET_CLASS(self);
  if (klass->prepare_to_solve && !klass->prepare_to_solve(self))
    return;
  g_autoptr(FrProblem) problem = fr_page_dup_problem(self);
  const FrJob job = {problem, fr_solver_panel_get_solver(private_of(self)->solver_panel)};
  g_autoptr(GError) error = NULL;
  if (!fr_job_check(&job, &error)) {
    fr_page_notify(self, error->message);
    return;
  }
  dismiss_toast(self);
  g_autoptr(FrRun) run = fr_run_start(&job, fr_trace_cap_for(job.solver.limits));
  fr_playback_show_run(fr_page_get_playback(self), run);
}

void fr_page_stop(FrPage *self) {
  FrRun *run = fr_playback_get_run(fr_page_get_playback(self));
  if (run)
    fr_run_stop(run);
}

void fr_page_document_changed(FrPage *self, FrDocumentState state) {
  private_of(self)->state = state;
  adapt_solver_panel(self);
  for (Property id = PROP_CAN_UNDO; id <= PROP_CAN_REDO; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
  g_signal_emit(self, edited_signal, 0);
}

void fr_page_set_canvas(FrPage *self, FrCanvas *canvas) {
  private_of(self)->canvas = canvas;
  fr_canvas_take_keys_from_window(canvas);
}

static gboolean fr_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(private_of(FR_PAGE(widget))->canvas));
}

void fr_page_set_status(FrPage *self, const char *headline, const char *detail) {
  FrPagePrivate *priv = private_of(self);
  g_autofree char *old_headline = priv->headline;
  g_autofree char *old_detail = priv->detail;
  priv->headline = g_strdup(headline);
  priv->detail = g_strdup(detail);
  show_status(self);
}

void fr_page_add_offer(FrPage *self, const char *label, const char *action) {
  fr_result_line_add_offer(private_of(self)->result_line, label, action);
}

void fr_page_set_cover(FrPage *self, GtkWidget *cover) {
  const FrPagePrivate *priv = private_of(self);
  if (cover)
    dismiss_toast(self);
  adw_bin_set_child(priv->cover, cover);
  gtk_widget_set_visible(GTK_WIDGET(priv->cover), cover != NULL);
  gtk_widget_set_visible(priv->centre, cover == NULL);
}

void fr_page_set_extra_settings(FrPage *self, GtkWidget *widget) {
  adw_bin_set_child(private_of(self)->extra_settings, widget);
  gtk_widget_set_visible(GTK_WIDGET(private_of(self)->extra_settings), widget != NULL);
}

void fr_page_notify(FrPage *self, const char *message) {
  FrPagePrivate *priv = private_of(self);
  dismiss_toast(self);

  /* A toast's own title is markup, and is cut off at one line. */
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "xalign", 0.0,
                                  "margin-top", 4, "margin-bottom", 4, NULL);
  AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, NULL);
  g_set_weak_pointer(&priv->toast, toast);
  adw_toast_overlay_add_toast(priv->toasts, toast);
}

static void notify_action(GtkWidget *widget, const char *name, GVariant *message) {
  fr_page_notify(FR_PAGE(widget), g_variant_get_string(message, NULL));
}

FrDocumentState fr_page_get_document_state(FrPage *self) {
  return private_of(self)->state;
}

FrDomain fr_page_get_domain(FrPage *self) {
  return FR_PAGE_GET_CLASS(self)->domain;
}

FrPlayback *fr_page_get_playback(FrPage *self) {
  return private_of(self)->playback;
}

FrSolverPanel *fr_page_get_solver_panel(FrPage *self) {
  return private_of(self)->solver_panel;
}

FrProblem *fr_page_dup_problem(FrPage *self) {
  return FR_PAGE_GET_CLASS(self)->dup_problem(self);
}

cairo_surface_t *fr_page_record_inspector(FrPage *self) {
  return fr_inspector_record_view(private_of(self)->inspector);
}

bool fr_page_handle_timeline_key(FrPage *self, guint key, GdkModifierType modifiers) {
  return fr_timeline_handle_key(private_of(self)->timeline, key, modifiers);
}

static void fr_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  const FrPagePrivate *priv = private_of(FR_PAGE(object));
  const bool flags[N_PROPS] = {
      [PROP_CAN_UNDO] = priv->state.can_undo,
      [PROP_CAN_REDO] = priv->state.can_redo,
      [PROP_SOLVING] = priv->solving,
  };
  g_value_set_boolean(value, flags[id]);
}

static void fr_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  const FrPagePrivate *priv = private_of(FR_PAGE(object));
  if (id == PROP_SETTINGS || id == PROP_CONTENT)
    adw_bin_set_child(id == PROP_SETTINGS ? priv->settings : priv->content,
                      g_value_get_object(value));
  else
    gtk_widget_set_visible(id == PROP_SHOW_SETTINGS ? priv->settings_pane : priv->inspector_pane,
                           g_value_get_boolean(value));
}

static void fr_page_constructed(GObject *object) {
  FrPage *self = FR_PAGE(object);
  G_OBJECT_CLASS(fr_page_parent_class)->constructed(object);
  fr_solver_panel_set_domain(private_of(self)->solver_panel, fr_page_get_domain(self));
  fr_inspector_set_page(private_of(self)->inspector, self);
}

/* The widgets that watch the playback go first, so that none hears of its end. */
static void fr_page_finalize(GObject *object) {
  FrPagePrivate *priv = private_of(FR_PAGE(object));
  g_clear_weak_pointer(&priv->toast);
  g_object_unref(priv->playback);
  g_free(priv->headline);
  g_free(priv->detail);
  G_OBJECT_CLASS(fr_page_parent_class)->finalize(object);
}

static void install_properties(GObjectClass *object_class) {
  static const char *const names[N_PROPS] = {
      NULL,       "settings", "content", "show-settings", "show-inspector",
      "can-undo", "can-redo", "solving",
  };
  for (Property id = PROP_SETTINGS; id < N_PROPS; id++) {
    const GParamFlags flags =
        (id < PROP_CAN_UNDO ? G_PARAM_WRITABLE : G_PARAM_READABLE) | G_PARAM_STATIC_STRINGS;
    properties[id] = id <= PROP_CONTENT
                         ? g_param_spec_object(names[id], NULL, NULL, GTK_TYPE_WIDGET, flags)
                         : g_param_spec_boolean(names[id], NULL, NULL, FALSE, flags);
  }
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void fr_page_class_init(FrPageClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  object_class->get_property = fr_page_get_property;
  object_class->set_property = fr_page_set_property;
  object_class->constructed = fr_page_constructed;
  object_class->finalize = fr_page_finalize;
  widget_class->grab_focus = fr_page_grab_focus;
  install_properties(object_class);
  edited_signal =
      g_signal_new("edited", FR_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action(widget_class, "page.notify", "s", notify_action);

  g_type_ensure(FR_TYPE_INSPECTOR);
  g_type_ensure(FR_TYPE_PANES);
  g_type_ensure(FR_TYPE_RESULT_LINE);
  g_type_ensure(FR_TYPE_SOLVER_PANEL);
  g_type_ensure(FR_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("page.ui"));
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, settings_pane);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, inspector_pane);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, centre);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, settings);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, extra_settings);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, content);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, cover);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, toasts);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, solver_panel);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, solve_button);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, result_line);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, inspector);
  gtk_widget_class_bind_template_child_private(widget_class, FrPage, timeline);
  gtk_widget_class_bind_template_callback(widget_class, on_solve_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_solver_changed);
}

static void fr_page_init(FrPage *self) {
  FrPagePrivate *priv = private_of(self);
  gtk_widget_init_template(GTK_WIDGET(self));
  priv->playback = fr_playback_new();
  fr_timeline_set_playback(priv->timeline, priv->playback);
  fr_listen(self, priv->playback, "replaced", on_playback_replaced);
  fr_listen(self, priv->playback, "changed", on_playback_changed);
  show_solve_button(self);
}
