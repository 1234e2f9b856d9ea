#include "ui/puzzle/puzzle-page.h"

#include "run/puzzle/game.h"
#include "ui/puzzle/board-settings.h"
#include "ui/puzzle/pasted-moves.h"
#include "ui/puzzle/play-bar.h"
#include "ui/puzzle/puzzle-offers.h"
#include "ui/settings.h"
#include "ui/widgets/seed-entry.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

#define FIRST_SCRAMBLE_STEPS 40

struct _FrPuzzlePage {
  FrPage parent_instance;

  FrPuzzleDocument *document;
  GSimpleActionGroup *actions;
  FrCoach *judge; /* of a finished game */

  FrProblem *timed; /* the start of the game that the clock is for */
  uint32_t seconds;
  guint clock_source;

  FrBoardSettings *settings;
  FrBoardCanvas *canvas;
  FrPlayBar *play_bar;
};

G_DEFINE_FINAL_TYPE(FrPuzzlePage, fr_puzzle_page, FR_TYPE_PAGE)

/* In the order of FrBoardMode. */
static const char *const mode_names[] = {"play", "board", "goal"};

static const FrPuzzleState *get_state(FrPuzzlePage *self) {
  return fr_puzzle_document_get_state(self->document);
}

static void show_status(FrPuzzlePage *self) {
  const FrPuzzleState *state = get_state(self);
  FrAdvice best;
  const bool judged =
      fr_game_is_won(state) && fr_coach_advise(self->judge, state->problem->puzzle, &best);
  g_auto(FrGameStatus) status = fr_game_describe(state, self->seconds, judged ? &best : NULL);
  fr_page_set_status(FR_PAGE(self), status.headline, status.detail);
}

static gboolean on_clock_tick(void *data) {
  FrPuzzlePage *self = data;
  self->seconds++;
  show_status(self);
  return G_SOURCE_CONTINUE;
}

/* Time spent on the other page is not counted. */
static void run_clock(FrPuzzlePage *self) {
  const FrPuzzleState *state = get_state(self);
  if (state->problem != self->timed) {
    g_clear_pointer(&self->timed, fr_problem_unref);
    self->timed = fr_problem_ref(state->problem);
    self->seconds = 0;
  }
  const bool running = state->moves && !state->pasted && !fr_game_is_won(state) &&
                       gtk_widget_get_mapped(GTK_WIDGET(self));
  if (!running)
    g_clear_handle_id(&self->clock_source, g_source_remove);
  else if (!self->clock_source)
    self->clock_source = g_timeout_add(1000, on_clock_tick, self);
}

static void announce_document(FrPuzzlePage *self) {
  fr_page_document_changed(FR_PAGE(self), (FrDocumentState){
                                              fr_puzzle_document_can_undo(self->document),
                                              fr_puzzle_document_can_redo(self->document),
                                              fr_puzzle_document_is_modified(self->document),
                                              get_state(self)->lineage,
                                          });
}

static void show_mode(FrPuzzlePage *self, FrBoardMode mode) {
  fr_board_canvas_set_mode(self->canvas, mode);
  fr_play_bar_refresh(self->play_bar);
  g_simple_action_set_state(fr_find_action(self->actions, "mode"),
                            g_variant_new_string(mode_names[mode]));
}

static void on_document_changed(FrPuzzlePage *self, guint slid_from) {
  const FrPuzzleState *state = get_state(self);
  FrPlayback *playback = fr_page_get_playback(FR_PAGE(self));
  if (!state->moves)
    fr_playback_clear(playback);
  else if (state->pasted)
    fr_playback_show_moves(playback, state->problem, state->moves, 0, 0);
  else
    fr_playback_show_moves(playback, state->problem, state->moves, slid_from, state->moves->length);
  fr_enable_action(self->actions, "hint", fr_puzzle_is_solvable(state->problem->puzzle));
  run_clock(self);
  show_status(self);
  announce_document(self);
}

static void on_playback_replaced(FrPuzzlePage *self, FrPlayback *playback) {
  /* Whoever typed a board in has the real one in hand, and will follow move by move. */
  const FrMoment moment = fr_playback_get_moment(playback);
  if (moment.result && moment.track == FR_TRACK_PATH && moment.step == 0 &&
      get_state(self)->edition)
    fr_playback_set_playing(playback, false);

  /* Editing is of a board at rest. */
  if (moment.problem && fr_board_canvas_get_mode(self->canvas) != FR_BOARD_MODE_PLAY)
    show_mode(self, FR_BOARD_MODE_PLAY);
}

