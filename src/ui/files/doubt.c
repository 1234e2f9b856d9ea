#include "ui/files/doubt.h"

#include "formats/batch.h"
#include "ui/files/maze-preview.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED_BOARDS = 10000
};

struct FrDoubt {
  FrQuestion question;
  GPtrArray *readings; /* FrContents */
  GPtrArray *labels;   /* one for each, then NULL */
};

/* Takes `reading` and `label`. */
static void add_reading(FrDoubt *doubt, FrContents *reading, char *label) {
  g_ptr_array_add(doubt->readings, reading);
  g_ptr_array_add(doubt->labels, label);
}

static bool list_walls(FrDoubt *doubt, GBytes *bytes, const FrMonitor *monitor, GError **error) {
  for (int wall = 0; wall < 2; wall++) {
    const FrReadHints hints = {.wall = wall ? FR_WALL_ONE : FR_WALL_ZERO};
    FrContents *reading = fr_read_bytes(bytes, &hints, monitor, error);
    if (!reading)
      return false;
    add_reading(doubt, reading, g_strdup_printf(_("_%d Is the Wall"), wall));
  }
  return true;
}

static bool list_sizes(FrDoubt *doubt, GBytes *bytes, const FrMonitor *monitor, GError **error) {
  const int32_t n_tiles = fr_read_count_tiles(bytes);
  for (int32_t width = FR_BOARD_MAX_SIDE; width >= FR_BOARD_MIN_SIDE; width--) {
    const FrReadHints hints = {.width = width, .height = n_tiles / width};
    FrContents *reading = n_tiles % width == 0 ? fr_read_bytes(bytes, &hints, NULL, NULL) : NULL;
    if (reading)
      add_reading(doubt, reading, g_strdup_printf(_("%d wide, %d tall"), width, hints.height));
  }
  return true;
}

static bool list_boards(FrDoubt *doubt, GBytes *bytes, const FrMonitor *monitor, GError **error) {
  g_autoptr(FrBatch) batch = fr_batch_new(bytes, NULL);
  while (doubt->readings->len < MAX_LISTED_BOARDS && fr_batch_next(batch)) {
    if (g_cancellable_set_error_if_cancelled(monitor->cancellable, error))
      return false;
    FrContents reading = {FR_CONTENT_BOARD, .board = fr_batch_read(batch, NULL)};
    if (!reading.board)
      continue;
    g_autofree char *tiles = fr_board_to_string(reading.board);
    reading.description = g_strdup_printf(_("Read the board on line %u."), fr_batch_line(batch));
    add_reading(doubt, g_memdup2(&reading, sizeof reading),
                g_strdup_printf(_("Line %u: %.40s%s"), fr_batch_line(batch), tiles,
                                strlen(tiles) > 40 ? "…" : ""));
  }
  return true;
}

static const struct {
  bool (*list)(FrDoubt *doubt, GBytes *bytes, const FrMonitor *monitor, GError **error);
  const char *heading, *body;
} questions[] = {
    [FR_QUESTION_WALL] = {list_walls, N_("Which Value Is the Wall?"),
                          N_("This matrix can be read either way.")},
    [FR_QUESTION_SIZE] = {list_sizes, N_("What Size Is the Board?"),
                          N_("These tiles are in one list, and do not make a square.")},
    [FR_QUESTION_BATCH] = {list_boards, N_("Which Board?"), N_("There is a board on each line.")},
};

FrDoubt *fr_doubt_new(FrQuestion question, GBytes *bytes, const FrMonitor *monitor,
                      GError **error) {
  g_autoptr(FrDoubt) doubt = g_new(FrDoubt, 1);
  *doubt = (FrDoubt){question, g_ptr_array_new_with_free_func((GDestroyNotify)fr_contents_free),
                     g_ptr_array_new_null_terminated(1, g_free, TRUE)};
  if (!questions[question].list(doubt, bytes, monitor, error))
    return NULL;
  /* With nothing to choose from, the question stands as the error. */
  if (doubt->readings->len == 0) {
    g_autoptr(FrContents) none = fr_read_bytes(bytes, NULL, monitor, error);
    return NULL;
  }
  return g_steal_pointer(&doubt);
}

void fr_doubt_free(FrDoubt *doubt) {
  g_ptr_array_unref(doubt->readings);
  g_ptr_array_unref(doubt->labels);
  g_free(doubt);
}

static GtkWidget *preview_new(const FrContents *reading, guint wall) {
  g_autofree char *caption = g_strdup_printf(_("Walls at %u"), wall);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *preview = g_object_new(FR_TYPE_MAZE_PREVIEW, "width-request", 240, "height-request",
                                    220, "focusable", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(preview, "card");
  gtk_accessible_update_property(GTK_ACCESSIBLE(preview), GTK_ACCESSIBLE_PROPERTY_LABEL, caption,
                                 -1);
  fr_maze_preview_show(FR_MAZE_PREVIEW(preview), reading->maze);
  gtk_box_append(GTK_BOX(box), preview);
  gtk_box_append(GTK_BOX(box), gtk_label_new(caption));
  return box;
}

AdwMessageDialog *fr_doubt_new_dialog(const FrDoubt *doubt, GtkWindow *parent) {
  AdwMessageDialog *dialog = fr_message_new(parent, _(questions[doubt->question].heading),
                                            _(questions[doubt->question].body), _("_Cancel"));
  const char *const *labels = (const char *const *)doubt->labels->pdata;
  if (doubt->question != FR_QUESTION_WALL) {
    adw_message_dialog_set_extra_child(dialog, gtk_drop_down_new_from_strings(labels));
    fr_message_add(dialog, "open", _("_Open"), ADW_RESPONSE_SUGGESTED);
    return dialog;
  }
  GtkWidget *both = g_object_new(GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);
  for (guint wall = 0; wall < 2; wall++) {
    gtk_box_append(GTK_BOX(both), preview_new(doubt->readings->pdata[wall], wall));
    fr_message_add(dialog, wall ? "one" : "zero", labels[wall], ADW_RESPONSE_DEFAULT);
  }
  adw_message_dialog_set_extra_child(dialog, both);
  return dialog;
}

FrContents *fr_doubt_resolve(FrDoubt *doubt, AdwMessageDialog *dialog, const char *response) {
  GtkWidget *choices = adw_message_dialog_get_extra_child(dialog);
  return g_ptr_array_steal_index(doubt->readings,
                                 doubt->question == FR_QUESTION_WALL
                                     ? g_str_equal(response, "one")
                                     : gtk_drop_down_get_selected(GTK_DROP_DOWN(choices)));
}
