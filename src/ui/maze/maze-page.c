#include "ui/maze/maze-page.h"

#include "run/maze/replanner.h"
#include "run/summary.h"
#include "ui/maze/edit-actions.h"
#include "ui/maze/maze-input.h"
#include "ui/maze/maze-settings.h"
#include "ui/maze/tool-bar.h"
#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrMazePage {
  FrPage parent_instance;

  FrMazeDocument *document;
  FrMazeHand *hand;
  FrScout *scout;
  FrReplanner *replanner;
  GSimpleActionGroup *actions;
  FrEditActions *edit_actions;
  bool asking_for_endpoints;

  FrMazeSettings *settings;
  FrMazeCanvas *canvas;
  FrToolBar *tool_bar;
  GtkLabel *readout;
};

G_DEFINE_FINAL_TYPE(FrMazePage, fr_maze_page, FR_TYPE_PAGE)

static const FrMaze *get_maze(FrMazePage *self) {
  return fr_maze_document_get_maze(self->document);
}

static FrMazeEditor *get_editor(FrPage *page) {
  return fr_maze_document_get_editor(FR_MAZE_PAGE(page)->document);
}

static void show_status(FrMazePage *self) {
  const FrMaze *maze = get_maze(self);
  const FrScoutReport *report = fr_scout_get_report(self->scout);
  g_autofree char *size = g_strdup_printf(_("%d × %d maze"), maze->width, maze->height);
  g_autofree char *found = report ? fr_summary_headline(&report->job, &report->result) : NULL;
  if (!fr_maze_contains(maze, maze->start))
    fr_page_set_status(FR_PAGE(self), _("Click where to start"), _("This maze has no start yet."));
  else if (maze->goals->len == 0)
    fr_page_set_status(FR_PAGE(self), _("Click the goal"), _("This maze has no goal yet."));
  else if (found)
    fr_page_set_status(FR_PAGE(self), found, _("The path follows each edit."));
  else
    fr_page_set_status(FR_PAGE(self), size, _("Draw on it, drag S and G, or click Solve."));
}

/* The scout finds the live path while no run is shown, and what a failed run could reach. */
static void direct_scout(FrMazePage *self) {
  const FrMoment moment = fr_playback_get_moment(fr_page_get_playback(FR_PAGE(self)));
  if (moment.problem ? moment.result && moment.result->status == FR_STATUS_UNSOLVABLE
                     : g_settings_get_boolean(fr_settings_get(), "live-solving"))
    fr_scout_request(self->scout, get_maze(self), fr_settings_get_limits());
  else
    fr_scout_recall(self->scout);
  show_status(self);
}