/* In the middle of a game, the puzzle is the board as it now lies. */
static FrProblem *dup_problem(FrPage *page) {
  FrPuzzlePage *self = FR_PUZZLE_PAGE(page);
  const FrPuzzleState *state = get_state(self);
  const FrBoard *goal = state->problem->puzzle.goal;
  g_autoptr(FrBoard) board =
      state->moves && !state->pasted ? fr_board_canvas_dup_board(self->canvas) : NULL;
  return board && !fr_board_equal(board, goal) ? fr_problem_new_puzzle((FrPuzzle){board, goal})
                                               : fr_problem_ref(state->problem);
}

static bool end_game(FrPage *page) {
  FrPuzzlePage *self = FR_PUZZLE_PAGE(page);
  g_autoptr(FrProblem) problem = dup_problem(page);
  if (get_state(self)->moves)
    fr_puzzle_document_start_from(self->document, problem->puzzle.start);
  return true;
}

static void set_mode(FrPuzzlePage *self, FrBoardMode mode) {
  if (mode != FR_BOARD_MODE_PLAY) {
    end_game(FR_PAGE(self));
    fr_playback_clear(fr_page_get_playback(FR_PAGE(self)));
  }
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  show_mode(self, mode);
}

static void mode_action(GSimpleAction *action, GVariant *name, void *data) {
  for (FrBoardMode mode = 0; mode < G_N_ELEMENTS(mode_names); mode++)
    if (g_str_equal(g_variant_get_string(name, NULL), mode_names[mode]))
      set_mode(data, mode);
}

static void toggle_editing_action(GSimpleAction *action, GVariant *parameter, void *data) {
  FrPuzzlePage *self = data;
  const bool playing = fr_board_canvas_get_mode(self->canvas) == FR_BOARD_MODE_PLAY;
  set_mode(self, playing ? FR_BOARD_MODE_EDIT_BOARD : FR_BOARD_MODE_PLAY);
}

static void hint_action(GSimpleAction *action, GVariant *parameter, void *data) {
  FrPuzzlePage *self = data;
  set_mode(self, FR_BOARD_MODE_PLAY);
  fr_play_bar_show_hint(self->play_bar);
}

static void scramble_action(GSimpleAction *action, GVariant *parameter, void *data) {
  fr_board_settings_scramble(FR_PUZZLE_PAGE(data)->settings);
}

static void start_new(FrPage *page) {
  FrPuzzlePage *self = FR_PUZZLE_PAGE(page);
  fr_puzzle_document_load(self->document, get_state(self)->problem->puzzle.goal, NULL);
  set_mode(self, FR_BOARD_MODE_EDIT_BOARD);
}

/* While the goal is being arranged, a bare board of its size is meant for that. */
static void load(FrPage *page, FrContents *contents) {
  FrPuzzlePage *self = FR_PUZZLE_PAGE(page);
  const FrBoard *start = get_state(self)->problem->puzzle.start;
  if (fr_board_canvas_get_mode(self->canvas) == FR_BOARD_MODE_EDIT_GOAL && !contents->goal &&
      contents->board->width == start->width && contents->board->height == start->height) {
    fr_puzzle_document_load(self->document, start, contents->board);
    return;
  }
  show_mode(self, FR_BOARD_MODE_PLAY);
  fr_puzzle_document_load(self->document, contents->board, contents->goal);
}

static void undo(FrPage *page) {
  fr_puzzle_document_undo(FR_PUZZLE_PAGE(page)->document);
}

static void redo(FrPage *page) {
  fr_puzzle_document_redo(FR_PUZZLE_PAGE(page)->document);
}

static void mark_saved(FrPage *page) {
  fr_puzzle_document_mark_saved(FR_PUZZLE_PAGE(page)->document);
  announce_document(FR_PUZZLE_PAGE(page));
}

static void copy(FrPage *page) {
  g_autoptr(FrBoard) board = fr_board_canvas_dup_board(FR_PUZZLE_PAGE(page)->canvas);
  g_autofree char *text = fr_board_to_string(board);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(page)), text);
  fr_page_notify(page, _("Board copied"));
}

