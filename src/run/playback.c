#include "run/playback.h"

#include <math.h>

#define SEARCH_SECONDS 4
#define MAZE_PATH_SECONDS 2
#define PUZZLE_PATH_SECONDS 30
#define SLOWEST_AUTOMATIC_SPEED 4

/* A paused playhead slides to a step that is near, and jumps to one that is not. */
#define GLIDE_SPEED 9
#define GLIDE_REACH 8

typedef struct {
  uint32_t length, step;
  double position, speed;
} Head;

struct _FrPlayback {
  GObject parent_instance;

  FrRun *run;
  FrReel reel;
  FrProblem *problem;
  FrPath *path, *better_path;
  FrReplay *replay;
  bool preparing;

  Head heads[FR_N_TRACKS];
  FrTrack track;
  FrNodeId selected;
  bool playing, touched, animated;
};

G_DEFINE_FINAL_TYPE(FrPlayback, fr_playback, G_TYPE_OBJECT)

static guint replaced_signal, changed_signal;

static void announce(FrPlayback *self, bool replaced) {
  if (replaced)
    g_signal_emit(self, replaced_signal, 0);
  g_signal_emit(self, changed_signal, 0);
}

static void place(Head *head, double position) {
  head->position = position;
  head->step = (uint32_t)lround(position);
}

static bool is_searching(FrPlayback *self) {
  return self->run ? !fr_run_get_result(self->run) : self->reel.growing;
}

static bool is_puzzle(const FrPlayback *self) {
  return self->problem && self->problem->domain == FR_DOMAIN_PUZZLE;
}

static void set_path(FrPlayback *self, FrPath *path) {
  g_autoptr(FrPath) old = self->path;
  g_clear_pointer(&self->replay, fr_replay_free);
  self->path = path ? fr_path_ref(path) : NULL;
  self->replay = path ? fr_replay_new(self->problem, path) : NULL;
  self->preparing = path && fr_replay_prepare(self->replay);
  self->heads[FR_TRACK_PATH].length = path ? path->length : 0;
  place(&self->heads[FR_TRACK_PATH], 0);
  g_clear_pointer(&self->better_path, fr_path_unref);
}

/* Reads what the run has published. True if it now shows another path. */
static bool poll_run(FrPlayback *self) {
  const FrResult *result = fr_run_get_result(self->run);
  FrTrace *trace = fr_run_get_job(self->run)->trace;
  Head *search = &self->heads[FR_TRACK_SEARCH];
  search->length = fr_trace_count_steps(trace);
  if (result && search->position > search->length)
    place(search, search->length);

  g_autoptr(FrPath) path =
      result && result->path ? fr_path_ref(result->path) : fr_trace_dup_solution(trace);
  if (!path || path == self->path)
    return false;
  if (self->path && self->track == FR_TRACK_PATH && self->touched &&
      (self->playing || self->heads[FR_TRACK_PATH].step > 0)) {
    g_clear_pointer(&self->better_path, fr_path_unref);
    self->better_path = g_steal_pointer(&path);
    return false;
  }
  set_path(self, path);
  return true;
}

/* The Search track has played out: go on into the path, or stop. */
static void leave_search(FrPlayback *self) {
  const bool walked_already = self->run && fr_run_get_job(self->run)->beliefs;
  self->playing = self->path && !self->touched && !walked_already;
  if (self->playing)
    self->track = FR_TRACK_PATH;
}

/* A puzzle's search is too quick and jumpy to follow, so the newest state is shown. */
static bool follows_search(const FrPlayback *self) {
  return is_puzzle(self) && !self->touched && self->playing && self->track == FR_TRACK_SEARCH;
}

static void on_run_finished(FrPlayback *self) {
  poll_run(self);
  if (follows_search(self)) {
    place(&self->heads[FR_TRACK_SEARCH], self->heads[FR_TRACK_SEARCH].length);
    leave_search(self);
  }
  announce(self, true);
}

