#include "ui/inspector/steps-tab.h"

#include "puzzle/notation.h"
#include "run/inspect/steps.h"
#include "ui/inspector/row-list.h"
#include "ui/settings.h"
#include "ui/widgets/split-button.h"

#include <glib/gi18n.h>

struct _FrStepsTab {
  FrTab parent_instance;

  FrRowList *list;
  AdwBin *footer;
};

G_DEFINE_FINAL_TYPE(FrStepsTab, fr_steps_tab, FR_TYPE_TAB)

static void forget(FrTab *tab) {
  fr_row_list_clear(FR_STEPS_TAB(tab)->list);
}

/* Moves that are played or pasted need not solve anything. */
static bool is_solution(const FrMoment *moment) {
  return moment->job != NULL;
}

static void refresh(FrTab *tab, FrLens *lens) {
  FrStepsTab *self = FR_STEPS_TAB(tab);
  const FrListing listing = fr_steps_list(lens);
  fr_row_list_show(self->list, listing);
  gtk_widget_set_visible(GTK_WIDGET(self->footer), lens->moment.path != NULL);
  g_object_set(adw_bin_get_child(self->footer), "label",
               is_solution(&lens->moment) ? _("Copy Solution") : _("Copy Moves"), NULL);
  if (listing.n_rows > 0)
    fr_tab_set_notice(tab, NULL, NULL);
  else if (lens->moment.result)
    fr_tab_set_notice(tab, _("No Steps"), _("The search ended without a solution."));
  else if (lens->moment.job)
    fr_tab_set_notice(tab, _("Searching…"), _("The moves appear here once they are found."));
  else
    fr_tab_set_notice(tab, _("No Steps Yet"), _("Solve to list every step here."));
}

static void on_activated(FrTab *tab, guint step) {
  FrPlayback *playback = fr_tab_get_playback(tab);
  fr_playback_set_track(playback, fr_steps_get_track(fr_tab_get_lens(tab)));
  fr_playback_seek(playback, step);
}

static char *spell_walk(const FrPath *path) {
  GString *text = g_string_new(NULL);
  for (uint32_t i = 0; i < path->length; i++) {
    if (i > 0)
      g_string_append_c(text, ' ');
    g_string_append(text, fr_direction_name(path->moves[i]));
  }
  return g_string_free(text, FALSE);
}

static void copy_action(GtkWidget *widget, const char *name, GVariant *notation) {
  const FrMoment *moment = &fr_tab_get_lens(FR_TAB(widget))->moment;
  if (!moment->path)
    return;
  g_autofree char *text =
      moment->problem->domain == FR_DOMAIN_MAZE
          ? spell_walk(moment->path)
          : fr_moves_format(moment->problem->puzzle.start, moment->path,
                            MIN(g_variant_get_uint32(notation), FR_N_NOTATIONS - 1));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  fr_page_notify(fr_tab_get_page(FR_TAB(widget)),
                 is_solution(moment) ? _("Solution copied") : _("Moves copied"));
}

static GtkWidget *new_notation_button(void) {
  g_autoptr(GMenu) menu = g_menu_new();
  for (FrNotation notation = 0; notation < FR_N_NOTATIONS; notation++) {
    g_autoptr(GMenuItem) item = g_menu_item_new(fr_notation_title(notation), NULL);
    g_menu_item_set_action_and_target(item, "steps.copy", "u", notation);
    g_menu_append_item(menu, item);
  }
  AdwSplitButton *button =
      g_object_new(ADW_TYPE_SPLIT_BUTTON, "menu-model", menu, "direction", GTK_ARROW_UP, NULL);
  fr_split_button_name_arrow(button, _("Copy in Another Notation"));
  return GTK_WIDGET(button);
}

static void attach(FrTab *tab, FrPage *page) {
  GtkWidget *button =
      fr_page_get_domain(page) == FR_DOMAIN_PUZZLE ? new_notation_button() : gtk_button_new();
  g_object_set(button, "action-target", g_variant_new_uint32(FR_NOTATION_TILE_MOVES), "action-name",
               "steps.copy", NULL);
  adw_bin_set_child(FR_STEPS_TAB(tab)->footer, button);
}

static void fr_steps_tab_class_init(FrStepsTabClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  FR_TAB_CLASS(klass)->attach = attach;
  FR_TAB_CLASS(klass)->forget = forget;
  FR_TAB_CLASS(klass)->refresh = refresh;
  gtk_widget_class_install_action(widget_class, "steps.copy", "u", copy_action);

  g_type_ensure(FR_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("inspector/steps-tab.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrStepsTab, list);
  gtk_widget_class_bind_template_child(widget_class, FrStepsTab, footer);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void fr_steps_tab_init(FrStepsTab *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
