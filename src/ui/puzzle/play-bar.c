#include "ui/puzzle/play-bar.h"

#include "run/puzzle/game.h"
#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrPlayBar {
  AdwBin parent_instance;

  FrBoardCanvas *canvas;
  FrPuzzleDocument *document;
  FrPlayback *playback;
  FrCoach *coach;
  FrBoard *hinted; /* the board that a hint was asked for, while it is shown */

  GtkInscription *caption;
  GtkWidget *playing, *editing;
};

G_DEFINE_FINAL_TYPE(FrPlayBar, fr_play_bar, ADW_TYPE_BIN)

static void set_caption(FrPlayBar *self, const char *text, bool dim) {
  gtk_inscription_set_text(self->caption, text);
  gtk_widget_set_css_classes(GTK_WIDGET(self->caption),
                             (const char *[]){"detail", dim ? "dim-label" : NULL, NULL});
}

static void give_hint(FrPlayBar *self) {
  if (!self->hinted)
    return;
  const FrBoard *goal = fr_puzzle_document_get_state(self->document)->problem->puzzle.goal;
  FrAdvice advice;
  if (!fr_coach_advise(self->coach, (FrPuzzle){self->hinted, goal}, &advice)) {
    set_caption(self, _("Thinking…"), true);
    return;
  }
  g_autofree char *hint = fr_game_describe_hint(self->hinted, advice);
  set_caption(self, hint, false);
  fr_board_canvas_set_hint(self->canvas, advice.distance > 0 ? &advice.move : NULL);
}

void fr_play_bar_refresh(FrPlayBar *self) {
  const bool playing = fr_board_canvas_get_mode(self->canvas) == FR_BOARD_MODE_PLAY;
  g_clear_pointer(&self->hinted, fr_board_free);
  fr_board_canvas_set_hint(self->canvas, NULL);
  gtk_widget_set_visible(self->playing, playing);
  gtk_widget_set_visible(self->editing, !playing);
  set_caption(self,
              playing ? _("Click a tile to play from here")
                      : _("Drag to swap tiles, or type them in order"),
              true);
}

void fr_play_bar_show_hint(FrPlayBar *self) {
  fr_playback_set_playing(self->playback, false);
  g_clear_pointer(&self->hinted, fr_board_free);
  self->hinted = fr_board_canvas_dup_board(self->canvas);
  give_hint(self);
}

static void on_playback_changed(FrPlayBar *self) {
  g_autoptr(FrBoard) board = self->hinted ? fr_board_canvas_dup_board(self->canvas) : NULL;
  if (board && !fr_board_equal(board, self->hinted))
    fr_play_bar_refresh(self);
}

void fr_play_bar_watch(FrPlayBar *self, FrBoardCanvas *canvas, FrPuzzleDocument *document,
                       FrPlayback *playback) {
  self->canvas = canvas;
  self->document = document;
  self->playback = playback;
  fr_listen(self, document, "changed", fr_play_bar_refresh);
  fr_listen(self, playback, "changed", on_playback_changed);
  fr_play_bar_refresh(self);
}

static void fr_play_bar_dispose(GObject *object) {
  FrPlayBar *self = FR_PLAY_BAR(object);
  g_clear_object(&self->coach);
  g_clear_pointer(&self->hinted, fr_board_free);
  G_OBJECT_CLASS(fr_play_bar_parent_class)->dispose(object);
}

static void fr_play_bar_class_init(FrPlayBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = fr_play_bar_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("puzzle/play-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrPlayBar, caption);
  gtk_widget_class_bind_template_child(widget_class, FrPlayBar, playing);
  gtk_widget_class_bind_template_child(widget_class, FrPlayBar, editing);
}

static void fr_play_bar_init(FrPlayBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->coach = fr_coach_new();
  g_signal_connect_swapped(self->coach, "ready", G_CALLBACK(give_hint), self);
}
