#include "ui/maze/maze-settings.h"

#include "maze/edit/transform.h"
#include "maze/generators/generators.h"
#include "ui/settings.h"
#include "ui/widgets/choice-row.h"
#include "ui/widgets/seed-entry.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrMazeSettings {
  AdwBin parent_instance;

  FrMazeDocument *document;
  FrPlayback *playback;
  GCancellable *generating; /* NULL when idle */
  FrGeneration *generation; /* while the timeline shows it */
  uint64_t seeded_lineage;  /* of the last maze that was generated */
  uint32_t seed;            /* that made it */

  GtkMenuButton *size_button;
  GtkEditable *columns_spin, *rows_spin;
  GtkAdjustment *columns, *rows, *loops;
  FrChoiceRow *moves_row, *generator_row, *style_row;
  GtkWidget *loops_row;
  FrSeedEntry *seed_entry;
  GtkButton *generate_button;
};

G_DEFINE_FINAL_TYPE(FrMazeSettings, fr_maze_settings, ADW_TYPE_BIN)

typedef struct {
  FrMazeRecipe recipe;
  FrGeneration *generation;
} Order;

static FrMazeRecipe get_recipe(FrMazeSettings *self) {
  return (FrMazeRecipe){
      .generator = fr_generator_nth(fr_choice_row_get_index(self->generator_row)),
      .width = (int64_t)gtk_adjustment_get_value(self->columns),
      .height = (int64_t)gtk_adjustment_get_value(self->rows),
      .style = fr_choice_row_get_index(self->style_row),
      .loops = (uint32_t)gtk_adjustment_get_value(self->loops),
      .seed = fr_seed_entry_get_seed(self->seed_entry),
  };
}

/* Not beside a maze that it did not make. */
static void show_seed(FrMazeSettings *self) {
  const uint64_t lineage = fr_maze_editor_get_lineage(fr_maze_document_get_editor(self->document));
  fr_seed_entry_set_seed(self->seed_entry, self->seed, lineage == self->seeded_lineage);
}

static void start_from(FrMazeSettings *self, FrMaze *maze) {
  maze->diagonals = fr_maze_document_get_maze(self->document)->diagonals;
  fr_playback_clear(self->playback);
  fr_maze_document_start_from(self->document, maze);
}

static void stop_generating(FrMazeSettings *self) {
  g_cancellable_cancel(self->generating);
  g_clear_object(&self->generating);
  gtk_button_set_label(self->generate_button, _("Generate"));
}

static void free_order(void *data) {
  g_autofree Order *order = data;
  g_clear_pointer(&order->generation, fr_generation_free);
}

static void work(GTask *task, void *source, void *data, GCancellable *cancellable) {
  Order *order = data;
  GError *error = NULL;
  FrMaze *maze = fr_maze_generate(&order->recipe, &order->generation, cancellable, &error);
  if (maze)
    g_task_return_pointer(task, maze, (GDestroyNotify)fr_maze_free);
  else
    g_task_return_error(task, error);
}

