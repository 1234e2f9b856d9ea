#include "ui/inspector/compare/race-view.h"

#include "render/compare/race-painter.h"
#include "run/compare/csv.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrRaceView {
  FrComparisonView parent_instance;

  FrRace *race;
  FrRacePainter *painter;
  FrPlayback *playback;
};

G_DEFINE_FINAL_TYPE(FrRaceView, fr_race_view, FR_TYPE_COMPARISON_VIEW)

static void on_playback_changed(FrRaceView *self) {
  const FrReel *reel = fr_playback_get_reel(self->playback);
  if (!reel || reel->owner != self)
    return;
  const uint32_t length = fr_race_get_length(self->race);
  const bool running = fr_race_is_running(self->race);
  if (length != reel->length || running != reel->growing) {
    /* A running search has gone further by the time that the timeline announces this. */
    g_signal_handlers_block_by_func(self->playback, on_playback_changed, self);
    fr_playback_update_reel(self->playback, length, running);
    g_signal_handlers_unblock_by_func(self->playback, on_playback_changed, self);
  }
  fr_comparison_view_redraw_picture(FR_COMPARISON_VIEW(self));
}

static void on_race_changed(FrRaceView *self) {
  const size_t n_entries = fr_race_count_entries(self->race);
  size_t n_done = 0;
  for (size_t i = 0; i < n_entries; i++)
    n_done += fr_race_get_entries(self->race)[i].result != NULL;
  fr_comparison_view_show(FR_COMPARISON_VIEW(self), fr_scoreboard_new_for_race(self->race),
                          (double)n_done / (double)n_entries);
}

FrComparisonView *fr_race_view_new(FrProblem *problem, const FrSolver *solvers, size_t n_solvers,
                                   FrPlayback *playback) {
  FrRaceView *self = g_object_new(FR_TYPE_RACE_VIEW, NULL);
  self->playback = g_object_ref(playback);
  fr_playback_show_reel(playback,
                        (FrReel){self, _("Race"), .counts_expansions = true, .growing = true});
  self->race = fr_race_start(problem, solvers, n_solvers);
  self->painter = fr_race_painter_new(self->race);
  fr_listen(self, self->race, "changed", on_race_changed);
  fr_listen(self, playback, "changed", on_playback_changed);
  fr_comparison_view_set_heading(FR_COMPARISON_VIEW(self), _("Race"), NULL);
  on_race_changed(self);
  return FR_COMPARISON_VIEW(self);
}

static void paint(FrComparisonView *view, cairo_t *cr, double width, double height,
                  const FrTheme *theme) {
  const FrRaceView *self = FR_RACE_VIEW(view);
  const FrMoment moment = fr_playback_get_moment(self->playback);
  fr_race_paint(self->painter, cr, moment.track == FR_TRACK_SEARCH ? moment.step : UINT32_MAX,
                width, height, theme);
}

static char *to_csv(FrComparisonView *view) {
  FrRace *race = FR_RACE_VIEW(view)->race;
  return fr_race_to_csv(fr_race_get_problem(race), fr_race_get_entries(race),
                        fr_race_count_entries(race));
}

static void stop(FrComparisonView *view) {
  fr_race_stop(FR_RACE_VIEW(view)->race);
}

static void fr_race_view_finalize(GObject *object) {
  FrRaceView *self = FR_RACE_VIEW(object);
  fr_race_stop(self->race);
  fr_race_painter_free(self->painter);
  g_object_unref(self->race);
  g_object_unref(self->playback);
  G_OBJECT_CLASS(fr_race_view_parent_class)->finalize(object);
}

static void fr_race_view_class_init(FrRaceViewClass *klass) {
  FrComparisonViewClass *view_class = FR_COMPARISON_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = fr_race_view_finalize;
  view_class->paint = paint;
  view_class->to_csv = to_csv;
  view_class->stop = stop;
  view_class->csv_name = "race.csv";
}

static void fr_race_view_init(FrRaceView *self) {}
