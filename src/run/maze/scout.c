#include "run/maze/scout.h"

/* A search that has gone on this long is given up for a newer request. */
#define PATIENCE_MICROSECONDS 200000

/* After this long without a request, it gets ready for the next. */
#define PAUSE_MILLISECONDS 50

struct _FrScout {
  GObject parent_instance;

  FrMazeWorkspace *workspace; /* the worker's */
  FrScoutReport *waiting, *report;
  GCancellable *under_way; /* NULL when idle */
  int64_t patient_until;
  guint pause_source;
};

G_DEFINE_FINAL_TYPE(FrScout, fr_scout, G_TYPE_OBJECT)

static guint reported_signal;

static void free_report(void *data) {
  FrScoutReport *report = data;
  fr_problem_unref(report->job.problem);
  fr_result_clear(&report->result);
  g_clear_pointer(&report->reachable, fr_region_free);
  g_free(report);
}

static void work(GTask *task, void *source, void *data, GCancellable *cancellable) {
  FrScoutReport *report = data;
  report->result = fr_solve(&report->job, cancellable);
  if (report->result.status == FR_STATUS_UNSOLVABLE)
    report->reachable = fr_maze_find_reachable(report->job.problem->maze, cancellable);
  g_task_return_boolean(task, TRUE);
}

static void set_out(FrScout *self);

static void look_ahead(GTask *task, void *source, void *data, GCancellable *cancellable) {
  const FrJob *job = &((const FrScoutReport *)data)->job;
  g_autoptr(FrBudget) budget = fr_budget_new(job->solver.limits, cancellable);
  fr_maze_workspace_look_ahead(job->workspace, job->problem->maze, budget);
  g_task_return_boolean(task, TRUE);
}

static void on_looked_ahead(GObject *source, GAsyncResult *outcome, void *data) {
  FrScout *self = FR_SCOUT(source);
  free_report(data);
  g_clear_object(&self->under_way);
  set_out(self);
}

static void start_task(FrScout *self, GTaskThreadFunc func, GAsyncReadyCallback done,
                       FrScoutReport *report, int64_t patience) {
  self->under_way = g_cancellable_new();
  self->patient_until = g_get_monotonic_time() + patience;
  g_autoptr(GTask) task = g_task_new(self, self->under_way, done, report);
  g_task_set_task_data(task, report, NULL);
  g_task_run_in_thread(task, func);
}

static FrScoutReport *new_report(FrScout *self, const FrMaze *maze, FrLimits limits) {
  FrScoutReport *report = g_new0(FrScoutReport, 1);
  report->job = (FrJob){fr_problem_new_maze(maze), fr_solver_named(FR_DOMAIN_MAZE, "auto"),
                        .workspace = self->workspace};
  report->job.solver.limits = limits;
  return report;
}

static void on_pause(void *data) {
  FrScout *self = data;
  const FrJob *last = &self->report->job;
  self->pause_source = 0;
  start_task(self, look_ahead, on_looked_ahead,
             new_report(self, last->problem->maze, last->solver.limits), 0);
}

static void on_work_done(GObject *source, GAsyncResult *outcome, void *data) {
  FrScout *self = FR_SCOUT(source);
  const bool wanted = !g_cancellable_is_cancelled(self->under_way);
  g_clear_object(&self->under_way);
  set_out(self);
  if (!wanted) {
    free_report(data);
    return;
  }
  g_clear_pointer(&self->report, free_report);
  self->report = data;
  if (!self->under_way)
    self->pause_source = g_timeout_add_once(PAUSE_MILLISECONDS, on_pause, self);
  g_signal_emit(self, reported_signal, 0);
}

static void set_out(FrScout *self) {
  if (self->waiting && !self->under_way)
    start_task(self, work, on_work_done, g_steal_pointer(&self->waiting), PATIENCE_MICROSECONDS);
}

void fr_scout_request(FrScout *self, const FrMaze *maze, FrLimits limits) {
  const FrMaze *last = self->report ? self->report->job.problem->maze : maze;
  const bool can_search = fr_maze_check_endpoints(maze, NULL);
  if (!can_search || last->width != maze->width || last->height != maze->height)
    fr_scout_recall(self);
  if (!can_search)
    return;
  if (g_get_monotonic_time() >= self->patient_until)
    g_cancellable_cancel(self->under_way);

  g_clear_pointer(&self->waiting, free_report);
  self->waiting = new_report(self, maze, limits);
  g_clear_handle_id(&self->pause_source, g_source_remove);
  set_out(self);
}

void fr_scout_recall(FrScout *self) {
  g_clear_handle_id(&self->pause_source, g_source_remove);
  g_cancellable_cancel(self->under_way);
  g_clear_pointer(&self->waiting, free_report);
  g_clear_pointer(&self->report, free_report);
}

const FrScoutReport *fr_scout_get_report(FrScout *self) {
  return self->report;
}

FrScout *fr_scout_new(void) {
  return g_object_new(FR_TYPE_SCOUT, NULL);
}

static void fr_scout_finalize(GObject *object) {
  FrScout *self = FR_SCOUT(object);
  fr_scout_recall(self);
  fr_maze_workspace_free(self->workspace);
  G_OBJECT_CLASS(fr_scout_parent_class)->finalize(object);
}

static void fr_scout_class_init(FrScoutClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_scout_finalize;
  reported_signal = g_signal_new("reported", FR_TYPE_SCOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void fr_scout_init(FrScout *self) {
  self->workspace = fr_maze_workspace_new_live();
}
