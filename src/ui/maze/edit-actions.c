#include "ui/maze/edit-actions.h"

#include "maze/edit/selection.h"
#include "maze/edit/transform.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrEditActions {
  GSimpleActionGroup parent_instance;

  FrMazePage *page;
  FrMazeHand *hand;
  FrMaze *clip; /* the selection last copied, and as it stands on the clipboard */
  char *clip_text;
};

G_DEFINE_FINAL_TYPE(FrEditActions, fr_edit_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static FrMazeEditor *get_editor(FrEditActions *self) {
  return fr_maze_document_get_editor(fr_maze_hand_get_document(self->hand));
}

static const FrMaze *get_maze(FrEditActions *self) {
  return fr_maze_editor_get_maze(get_editor(self));
}

static void commit(FrEditActions *self) {
  fr_maze_document_commit(fr_maze_hand_get_document(self->hand));
}

static void lay_down(FrEditActions *self, const FrMaze *clip, FrPoint at) {
  const FrMaze *maze = get_maze(self);
  at.x = MAX(MIN(at.x, maze->width - clip->width), 0);
  at.y = MAX(MIN(at.y, maze->height - clip->height), 0);
  fr_maze_paste(get_editor(self), clip, at);
  commit(self);
  fr_maze_hand_select(self->hand, (FrRect){at.x, at.y, clip->width, clip->height});
}

static void transform(GSimpleAction *action, GVariant *how, void *data) {
  FrEditActions *self = data;
  const FrRect area = fr_maze_hand_get_selection(self->hand);
  g_autoptr(FrMaze) part = area.width > 0 ? fr_maze_copy_area(get_maze(self), area) : NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(FrMaze) turned = fr_maze_transformed(
      part ? part : get_maze(self),
      (FrTransform)CLAMP(g_variant_get_int32(how), 0, FR_TRANSFORM_FLIP_VERTICAL), &error);
  if (!turned) {
    fr_page_notify(FR_PAGE(self->page), error->message);
  } else if (part) {
    g_autoptr(FrMaze) cut = fr_maze_cut_area(get_editor(self), area);
    lay_down(self, turned, (FrPoint){area.x, area.y});
  } else {
    fr_maze_editor_replace(get_editor(self), g_steal_pointer(&turned));
    commit(self);
  }
}

static void invert(GSimpleAction *action, GVariant *parameter, void *data) {
  FrEditActions *self = data;
  const FrRect area = fr_maze_hand_get_selection(self->hand);
  fr_maze_invert(get_editor(self), area.width > 0 ? area : fr_maze_bounds(get_maze(self)));
  commit(self);
}

static void select_all(GSimpleAction *action, GVariant *parameter, void *data) {
  FrEditActions *self = data;
  fr_maze_hand_select(self->hand, fr_maze_bounds(get_maze(self)));
}

static void erase(GSimpleAction *action, GVariant *parameter, void *data) {
  FrEditActions *self = data;
  g_autoptr(FrMaze) cut =
      fr_maze_cut_area(get_editor(self), fr_maze_hand_get_selection(self->hand));
  commit(self);
}

static void cut(GSimpleAction *action, GVariant *parameter, void *data) {
  fr_edit_actions_copy(data);
  erase(action, parameter, data);
}

/* Plain `S G R #` text where that keeps everything, since any program can take it. */
static char *write_text(const FrMaze *maze, GError **error) {
  const FrSubject subject = {.maze = maze};
  const FrFormat *plain = fr_format_for_filename("maze.txt", subject, NULL);
  const bool fits = plain && fr_format_check(plain, subject, NULL);
  g_autofree char *losses = fits ? fr_format_describe_losses(plain, subject) : NULL;
  g_autoptr(GBytes) bytes =
      fr_format_write(fits && !losses ? plain : fr_format_native(), subject, error);
  return bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

static void drop_clip(FrEditActions *self) {
  g_clear_pointer(&self->clip, fr_maze_free);
  g_clear_pointer(&self->clip_text, g_free);
}

void fr_edit_actions_copy(FrEditActions *self) {
  const FrRect area = fr_maze_hand_get_selection(self->hand);
  drop_clip(self);
  self->clip = area.width > 0 ? fr_maze_copy_area(get_maze(self), area) : NULL;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = write_text(self->clip ? self->clip : get_maze(self), &error);
  if (text)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self->page)), text);
  fr_page_notify(FR_PAGE(self->page), !text        ? error->message
                                      : self->clip ? _("Selection copied")
                                                   : _("Maze copied"));
  if (self->clip)
    self->clip_text = g_steal_pointer(&text);
}

bool fr_edit_actions_paste(FrEditActions *self, const char *text) {
  if (g_strcmp0(text, self->clip_text) != 0)
    return false;
  const FrPoint cursor = fr_maze_canvas_get_cursor(fr_maze_page_get_canvas(self->page));
  const FrRect area = fr_maze_hand_get_selection(self->hand);
  lay_down(self, self->clip,
           fr_maze_contains(get_maze(self), cursor) ? cursor : (FrPoint){area.x, area.y});
  return true;
}

static void on_hand_changed(FrEditActions *self) {
  const bool has_selection = fr_maze_hand_get_selection(self->hand).width > 0;
  fr_enable_action(self, "cut", has_selection);
  fr_enable_action(self, "erase", has_selection);
}

FrEditActions *fr_edit_actions_add(FrMazePage *page, FrMazeHand *hand) {
  static const GActionEntry actions[] = {
      {"transform", transform, "i"},
      {"invert", invert},
      {"select-all", select_all},
      {"erase", erase},
      {"cut", cut},
  };
  FrEditActions *self = g_object_new(FR_TYPE_EDIT_ACTIONS, NULL);
  self->page = page;
  self->hand = hand;
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  gtk_widget_insert_action_group(GTK_WIDGET(page), "edit", G_ACTION_GROUP(self));
  fr_listen(self, hand, "changed", on_hand_changed);
  on_hand_changed(self);
  return self;
}

static void fr_edit_actions_finalize(GObject *object) {
  drop_clip(FR_EDIT_ACTIONS(object));
  G_OBJECT_CLASS(fr_edit_actions_parent_class)->finalize(object);
}

static void fr_edit_actions_class_init(FrEditActionsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_edit_actions_finalize;
}

static void fr_edit_actions_init(FrEditActions *self) {}
