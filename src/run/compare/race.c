#include "run/compare/race.h"

#include "run/run.h"

typedef struct {
  FrRun *run;
  FrResult result; /* a copy; the run owns the path */
  FrReplay *replay;
} Lane;

struct _FrRace {
  GObject parent_instance;

  FrProblem *problem;
  size_t n_entries;
  FrRaceEntry entries[FR_RACE_MAX_SOLVERS];
  Lane lanes[FR_RACE_MAX_SOLVERS];
  size_t turn; /* the entry that is running, or `n_entries` */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE(FrRace, fr_race, G_TYPE_OBJECT)

static guint changed_signal;

static void begin_turn(FrRace *self);

static void end_turn(FrRace *self) {
  self->entries[self->turn].result = &self->lanes[self->turn].result;
  self->turn++;
  begin_turn(self);
  g_signal_emit(self, changed_signal, 0);
}

static void measure(GTask *task, void *source, void *data, GCancellable *cancellable) {
  const FrRace *self = source;
  const FrJob job = {self->problem, self->entries[self->turn].solver};
  g_auto(FrResult) result = fr_solve(&job, self->cancellable);
  const FrFigures figures = fr_figures_from_result(&result);
  const bool whole = result.limit != FR_LIMIT_CANCELLED;
  g_task_return_pointer(task, whole ? g_memdup2(&figures, sizeof figures) : NULL, g_free);
}

static void on_measured(GObject *source, GAsyncResult *outcome, void *data) {
  FrRace *self = FR_RACE(source);
  FrResult *result = &self->lanes[self->turn].result;
  g_autofree FrFigures *figures = g_task_propagate_pointer(G_TASK(outcome), NULL);
  if (figures) {
    result->seconds = figures->values[FR_FIGURE_SECONDS];
    result->peak_bytes = (size_t)figures->values[FR_FIGURE_MEMORY];
  }
  end_turn(self);
}

static bool met_limit(const FrResult *result) {
  return result->limit != FR_LIMIT_NONE && result->limit != FR_LIMIT_GAVE_UP;
}

static void on_run_finished(FrRace *self) {
  Lane *lane = &self->lanes[self->turn];
  lane->result = *fr_run_get_result(lane->run);
  if (lane->result.status == FR_STATUS_SOLVED)
    lane->replay = fr_replay_new(self->problem, lane->result.path);
  if (met_limit(&lane->result)) {
    end_turn(self);
    return;
  }
  g_autoptr(GTask) task = g_task_new(self, NULL, on_measured, NULL);
  g_task_run_in_thread(task, measure);
}

static void begin_turn(FrRace *self) {
  for (; self->turn < self->n_entries && g_cancellable_is_cancelled(self->cancellable);
       self->turn++) {
    self->lanes[self->turn].result.limit = FR_LIMIT_CANCELLED;
    self->entries[self->turn].result = &self->lanes[self->turn].result;
  }
  if (self->turn == self->n_entries)
    return;
  const FrJob job = {self->problem, self->entries[self->turn].solver};
  FrRun *run = fr_run_start(&job, fr_trace_cap_for(job.solver.limits) / self->n_entries);
  self->lanes[self->turn].run = run;
  g_signal_connect_object(run, "finished", G_CALLBACK(on_run_finished), self, G_CONNECT_SWAPPED);
}

FrRace *fr_race_start(FrProblem *problem, const FrSolver *solvers, size_t n_solvers) {
  g_assert(n_solvers <= FR_RACE_MAX_SOLVERS);
  FrRace *self = g_object_new(FR_TYPE_RACE, NULL);
  self->problem = fr_problem_ref(problem);
  self->n_entries = n_solvers;
  for (size_t i = 0; i < n_solvers; i++)
    self->entries[i].solver = solvers[i];
  begin_turn(self);
  return self;
}

void fr_race_stop(FrRace *self) {
  g_cancellable_cancel(self->cancellable);
  if (fr_race_is_running(self))
    fr_run_stop(self->lanes[self->turn].run);
}

bool fr_race_is_running(FrRace *self) {
  return self->turn < self->n_entries;
}

FrProblem *fr_race_get_problem(FrRace *self) {
  return self->problem;
}

size_t fr_race_count_entries(FrRace *self) {
  return self->n_entries;
}

const FrRaceEntry *fr_race_get_entries(FrRace *self) {
  return self->entries;
}

uint64_t fr_race_count_expansions(FrRace *self, size_t entry) {
  FrRun *run = self->lanes[entry].run;
  if (!run)
    return 0;
  if (fr_run_get_result(run))
    return fr_run_get_result(run)->expanded;
  const FrTrace *trace = fr_run_get_job(run)->trace;
  return fr_trace_get_expansions(trace, fr_trace_count_steps(trace));
}

uint32_t fr_race_get_length(FrRace *self) {
  uint64_t of_all = 0;
  uint64_t of_finishers = 0;
  for (size_t i = 0; i < self->n_entries; i++) {
    const uint64_t expansions = fr_race_count_expansions(self, i);
    of_all = MAX(of_all, expansions);
    if (self->entries[i].result && !met_limit(self->entries[i].result))
      of_finishers = MAX(of_finishers, expansions);
  }
  return (uint32_t)MIN(of_finishers > 0 ? of_finishers : of_all, INT32_MAX);
}

/* The last step that lies within so many expansions. */
static uint32_t find_step(const FrTrace *trace, uint32_t expansions) {
  uint32_t low = 0;
  for (uint32_t high = fr_trace_count_steps(trace); low < high;) {
    const uint32_t middle = high - (high - low) / 2;
    if (fr_trace_get_expansions(trace, middle) <= expansions)
      low = middle;
    else
      high = middle - 1;
  }
  return low;
}

FrMoment fr_race_get_moment(FrRace *self, size_t entry, uint32_t expansions) {
  const Lane *lane = &self->lanes[entry];
  FrMoment moment = {self->problem};
  if (!lane->run)
    return moment;
  moment.job = fr_run_get_job(lane->run);
  moment.result = fr_run_get_result(lane->run);
  if (lane->replay && expansions >= MIN(lane->result.expanded, fr_race_get_length(self))) {
    moment.track = FR_TRACK_PATH;
    moment.path = lane->result.path;
    moment.replay = lane->replay;
    moment.step = moment.path->length;
  } else {
    moment.step = find_step(moment.job->trace, expansions);
  }
  moment.position = moment.step;
  return moment;
}

static void fr_race_finalize(GObject *object) {
  FrRace *self = FR_RACE(object);
  for (size_t i = 0; i < self->n_entries; i++) {
    g_clear_pointer(&self->lanes[i].replay, fr_replay_free);
    g_clear_object(&self->lanes[i].run);
  }
  fr_problem_unref(self->problem);
  g_object_unref(self->cancellable);
  G_OBJECT_CLASS(fr_race_parent_class)->finalize(object);
}

static void fr_race_class_init(FrRaceClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_race_finalize;
  changed_signal =
      g_signal_new("changed", FR_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fr_race_init(FrRace *self) {
  self->cancellable = g_cancellable_new();
}
