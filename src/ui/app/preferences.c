#include "ui/app/preferences.h"

#include "puzzle/goal.h"
#include "puzzle/optimal/table-cache.h"
#include "ui/files/message.h"
#include "ui/files/task.h"
#include "ui/settings.h"

#include <glib/gi18n.h>

struct _FrPreferences {
  AdwPreferencesWindow parent_instance;

  GtkAdjustment *time_limit, *memory_limit;
  GtkSwitch *origin;
  AdwActionRow *cache_row;
};

G_DEFINE_FINAL_TYPE(FrPreferences, fr_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void show_cache(FrPreferences *self) {
  g_autoptr(GPtrArray) tables = fr_table_cache_list();
  g_autoptr(GString) boards = g_string_new(NULL);
  uint64_t bytes = 0;
  const FrCachedTable *last = NULL;
  for (guint i = 0; i < tables->len; last = tables->pdata[i++]) {
    const FrCachedTable *table = tables->pdata[i];
    bytes += table->bytes;
    if (!last || last->width != table->width || last->height != table->height)
      g_string_append_printf(boards, "%s%d × %d", last ? ", " : "", table->width, table->height);
  }
  g_autofree char *size = g_format_size_full(bytes, G_FORMAT_SIZE_IEC_UNITS);
  /* Translators: such as "196 MiB, for 4 × 4". */
  g_autofree char *text = g_strdup_printf(_("%s, for %s"), size, boards->str);
  adw_action_row_set_subtitle(self->cache_row, tables->len > 0 ? text : C_("tables", "None"));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "tables.clear", tables->len > 0);
}

static void report(FrPreferences *self, const GError *error) {
  if (error)
    fr_message_show_error(GTK_WINDOW(self), _("Could Not Change the Tables"), error);
  show_cache(self);
}

static void clear_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_autoptr(GError) error = NULL;
  fr_table_cache_clear(&error);
  report(FR_PREFERENCES(widget), error);
}

typedef struct {
  FrPreferences *window;
  FrBoard *goal;
  FrLimits limits;
} Build;

static bool build_tables(void *data, const FrMonitor *monitor, GError **error) {
  const Build *build = data;
  g_autoptr(FrBudget) budget = fr_budget_new(build->limits, monitor->cancellable);
  return fr_table_cache_build(build->goal, budget, 0, monitor->progress, monitor->data, error);
}

static void on_built(void *data, const GError *error) {
  report(((Build *)data)->window, error);
}

static void free_build(void *data) {
  g_autofree Build *build = data;
  fr_board_free(build->goal);
}

static void build_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  const int32_t side = g_variant_get_int32(parameter);
  Build *build = g_new(Build, 1);
  *build = (Build){FR_PREFERENCES(widget),
                   fr_goal_new(FR_GOAL_BLANK_LAST, side, side),
                   {.bytes = fr_settings_get_limits().bytes}};
  fr_task_run(widget, (FrTask){_("Building Tables"), build_tables, on_built, build, free_build});
}

/* Zero stands for the default, so it is shown as a word. */
static gboolean show_limit(GtkSpinButton *spin) {
  if (gtk_spin_button_get_value(spin) > 0)
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(spin), _("Default"));
  return TRUE;
}

static int read_limit(GtkSpinButton *spin, double *value) {
  *value = 0;
  return g_str_equal(gtk_editable_get_text(GTK_EDITABLE(spin)), _("Default"));
}

void fr_preferences_show(GtkWindow *parent) {
  gtk_window_present(g_object_new(FR_TYPE_PREFERENCES, "transient-for", parent, NULL));
}

static void fr_preferences_class_init(FrPreferencesClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_install_action(widget_class, "tables.build", "i", build_action);
  gtk_widget_class_install_action(widget_class, "tables.clear", NULL, clear_action);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("app/preferences.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrPreferences, time_limit);
  gtk_widget_class_bind_template_child(widget_class, FrPreferences, memory_limit);
  gtk_widget_class_bind_template_child(widget_class, FrPreferences, origin);
  gtk_widget_class_bind_template_child(widget_class, FrPreferences, cache_row);
  gtk_widget_class_bind_template_callback(widget_class, show_limit);
  gtk_widget_class_bind_template_callback(widget_class, read_limit);
}

static void fr_preferences_init(FrPreferences *self) {
  GSettings *settings = fr_settings_get();
  gtk_widget_init_template(GTK_WIDGET(self));
  g_settings_bind(settings, "time-limit", self->time_limit, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "memory-limit", self->memory_limit, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "origin-bottom-left", self->origin, "active", G_SETTINGS_BIND_DEFAULT);
  show_cache(self);
}
