#include "ui/inspector/compare/comparison-view.h"

#include "formats/save.h"
#include "render/compare/scoreboard-painter.h"
#include "ui/files/chooser.h"
#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

#define RECORDING_MARGIN 12

typedef struct {
  FrScoreboard *scoreboard;

  GtkLabel *title;
  AdwBin *control;
  GtkWidget *stop_button, *save_button;
  GtkProgressBar *progress_bar;
  GtkDrawingArea *picture, *table;
} FrComparisonViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FrComparisonView, fr_comparison_view, ADW_TYPE_BIN)

static guint closed_signal;

static FrComparisonViewPrivate *private_of(FrComparisonView *self) {
  return fr_comparison_view_get_instance_private(self);
}

void fr_comparison_view_set_heading(FrComparisonView *self, const char *title, GtkWidget *control) {
  gtk_label_set_text(private_of(self)->title, title);
  adw_bin_set_child(private_of(self)->control, control);
}

void fr_comparison_view_redraw_picture(FrComparisonView *self) {
  gtk_widget_queue_draw(GTK_WIDGET(private_of(self)->picture));
}

static void redraw(FrComparisonView *self) {
  fr_comparison_view_redraw_picture(self);
  gtk_widget_queue_draw(GTK_WIDGET(private_of(self)->table));
}

void fr_comparison_view_show(FrComparisonView *self, FrScoreboard *table, double progress) {
  FrComparisonViewPrivate *priv = private_of(self);
  g_clear_pointer(&priv->scoreboard, fr_scoreboard_free);
  priv->scoreboard = table;
  g_autofree char *description = fr_scoreboard_describe(table);
  gtk_accessible_update_property(GTK_ACCESSIBLE(priv->table), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
  gtk_drawing_area_set_content_height(priv->table, fr_scoreboard_measure_height(table));
  gtk_progress_bar_set_fraction(priv->progress_bar, progress);
  gtk_widget_set_child_visible(GTK_WIDGET(priv->progress_bar), progress < 1);
  gtk_widget_set_visible(priv->stop_button, progress < 1);
  gtk_widget_set_visible(priv->save_button, progress >= 1);
  redraw(self);
}

void fr_comparison_view_stop(FrComparisonView *self) {
  FR_COMPARISON_VIEW_GET_CLASS(self)->stop(self);
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self) {
  FR_COMPARISON_VIEW_GET_CLASS(self)->paint(self, cr, width, height, fr_settings_get_theme());
}

static void draw_table(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self) {
  fr_scoreboard_paint(cr, private_of(self)->scoreboard, width, fr_settings_get_theme());
}

cairo_surface_t *fr_comparison_view_record(FrComparisonView *self) {
  const FrComparisonViewPrivate *priv = private_of(self);
  const int width = gtk_widget_get_width(GTK_WIDGET(priv->picture));
  const int picture_height = gtk_widget_get_height(GTK_WIDGET(priv->picture));
  const int table_height = fr_scoreboard_measure_height(priv->scoreboard);
  cairo_surface_t *surface = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){0, 0, width + 2 * RECORDING_MARGIN,
                           picture_height + table_height + 2 * RECORDING_MARGIN});
  g_autoptr(cairo_t) cr = cairo_create(surface);
  fr_draw_set_colour(cr, fr_settings_get_theme()->background);
  cairo_paint(cr);
  cairo_translate(cr, RECORDING_MARGIN, RECORDING_MARGIN);
  draw_picture(priv->picture, cr, width, picture_height, self);
  cairo_translate(cr, 0, picture_height);
  draw_table(priv->table, cr, width, table_height, self);
  return surface;
}

static void on_file_chosen(GObject *source, GAsyncResult *result, void *data) {
  g_autoptr(GFile) file = fr_choose_file_finish(result);
  if (!file)
    return;
  char *text = FR_COMPARISON_VIEW_GET_CLASS(source)->to_csv(FR_COMPARISON_VIEW(source));
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_autoptr(GError) error = NULL;
  const bool saved = fr_save_bytes(file, bytes, NULL, NULL, NULL, &error);
  fr_notify_from(GTK_WIDGET(source), saved ? _("Table saved") : error->message);
}

static void on_save_clicked(FrComparisonView *self) {
  const FrFileRequest request = {_("Save the Table"), FR_COMPARISON_VIEW_GET_CLASS(self)->csv_name};
  fr_choose_file(GTK_WIDGET(self), request, on_file_chosen, NULL);
}

static void on_close_clicked(FrComparisonView *self) {
  g_signal_emit(self, closed_signal, 0);
}

static void fr_comparison_view_finalize(GObject *object) {
  g_clear_pointer(&private_of(FR_COMPARISON_VIEW(object))->scoreboard, fr_scoreboard_free);
  G_OBJECT_CLASS(fr_comparison_view_parent_class)->finalize(object);
}

static void fr_comparison_view_class_init(FrComparisonViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = fr_comparison_view_finalize;
  closed_signal = g_signal_new("closed", FR_TYPE_COMPARISON_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              FR_RESOURCE("inspector/compare/comparison-view.ui"));
  gtk_widget_class_bind_template_child_private(widget_class, FrComparisonView, title);
  gtk_widget_class_bind_template_child_private(widget_class, FrComparisonView, control);
  gtk_widget_class_bind_template_child_private(widget_class, FrComparisonView, stop_button);
  gtk_widget_class_bind_template_child_private(widget_class, FrComparisonView, save_button);
  gtk_widget_class_bind_template_child_private(widget_class, FrComparisonView, progress_bar);
  gtk_widget_class_bind_template_child_private(widget_class, FrComparisonView, picture);
  gtk_widget_class_bind_template_child_private(widget_class, FrComparisonView, table);
  gtk_widget_class_bind_template_callback(widget_class, fr_comparison_view_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_close_clicked);
}

static void fr_comparison_view_init(FrComparisonView *self) {
  const FrComparisonViewPrivate *priv = private_of(self);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(priv->picture, draw_picture, self, NULL);
  gtk_drawing_area_set_draw_func(priv->table, draw_table, self, NULL);
  fr_listen(self, adw_style_manager_get_default(), "notify", redraw);
}