static void watch(FrPlayback *self, FrRun *run) {
  self->run = g_object_ref(run);
  self->problem = fr_problem_ref(fr_run_get_job(run)->problem);
  g_signal_connect_swapped(run, "finished", G_CALLBACK(on_run_finished), self);
  poll_run(self);
}

/* The run is handed back, to be dropped once listeners have let go of what they borrowed. */
static FrRun *release_source(FrPlayback *self) {
  FrRun *run = self->run ? g_object_ref(self->run) : NULL;
  fr_run_abandon(&self->run, self);
  g_clear_pointer(&self->problem, fr_problem_unref);
  self->reel = (FrReel){0};
  self->selected = FR_NO_NODE;
  return run;
}

static FrRun *reset(FrPlayback *self, FrTrack track, bool playing) {
  FrRun *run = release_source(self);
  set_path(self, NULL);
  self->heads[FR_TRACK_SEARCH] = (Head){.speed = self->heads[FR_TRACK_SEARCH].speed};
  self->track = track;
  self->playing = playing;
  self->touched = false;
  return run;
}

void fr_playback_clear(FrPlayback *self) {
  if (!self->problem && !self->reel.owner)
    return;
  g_autoptr(FrRun) old = reset(self, self->track, false);
  announce(self, true);
}

void fr_playback_show_run(FrPlayback *self, FrRun *run) {
  g_autoptr(FrRun) old = reset(self, FR_TRACK_SEARCH, true);
  watch(self, run);
  announce(self, true);
}

void fr_playback_continue_with(FrPlayback *self, FrRun *run) {
  g_autoptr(FrRun) old = release_source(self);
  const FrJob *job = fr_run_get_job(run);
  if (!job->resume) {
    set_path(self, NULL);
    self->track = FR_TRACK_SEARCH;
  }
  watch(self, run);
  announce(self, true);
}

void fr_playback_show_moves(FrPlayback *self, FrProblem *problem, FrPath *moves, uint32_t from_step,
                            uint32_t step) {
  g_autoptr(FrRun) old = reset(self, FR_TRACK_PATH, false);
  self->problem = fr_problem_ref(problem);
  set_path(self, moves);
  self->heads[FR_TRACK_PATH].position = from_step;
  self->heads[FR_TRACK_PATH].step = step;
  announce(self, true);
}

void fr_playback_show_reel(FrPlayback *self, FrReel reel) {
  g_autoptr(FrRun) old = reset(self, FR_TRACK_SEARCH, true);
  self->reel = reel;
  self->heads[FR_TRACK_SEARCH].length = reel.length;
  announce(self, true);
}

void fr_playback_update_reel(FrPlayback *self, uint32_t length, bool growing) {
  self->heads[FR_TRACK_SEARCH].length = self->reel.length = length;
  self->reel.growing = growing;
  announce(self, false);
}

FrRun *fr_playback_get_run(FrPlayback *self) {
  return self->run;
}

const FrReel *fr_playback_get_reel(FrPlayback *self) {
  return self->reel.owner ? &self->reel : NULL;
}

const FrPath *fr_playback_get_better_path(FrPlayback *self) {
  return self->better_path;
}

void fr_playback_show_better_path(FrPlayback *self) {
  if (!self->better_path)
    return;
  set_path(self, self->better_path);
  announce(self, true);
}

FrMoment fr_playback_get_moment(FrPlayback *self) {
  const Head *head = &self->heads[self->track];
  /* A run that continues another may not yet have caught up with the playhead. */
  const uint32_t step = MIN(head->step, head->length);
  return (FrMoment){
      .problem = self->problem,
      .job = self->run ? fr_run_get_job(self->run) : NULL,
      .result = self->run ? fr_run_get_result(self->run) : NULL,
      .path = self->path,
      .replay = self->replay,
      .track = self->track,
      .step = step,
      .position = self->animated ? fmin(head->position, head->length) : step,
      .selected = self->selected,
  };
}

uint32_t fr_playback_get_length(FrPlayback *self, FrTrack track) {
  return self->heads[track].length;
}

bool fr_playback_is_playing(FrPlayback *self) {
  return self->playing;
}