static bool paste_text(FrPage *page, const char *text) {
  return fr_paste_moves(page, FR_PUZZLE_PAGE(page)->document, text);
}

static void on_picture_chosen(FrPuzzlePage *self, cairo_surface_t *picture) {
  fr_board_canvas_set_picture(self->canvas, picture);
}

static void on_retyped(FrPuzzlePage *self, guint tile) {
  g_autofree char *message =
      g_strdup_printf(_("You typed %u before. It has moved from there to here."), tile);
  fr_page_notify(FR_PAGE(self), message);
}

static void fr_puzzle_page_constructed(GObject *object) {
  FrPuzzlePage *self = FR_PUZZLE_PAGE(object);
  G_OBJECT_CLASS(fr_puzzle_page_parent_class)->constructed(object);
  fr_page_set_canvas(FR_PAGE(self), FR_CANVAS(self->canvas));
  fr_puzzle_offers_add(FR_PAGE(self), self->document);
  on_document_changed(self, 0);
}

static void fr_puzzle_page_dispose(GObject *object) {
  FrPuzzlePage *self = FR_PUZZLE_PAGE(object);
  g_signal_handlers_disconnect_by_func(self, run_clock, NULL);
  g_clear_handle_id(&self->clock_source, g_source_remove);
  g_clear_object(&self->judge);
  G_OBJECT_CLASS(fr_puzzle_page_parent_class)->dispose(object);
}

static void fr_puzzle_page_finalize(GObject *object) {
  FrPuzzlePage *self = FR_PUZZLE_PAGE(object);
  g_object_unref(self->document);
  g_object_unref(self->actions);
  fr_problem_unref(self->timed);
  G_OBJECT_CLASS(fr_puzzle_page_parent_class)->finalize(object);
}

static void fr_puzzle_page_class_init(FrPuzzlePageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  FrPageClass *page_class = FR_PAGE_CLASS(klass);
  G_OBJECT_CLASS(klass)->constructed = fr_puzzle_page_constructed;
  G_OBJECT_CLASS(klass)->dispose = fr_puzzle_page_dispose;
  G_OBJECT_CLASS(klass)->finalize = fr_puzzle_page_finalize;
  page_class->domain = FR_DOMAIN_PUZZLE;
  page_class->dup_problem = dup_problem;
  page_class->prepare_to_solve = end_game;
  page_class->start_new = start_new;
  page_class->load = load;
  page_class->undo = undo;
  page_class->redo = redo;
  page_class->mark_saved = mark_saved;
  page_class->copy = copy;
  page_class->paste_text = paste_text;

  g_type_ensure(FR_TYPE_BOARD_CANVAS);
  g_type_ensure(FR_TYPE_BOARD_SETTINGS);
  g_type_ensure(FR_TYPE_PLAY_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("puzzle/puzzle-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrPuzzlePage, settings);
  gtk_widget_class_bind_template_child(widget_class, FrPuzzlePage, canvas);
  gtk_widget_class_bind_template_child(widget_class, FrPuzzlePage, play_bar);
  gtk_widget_class_bind_template_callback(widget_class, on_picture_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_retyped);
}

static void fr_puzzle_page_init(FrPuzzlePage *self) {
  static const GActionEntry actions[] = {
      {"mode", NULL, "s", "'play'", mode_action},
      {"toggle-editing", toggle_editing_action},
      {"hint", hint_action},
      {"scramble", scramble_action},
  };
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), actions, G_N_ELEMENTS(actions),
                                  self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "puzzle", G_ACTION_GROUP(self->actions));
  gtk_widget_init_template(GTK_WIDGET(self));

  FrPlayback *playback = fr_page_get_playback(FR_PAGE(self));
  self->document = fr_puzzle_document_new((FrScrambleRecipe){FIRST_SCRAMBLE_STEPS, fr_seed_pick()});
  self->judge = fr_coach_new();
  g_signal_connect_swapped(self->judge, "ready", G_CALLBACK(show_status), self);
  fr_listen(self, self->document, "changed", on_document_changed);
  fr_listen(self, playback, "replaced", on_playback_replaced);
  g_signal_connect_after(self, "map", G_CALLBACK(run_clock), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(run_clock), NULL);

  fr_board_settings_watch(self->settings, self->document);
  fr_board_canvas_watch(self->canvas, self->document, playback);
  fr_play_bar_watch(self->play_bar, self->canvas, self->document, playback);
}
