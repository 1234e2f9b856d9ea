#include "ui/puzzle/board-settings.h"

#include "puzzle/scramble.h"
#include "run/summary.h"
#include "ui/puzzle/size-popover.h"
#include "ui/puzzle/tile-picture.h"
#include "ui/settings.h"
#include "ui/widgets/choice-row.h"
#include "ui/widgets/seed-entry.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>
#include <math.h>

/* The slider has a notch for each of the first steps, then one for each stride, and then a stretch
 * that is all "Fully random". */
enum {
  FINE_STEPS = 100,
  MOST_STEPS = 1000,
  STRIDE = 20,
  LAST_COUNTED_NOTCH = FINE_STEPS + (MOST_STEPS - FINE_STEPS) / STRIDE,
  LAST_NOTCH = LAST_COUNTED_NOTCH + 3,
};

struct _FrBoardSettings {
  AdwBin parent_instance;

  FrPuzzleDocument *document;
  bool syncing;

  GtkMenuButton *size_button;
  GtkAdjustment *columns, *rows, *notch;
  FrChoiceRow *goal_row, *tiles_row;
  GtkRange *slider;
  GtkLabel *steps_label;
  FrSeedEntry *seed_entry;
};

G_DEFINE_FINAL_TYPE(FrBoardSettings, fr_board_settings, ADW_TYPE_BIN)

static guint picture_chosen_signal;

static uint32_t steps_at(uint32_t notch) {
  if (notch > LAST_COUNTED_NOTCH)
    return FR_SCRAMBLE_FULLY_RANDOM;
  return notch <= FINE_STEPS ? notch : FINE_STEPS + (notch - FINE_STEPS) * STRIDE;
}

static uint32_t notch_of(uint32_t steps) {
  if (steps == FR_SCRAMBLE_FULLY_RANDOM)
    return LAST_NOTCH;
  return steps <= FINE_STEPS ? steps : FINE_STEPS + (steps - FINE_STEPS) / STRIDE;
}

static uint32_t slider_steps(FrBoardSettings *self) {
  return steps_at((uint32_t)lround(gtk_adjustment_get_value(self->notch)));
}

static const FrPuzzleState *get_state(FrBoardSettings *self) {
  return fr_puzzle_document_get_state(self->document);
}

static void show_recipe(FrBoardSettings *self) {
  const FrPuzzleState *state = get_state(self);
  const uint32_t steps = state->recipe.steps;
  g_autofree char *count =
      steps == FR_SCRAMBLE_FULLY_RANDOM ? g_strdup(_("Fully random")) : fr_format_count(steps);
  gtk_label_set_text(self->steps_label, count);
  if (slider_steps(self) != steps)
    gtk_adjustment_set_value(self->notch, notch_of(steps));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                 count, -1);

  /* A seed is shown only beside the board that it gives. */
  fr_seed_entry_set_seed(self->seed_entry, state->recipe.seed, state->scrambled);
}

static void on_document_changed(FrBoardSettings *self) {
  const FrBoard *goal = get_state(self)->problem->puzzle.goal;
  g_autofree char *size = g_strdup_printf("%d × %d", goal->width, goal->height);
  self->syncing = true;
  if (g_strcmp0(size, gtk_menu_button_get_label(self->size_button)) != 0)
    gtk_menu_button_set_label(self->size_button, size);
  gtk_adjustment_set_value(self->columns, goal->width);
  gtk_adjustment_set_value(self->rows, goal->height);
  fr_choice_row_set_index(self->goal_row, fr_goal_identify(goal));
  show_recipe(self);
  self->syncing = false;
}

static void on_size_changed(FrBoardSettings *self) {
  if (!self->syncing)
    fr_puzzle_document_resize(self->document, (int32_t)gtk_adjustment_get_value(self->columns),
                              (int32_t)gtk_adjustment_get_value(self->rows));
}

static void create_size_popover(GtkMenuButton *button, void *data) {
  const FrBoardSettings *self = data;
  if (!gtk_menu_button_get_popover(button))
    gtk_menu_button_set_popover(button, fr_size_popover_new(self->columns, self->rows));
}

static void square_action(GtkWidget *widget, const char *name, GVariant *side) {
  FrBoardSettings *self = FR_BOARD_SETTINGS(widget);
  gtk_menu_button_popdown(self->size_button);
  fr_puzzle_document_resize(self->document, g_variant_get_int32(side), g_variant_get_int32(side));
}