double fr_playback_get_speed(FrPlayback *self) {
  const Head *head = &self->heads[self->track];
  if (head->speed != FR_SPEED_AUTOMATIC)
    return head->speed;
  const double seconds = self->track == FR_TRACK_SEARCH ? SEARCH_SECONDS
                         : is_puzzle(self)              ? PUZZLE_PATH_SECONDS
                                                        : MAZE_PATH_SECONDS;
  return fmax(SLOWEST_AUTOMATIC_SPEED, head->length / seconds);
}

static void take_over(FrPlayback *self, bool playing) {
  self->touched = true;
  self->playing = playing;
  self->selected = FR_NO_NODE;
}

void fr_playback_set_track(FrPlayback *self, FrTrack track) {
  if (track == self->track)
    return;
  take_over(self, false);
  place(&self->heads[self->track], self->heads[self->track].step);
  self->track = track;
  announce(self, false);
}

void fr_playback_set_playing(FrPlayback *self, bool playing) {
  Head *head = &self->heads[self->track];
  const bool growing = self->track == FR_TRACK_SEARCH && is_searching(self);
  take_over(self, playing && (head->length > 0 || growing));
  if (playing && head->step >= head->length && !growing)
    place(head, 0);
  announce(self, false);
}

void fr_playback_seek(FrPlayback *self, int64_t step) {
  Head *head = &self->heads[self->track];
  take_over(self, false);
  head->step = (uint32_t)CLAMP(step, 0, head->length);
  if (fabs(head->position - head->step) > GLIDE_REACH)
    head->position = head->step;
  announce(self, false);
}

void fr_playback_select_node(FrPlayback *self, FrNodeId node) {
  take_over(self, false);
  self->track = FR_TRACK_SEARCH;
  self->selected = node;
  announce(self, false);
}

void fr_playback_set_speed(FrPlayback *self, double speed) {
  self->heads[self->track].speed = speed;
  announce(self, false);
}

void fr_playback_set_animated(FrPlayback *self, bool animated) {
  self->animated = animated;
}

bool fr_playback_needs_frames(FrPlayback *self) {
  const Head *head = &self->heads[self->track];
  return self->playing || self->preparing || is_searching(self) || head->position != head->step;
}

static void glide(Head *head, double seconds) {
  const double gap = head->step - head->position;
  const double stride = GLIDE_SPEED * seconds * fmax(1, 2 * fabs(gap));
  head->position = stride >= fabs(gap) ? head->step : head->position + copysign(stride, gap);
}

static void play(FrPlayback *self, double seconds) {
  Head *head = &self->heads[self->track];
  const bool growing = self->track == FR_TRACK_SEARCH && is_searching(self);
  const double wanted =
      follows_search(self) ? head->length : head->position + fr_playback_get_speed(self) * seconds;
  if (head->position <= head->length)
    place(head, fmin(wanted, head->length));
  if (wanted < head->length || growing)
    return;
  if (self->track == FR_TRACK_SEARCH)
    leave_search(self);
  else
    self->playing = false;
}

void fr_playback_advance(FrPlayback *self, double seconds) {
  const bool replaced = self->run && is_searching(self) && poll_run(self);
  if (self->preparing && !replaced)
    self->preparing = fr_replay_prepare(self->replay);
  if (self->playing)
    play(self, seconds);
  else
    glide(&self->heads[self->track], seconds);
  announce(self, replaced);
}

FrPlayback *fr_playback_new(void) {
  return g_object_new(FR_TYPE_PLAYBACK, NULL);
}

static void fr_playback_finalize(GObject *object) {
  g_autoptr(FrRun) old = reset(FR_PLAYBACK(object), FR_TRACK_SEARCH, false);
  G_OBJECT_CLASS(fr_playback_parent_class)->finalize(object);
}

static void fr_playback_class_init(FrPlaybackClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_playback_finalize;
  replaced_signal = g_signal_new("replaced", FR_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new("changed", FR_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void fr_playback_init(FrPlayback *self) {
  self->animated = true;
  self->track = FR_TRACK_PATH;
}