static void on_live_solving_changed(FrMazePage *self) {
  if (g_settings_get_boolean(fr_settings_get(), "live-solving"))
    fr_playback_clear(fr_page_get_playback(FR_PAGE(self)));
  direct_scout(self);
  gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_stroked(FrMazePage *self) {
  if (!fr_replanner_edit_world(self->replanner, get_maze(self)))
    fr_playback_clear(fr_page_get_playback(FR_PAGE(self)));
  direct_scout(self);
}

/* The tool changes by itself for the one or two clicks that a maze without marks needs. */
static void ask_for_endpoints(FrMazePage *self) {
  const FrMaze *maze = get_maze(self);
  const FrTool tool = !fr_maze_contains(maze, maze->start) ? FR_TOOL_START
                      : maze->goals->len == 0              ? FR_TOOL_GOAL
                                                           : FR_TOOL_INSPECT;
  if (self->asking_for_endpoints || tool != FR_TOOL_INSPECT)
    fr_maze_hand_set_tool(self->hand, tool);
  self->asking_for_endpoints = tool != FR_TOOL_INSPECT;
}

static void on_document_changed(FrMazePage *self) {
  const FrMazeEditor *editor = get_editor(FR_PAGE(self));
  FrPictureLayout layout;
  fr_enable_action(self->actions, "show-picture",
                   fr_maze_document_get_picture(self->document, &layout) != NULL);
  ask_for_endpoints(self);
  show_status(self);
  fr_page_document_changed(FR_PAGE(self), (FrDocumentState){fr_maze_editor_can_undo(editor),
                                                            fr_maze_editor_can_redo(editor),
                                                            fr_maze_editor_is_modified(editor),
                                                            fr_maze_editor_get_lineage(editor)});
}

static void on_playback_replaced(FrMazePage *self) {
  const bool can_rerun = fr_replanner_can_rerun(self->replanner);
  fr_enable_action(self->actions, "run-again", can_rerun);
  fr_enable_action(self->actions, "run-until-settled", can_rerun);
  direct_scout(self);
}

static void on_view_changed(FrMazePage *self) {
  g_autofree char *text = fr_maze_canvas_describe_cursor(self->canvas);
  if (text)
    gtk_label_set_text(self->readout, text);
  gtk_widget_set_visible(GTK_WIDGET(self->readout), text != NULL);
}

static void rerun_action(GSimpleAction *action, GVariant *parameter, void *data) {
  FrMazePage *self = data;
  fr_replanner_rerun(self->replanner, action == fr_find_action(self->actions, "run-until-settled"));
}

static void generate_action(GSimpleAction *action, GVariant *parameter, void *data) {
  fr_maze_settings_generate(FR_MAZE_PAGE(data)->settings);
}

static void reveal_action(GSimpleAction *action, GVariant *state, void *data) {
  g_simple_action_set_state(action, state);
  fr_maze_canvas_set_sees_through_fog(FR_MAZE_PAGE(data)->canvas, g_variant_get_boolean(state));
}

static void show_picture_action(GSimpleAction *action, GVariant *state, void *data) {
  g_simple_action_set_state(action, state);
  fr_maze_canvas_set_shows_picture(FR_MAZE_PAGE(data)->canvas, g_variant_get_boolean(state));
}

static FrProblem *dup_problem(FrPage *page) {
  return fr_problem_new_maze(get_maze(FR_MAZE_PAGE(page)));
}

static bool prepare_to_solve(FrPage *page) {
  FrMazePage *self = FR_MAZE_PAGE(page);
  if (!self->asking_for_endpoints)
    fr_maze_hand_set_tool(self->hand, FR_TOOL_INSPECT);
  return true;
}

static void start_new(FrPage *page) {
  fr_maze_settings_start_empty(FR_MAZE_PAGE(page)->settings);
  fr_maze_hand_set_tool(FR_MAZE_PAGE(page)->hand, FR_TOOL_WALL);
}

static void load(FrPage *page, FrContents *contents) {
  FrMazePage *self = FR_MAZE_PAGE(page);
  fr_playback_clear(fr_page_get_playback(page));
  fr_maze_hand_cancel(self->hand);
  fr_maze_document_load(self->document, contents);
  g_action_change_state(G_ACTION(fr_find_action(self->actions, "show-picture")),
                        g_variant_new_boolean(FALSE));
}

static void undo(FrPage *page) {
  fr_maze_editor_undo(get_editor(page));
  fr_maze_document_commit(FR_MAZE_PAGE(page)->document);
}

static void redo(FrPage *page) {
  fr_maze_editor_redo(get_editor(page));
  fr_maze_document_commit(FR_MAZE_PAGE(page)->document);
}

static void mark_saved(FrPage *page) {
  fr_maze_editor_mark_saved(get_editor(page));
  fr_maze_document_commit(FR_MAZE_PAGE(page)->document);
}

static void copy(FrPage *page) {
  fr_edit_actions_copy(FR_MAZE_PAGE(page)->edit_actions);
}

static bool paste_text(FrPage *page, const char *text) {
  return fr_edit_actions_paste(FR_MAZE_PAGE(page)->edit_actions, text);
}

FrMazeDocument *fr_maze_page_get_document(FrMazePage *self) {
  return self->document;
}

FrMazeCanvas *fr_maze_page_get_canvas(FrMazePage *self) {
  return self->canvas;
}

static void fr_maze_page_constructed(GObject *object) {
  FrMazePage *self = FR_MAZE_PAGE(object);
  G_OBJECT_CLASS(fr_maze_page_parent_class)->constructed(object);
  fr_page_set_canvas(FR_PAGE(self), FR_CANVAS(self->canvas));
  fr_page_add_offer(FR_PAGE(self), _("Run Again"), "maze.run-again");
  fr_page_add_offer(FR_PAGE(self), _("Until Settled"), "maze.run-until-settled");
  on_playback_replaced(self);
  on_document_changed(self);
}

static void fr_maze_page_finalize(GObject *object) {
  FrMazePage *self = FR_MAZE_PAGE(object);
  fr_scout_recall(self->scout);
  g_object_unref(self->scout);
  g_object_unref(self->replanner);
  g_object_unref(self->edit_actions);
  g_object_unref(self->actions);
  g_object_unref(self->hand);
  g_object_unref(self->document);
  G_OBJECT_CLASS(fr_maze_page_parent_class)->finalize(object);
}

static void fr_maze_page_class_init(FrMazePageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  FrPageClass *page_class = FR_PAGE_CLASS(klass);
  G_OBJECT_CLASS(klass)->constructed = fr_maze_page_constructed;
  G_OBJECT_CLASS(klass)->finalize = fr_maze_page_finalize;
  page_class->domain = FR_DOMAIN_MAZE;
  page_class->dup_problem = dup_problem;
  page_class->prepare_to_solve = prepare_to_solve;
  page_class->start_new = start_new;
  page_class->load = load;
  page_class->undo = undo;
  page_class->redo = redo;
  page_class->mark_saved = mark_saved;
  page_class->copy = copy;
  page_class->paste_text = paste_text;

  g_type_ensure(FR_TYPE_MAZE_CANVAS);
  g_type_ensure(FR_TYPE_MAZE_SETTINGS);
  g_type_ensure(FR_TYPE_TOOL_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("maze/maze-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrMazePage, settings);
  gtk_widget_class_bind_template_child(widget_class, FrMazePage, canvas);
  gtk_widget_class_bind_template_child(widget_class, FrMazePage, tool_bar);
  gtk_widget_class_bind_template_child(widget_class, FrMazePage, readout);
  gtk_widget_class_bind_template_callback(widget_class, on_view_changed);
}

static void add_actions(FrMazePage *self) {
  static const GActionEntry actions[] = {
      {"generate", generate_action},
      {"run-again", rerun_action},
      {"run-until-settled", rerun_action},
      {"reveal", NULL, NULL, "false", reveal_action},
      {"show-picture", NULL, NULL, "false", show_picture_action},
  };
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), actions, G_N_ELEMENTS(actions),
                                  self);
  g_autoptr(GAction) live = g_settings_create_action(fr_settings_get(), "live-solving");
  g_action_map_add_action(G_ACTION_MAP(self->actions), live);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "maze", G_ACTION_GROUP(self->actions));
}

static void fr_maze_page_init(FrMazePage *self) {
  add_actions(self);
  gtk_widget_init_template(GTK_WIDGET(self));

  FrPlayback *playback = fr_page_get_playback(FR_PAGE(self));
  self->document = fr_maze_document_new(fr_maze_settings_new_first_maze(self->settings));
  self->hand = fr_maze_hand_new(self->document);
  self->scout = fr_scout_new();
  self->replanner = fr_replanner_new(playback);
  self->edit_actions = fr_edit_actions_add(self, self->hand);

  fr_maze_canvas_watch(self->canvas, self->hand, playback, self->scout);
  fr_maze_input_attach(self->canvas, self->hand, playback);
  fr_maze_settings_watch(self->settings, self->document, playback);
  fr_tool_bar_watch(self->tool_bar, self->hand, self->canvas);
  fr_listen(self, self->document, "stroked", on_stroked);
  fr_listen(self, self->document, "changed", on_document_changed);
  fr_listen(self, self->scout, "reported", show_status);
  fr_listen(self, playback, "replaced", on_playback_replaced);
  fr_listen(self, fr_settings_get(), "changed::live-solving", on_live_solving_changed);
}
