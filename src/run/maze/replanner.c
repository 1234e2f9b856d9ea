#include "run/maze/replanner.h"

#include "maze/edit/timed-edits.h"

#define POLL_MILLISECONDS 4

struct _FrReplanner {
  GObject parent_instance;

  FrPlayback *playback;
  FrRun *successor; /* still catching up */
  guint poll_source;
};

G_DEFINE_FINAL_TYPE(FrReplanner, fr_replanner, G_TYPE_OBJECT)

static void drop_successor(FrReplanner *self) {
  g_clear_handle_id(&self->poll_source, g_source_remove);
  fr_run_abandon(&self->successor, self);
}

static void on_playback_replaced(FrReplanner *self) {
  if (self->successor &&
      fr_playback_get_moment(self->playback).problem != fr_run_get_job(self->successor)->problem)
    drop_successor(self);
}

static gboolean poll_successor(void *data) {
  FrReplanner *self = data;
  const uint32_t recorded = fr_trace_count_steps(fr_run_get_job(self->successor)->trace);
  if (!fr_run_get_result(self->successor) &&
      recorded <= fr_playback_get_moment(self->playback).step)
    return G_SOURCE_CONTINUE;
  self->poll_source = 0;
  g_autoptr(FrRun) run = g_steal_pointer(&self->successor);
  fr_playback_continue_with(self->playback, run);
  return G_SOURCE_REMOVE;
}

static const FrJob *newest_job(FrReplanner *self) {
  return self->successor ? fr_run_get_job(self->successor)
                         : fr_playback_get_moment(self->playback).job;
}

static FrRun *start_with_script(const FrJob *job, FrAgentScript script) {
  return fr_run_start(&(FrJob){job->problem, job->solver, script},
                      fr_trace_cap_for(job->solver.limits));
}

bool fr_replanner_edit_world(FrReplanner *self, const FrMaze *edited) {
  const FrMoment moment = fr_playback_get_moment(self->playback);
  const FrJob *job = newest_job(self);
  if (!job || !(job->solver.algorithm->options & FR_OPTION_LIVE_EDITS) ||
      moment.track != FR_TRACK_SEARCH || edited->diagonals != job->problem->maze->diagonals ||
      (moment.result && moment.step >= fr_playback_get_length(self->playback, FR_TRACK_SEARCH)))
    return false;

  g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(FrTimedEdit));
  g_array_append_vals(edits, job->script.edits, (guint)job->script.n_edits);
  if (!fr_timed_edits_catch_up(edits, job->problem->maze, edited, moment.step))
    return false;
  FrRun *run = start_with_script(
      job, (FrAgentScript){(const FrTimedEdit *)edits->data, edits->len, job->script.reruns});
  drop_successor(self);
  self->successor = run;
  self->poll_source = g_timeout_add(POLL_MILLISECONDS, poll_successor, self);
  return true;
}

bool fr_replanner_can_rerun(FrReplanner *self) {
  const FrMoment moment = fr_playback_get_moment(self->playback);
  return moment.result && moment.job->solver.algorithm->options & FR_OPTION_RERUNS &&
         moment.result->status == FR_STATUS_SOLVED &&
         moment.job->script.reruns != FR_RERUN_UNTIL_SETTLED;
}

void fr_replanner_rerun(FrReplanner *self, bool until_settled) {
  const FrJob *job = newest_job(self);
  FrAgentScript script = job->script;
  script.reruns = until_settled ? FR_RERUN_UNTIL_SETTLED : script.reruns + 1;
  g_autoptr(FrRun) run = start_with_script(job, script);
  drop_successor(self);
  fr_playback_set_track(self->playback, FR_TRACK_SEARCH);
  fr_playback_seek(self->playback, fr_playback_get_length(self->playback, FR_TRACK_SEARCH));
  fr_playback_continue_with(self->playback, run);
  fr_playback_set_playing(self->playback, true);
}

FrReplanner *fr_replanner_new(FrPlayback *playback) {
  FrReplanner *self = g_object_new(FR_TYPE_REPLANNER, NULL);
  self->playback = g_object_ref(playback);
  g_signal_connect_object(playback, "replaced", G_CALLBACK(on_playback_replaced), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void fr_replanner_finalize(GObject *object) {
  FrReplanner *self = FR_REPLANNER(object);
  drop_successor(self);
  g_object_unref(self->playback);
  G_OBJECT_CLASS(fr_replanner_parent_class)->finalize(object);
}

static void fr_replanner_class_init(FrReplannerClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_replanner_finalize;
}

static void fr_replanner_init(FrReplanner *self) {}