static void on_goal_chosen(FrBoardSettings *self) {
  const FrGoalKind kind = fr_choice_row_get_index(self->goal_row);
  if (kind != FR_GOAL_CUSTOM) {
    fr_puzzle_document_choose_goal(self->document, kind);
    return;
  }
  /* The goal is custom only once it has been changed. */
  on_document_changed(self);
  gtk_widget_activate_action(GTK_WIDGET(self), "puzzle.mode", "s", "goal");
}

static void on_slider_moved(FrBoardSettings *self) {
  if (self->syncing)
    return;
  const FrScrambleRecipe recipe = get_state(self)->recipe;
  if (slider_steps(self) != recipe.steps)
    fr_puzzle_document_scramble(self->document,
                                (FrScrambleRecipe){slider_steps(self), recipe.seed});
}

static void on_seed_entered(FrBoardSettings *self) {
  fr_puzzle_document_scramble(
      self->document,
      (FrScrambleRecipe){slider_steps(self), fr_seed_entry_get_seed(self->seed_entry)});
}

void fr_board_settings_scramble(FrBoardSettings *self) {
  fr_puzzle_document_scramble(self->document,
                              (FrScrambleRecipe){slider_steps(self), fr_seed_pick()});
}

static void on_picture_loaded(GObject *source, GAsyncResult *result, void *data) {
  FrBoardSettings *self = FR_BOARD_SETTINGS(source);
  g_autoptr(GError) error = NULL;
  g_autoptr(cairo_surface_t) picture = fr_tile_picture_choose_finish(result, &error);
  if (!gtk_widget_get_root(GTK_WIDGET(self)))
    return;
  fr_choice_row_set_index(self->tiles_row, picture != NULL);
  g_signal_emit(self, picture_chosen_signal, 0, picture);
  if (error)
    fr_notify_from(GTK_WIDGET(self), error->message);
}

static void on_tiles_chosen(FrBoardSettings *self) {
  if (fr_choice_row_get_index(self->tiles_row) > 0)
    fr_tile_picture_choose(GTK_WIDGET(self), on_picture_loaded, NULL);
  else
    g_signal_emit(self, picture_chosen_signal, 0, NULL);
}

void fr_board_settings_watch(FrBoardSettings *self, FrPuzzleDocument *document) {
  self->document = g_object_ref(document);
  fr_listen(self, document, "changed", on_document_changed);
  on_document_changed(self);
}

static void fr_board_settings_finalize(GObject *object) {
  g_clear_object(&FR_BOARD_SETTINGS(object)->document);
  G_OBJECT_CLASS(fr_board_settings_parent_class)->finalize(object);
}

static void fr_board_settings_class_init(FrBoardSettingsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = fr_board_settings_finalize;
  picture_chosen_signal = g_signal_new("picture-chosen", FR_TYPE_BOARD_SETTINGS, G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action(widget_class, "board.square", "i", square_action);

  g_type_ensure(FR_TYPE_CHOICE_ROW);
  g_type_ensure(FR_TYPE_SEED_ENTRY);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              FR_RESOURCE("puzzle/board-settings.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, size_button);
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, columns);
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, rows);
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, notch);
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, goal_row);
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, tiles_row);
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, slider);
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, steps_label);
  gtk_widget_class_bind_template_child(widget_class, FrBoardSettings, seed_entry);
  gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_goal_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_tiles_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback(widget_class, on_seed_entered);
  gtk_widget_class_bind_template_callback(widget_class, fr_board_settings_scramble);
}

static void fr_board_settings_init(FrBoardSettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->size_button, create_size_popover, self, NULL);
  gtk_adjustment_set_upper(self->notch, LAST_NOTCH);
  for (FrGoalKind kind = 0; kind < FR_N_GOAL_PRESETS; kind++)
    fr_choice_row_append(self->goal_row, fr_goal_kind_title(kind), NULL);
  fr_choice_row_append(self->goal_row, fr_goal_kind_title(FR_GOAL_CUSTOM),
                       _("Arrange the goal yourself."));
  fr_choice_row_append(self->tiles_row, _("Colours"), _("Each row has its own colour."));
  fr_choice_row_append(self->tiles_row, _("Picture"), _("Cut the tiles from a picture of yours."));
}