static void on_generated(GObject *source, GAsyncResult *outcome, void *data) {
  g_autoptr(GError) error = NULL;
  FrMaze *maze = g_task_propagate_pointer(G_TASK(outcome), &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  FrMazeSettings *self = data;
  stop_generating(self);
  if (!maze) {
    fr_notify_from(GTK_WIDGET(self), error->message);
    return;
  }
  start_from(self, maze);
  Order *order = g_task_get_task_data(G_TASK(outcome));
  self->seeded_lineage = fr_maze_editor_get_lineage(fr_maze_document_get_editor(self->document));
  self->seed = (uint32_t)order->recipe.seed;
  show_seed(self);
  self->generation = g_steal_pointer(&order->generation);
  if (!self->generation)
    return;
  const uint32_t length = fr_generation_count_steps(self->generation);
  fr_playback_show_reel(self->playback,
                        (FrReel){self->generation, C_("track", "Making"), .length = length});
  fr_playback_seek(self->playback, length);
}

static void generate_with_this_seed(FrMazeSettings *self) {
  stop_generating(self);
  self->generating = g_cancellable_new();
  gtk_button_set_label(self->generate_button, _("Cancel"));
  g_autoptr(GTask) task = g_task_new(NULL, self->generating, on_generated, self);
  g_task_set_task_data(task, g_memdup2(&(Order){get_recipe(self)}, sizeof(Order)), free_order);
  g_task_run_in_thread(task, work);
}

void fr_maze_settings_generate(FrMazeSettings *self) {
  fr_seed_entry_set_seed(self->seed_entry, fr_seed_pick(), true);
  generate_with_this_seed(self);
  gtk_menu_button_popdown(self->size_button);
}

static void on_generate_clicked(FrMazeSettings *self) {
  if (self->generating)
    stop_generating(self);
  else
    fr_maze_settings_generate(self);
}

void fr_maze_settings_start_empty(FrMazeSettings *self) {
  const FrMazeRecipe recipe = get_recipe(self);
  g_autoptr(GError) error = NULL;
  FrMaze *maze = fr_maze_new(recipe.width, recipe.height, FR_CELL_ROAD, &error);
  gtk_menu_button_popdown(self->size_button);
  if (!maze) {
    fr_notify_from(GTK_WIDGET(self), error->message);
    return;
  }
  maze->start = (FrPoint){0, maze->height - 1};
  fr_maze_add_goal(maze, (FrPoint){maze->width - 1, 0});
  start_from(self, maze);
}

static void on_resize_clicked(FrMazeSettings *self) {
  const FrMazeRecipe recipe = get_recipe(self);
  g_autoptr(GError) error = NULL;
  FrMaze *maze = fr_maze_resized(fr_maze_document_get_maze(self->document), recipe.width,
                                 recipe.height, &error);
  gtk_menu_button_popdown(self->size_button);
  if (!maze) {
    fr_notify_from(GTK_WIDGET(self), error->message);
    return;
  }
  fr_maze_editor_replace(fr_maze_document_get_editor(self->document), maze);
  fr_maze_document_commit(self->document);
}

static void show_recipe(FrMazeSettings *self) {
  const FrMazeRecipe recipe = get_recipe(self);
  g_autofree char *size = g_strdup_printf("%d × %d", (int)recipe.width, (int)recipe.height);
  const FrGeneratorOptions options = recipe.generator->options;
  gtk_menu_button_set_label(self->size_button, size);
  gtk_widget_set_visible(GTK_WIDGET(self->style_row), (options & FR_GENERATOR_OPTION_STYLE) != 0);
  gtk_widget_set_visible(self->loops_row, (options & FR_GENERATOR_OPTION_LOOPS) != 0);
}

static void on_moves_chosen(FrMazeSettings *self) {
  fr_maze_editor_set_diagonals(fr_maze_document_get_editor(self->document),
                               fr_choice_row_get_index(self->moves_row) != 0);
  fr_maze_document_commit(self->document);
}

/* Also when the size's popover closes, to forget a size that was typed and not used. */
static void show_document(FrMazeSettings *self) {
  const FrMaze *maze = fr_maze_document_get_maze(self->document);
  fr_choice_row_set_index(self->moves_row, maze->diagonals);
  gtk_adjustment_set_value(self->columns, maze->width);
  gtk_adjustment_set_value(self->rows, maze->height);
}

static void on_playback_replaced(FrMazeSettings *self) {
  const FrReel *reel = fr_playback_get_reel(self->playback);
  if (!reel || reel->owner != self->generation)
    g_clear_pointer(&self->generation, fr_generation_free);
}

FrMaze *fr_maze_settings_new_first_maze(FrMazeSettings *self) {
  const FrMazeRecipe recipe = get_recipe(self);
  self->seed = (uint32_t)recipe.seed;
  return fr_maze_generate(&recipe, NULL, NULL, NULL);
}

void fr_maze_settings_watch(FrMazeSettings *self, FrMazeDocument *document, FrPlayback *playback) {
  self->document = document;
  self->playback = playback;
  fr_listen(self, document, "changed", show_document);
  fr_listen(self, document, "changed", show_seed);
  /* A maze that is still being generated must not replace what was done meanwhile. */
  fr_listen(self, document, "stroked", stop_generating);
  fr_listen(self, playback, "replaced", on_playback_replaced);
  show_document(self);
}

static void fr_maze_settings_dispose(GObject *object) {
  FrMazeSettings *self = FR_MAZE_SETTINGS(object);
  g_cancellable_cancel(self->generating);
  g_clear_object(&self->generating);
  g_clear_pointer(&self->generation, fr_generation_free);
  G_OBJECT_CLASS(fr_maze_settings_parent_class)->dispose(object);
}

static void fr_maze_settings_class_init(FrMazeSettingsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = fr_maze_settings_dispose;
  g_type_ensure(FR_TYPE_CHOICE_ROW);
  g_type_ensure(FR_TYPE_SEED_ENTRY);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("maze/maze-settings.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, size_button);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, columns_spin);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, rows_spin);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, columns);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, rows);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, loops);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, moves_row);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, generator_row);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, style_row);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, loops_row);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, seed_entry);
  gtk_widget_class_bind_template_child(widget_class, FrMazeSettings, generate_button);
  gtk_widget_class_bind_template_callback(widget_class, show_document);
  gtk_widget_class_bind_template_callback(widget_class, show_recipe);
  gtk_widget_class_bind_template_callback(widget_class, on_moves_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_resize_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_generate_clicked);
  gtk_widget_class_bind_template_callback(widget_class, generate_with_this_seed);
  gtk_widget_class_bind_template_callback(widget_class, fr_maze_settings_start_empty);
  gtk_widget_class_bind_template_callback(widget_class, fr_maze_settings_generate);
}

static void fr_maze_settings_init(FrMazeSettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* A spin button has no such property of its own before GTK 4.14. */
  g_object_set(gtk_editable_get_delegate(self->columns_spin), "activates-default", TRUE, NULL);
  g_object_set(gtk_editable_get_delegate(self->rows_spin), "activates-default", TRUE, NULL);
  fr_choice_row_append(self->moves_row, _("4 directions"), _("Up, down, left and right."));
  fr_choice_row_append(self->moves_row, _("8 directions"),
                       _("Diagonals too, at √2 times the cost, never cutting a corner."));
  /* In the order of FrWallStyle. */
  fr_choice_row_append(self->style_row, _("Blocks"), _("A wall takes up a cell."));
  fr_choice_row_append(self->style_row, _("Thin"), _("A wall lies between two cells."));
  const FrGenerator *generator = NULL;
  for (size_t i = 0; (generator = fr_generator_nth(i)); i++)
    fr_choice_row_append(self->generator_row, _(generator->title), _(generator->explanation));
  fr_seed_entry_set_seed(self->seed_entry, fr_seed_pick(), true);
  show_recipe(self);
}
