#include "run/run.h"

struct _FrRun {
  GObject parent_instance;

  FrJob job; /* owns what it points to */
  FrResult resume;
  FrResult result; /* the worker's until `finished` */
  bool finished;
  GCancellable *cancellable;
  int64_t start_time;
};

G_DEFINE_FINAL_TYPE(FrRun, fr_run, G_TYPE_OBJECT)

static guint finished_signal;

static void work(GTask *task, void *source, void *data, GCancellable *cancellable) {
  FrRun *self = source;
  self->result = fr_solve(&self->job, self->cancellable);
  g_task_return_boolean(task, TRUE);
}

static void on_work_done(GObject *source, GAsyncResult *outcome, void *data) {
  FrRun *self = FR_RUN(source);
  self->finished = true;
  g_signal_emit(self, finished_signal, 0);
}

FrRun *fr_run_start(const FrJob *job, size_t trace_cap) {
  FrRun *self = g_object_new(FR_TYPE_RUN, NULL);
  const FrAgentScript *script = &job->script;
  self->job = (FrJob){
      .problem = fr_problem_ref(job->problem),
      .solver = job->solver,
      .script = *script,
      .trace = fr_trace_new(trace_cap),
      .beliefs = job->solver.algorithm->family == FR_FAMILY_AGENT ? fr_beliefs_new() : NULL,
      .waypoints = fr_waypoints_new(),
  };
  self->job.script.edits = g_memdup2(script->edits, script->n_edits * sizeof *script->edits);
  if (job->resume && job->resume->path) {
    self->resume = *job->resume;
    fr_path_ref(self->resume.path);
    self->job.resume = &self->resume;
  }

  g_autoptr(GTask) task = g_task_new(self, NULL, on_work_done, NULL);
  g_task_run_in_thread(task, work);
  return self;
}

void fr_run_stop(FrRun *self) {
  g_cancellable_cancel(self->cancellable);
}

void fr_run_abandon(FrRun **run, void *listener) {
  if (!*run)
    return;
  g_signal_handlers_disconnect_by_data(*run, listener);
  fr_run_stop(*run);
  g_clear_object(run);
}

const FrJob *fr_run_get_job(FrRun *self) {
  return &self->job;
}

const FrResult *fr_run_get_result(FrRun *self) {
  return self->finished ? &self->result : NULL;
}

double fr_run_get_seconds(FrRun *self) {
  if (self->finished)
    return self->result.seconds;
  return (double)(g_get_monotonic_time() - self->start_time) / G_USEC_PER_SEC;
}

static void free_job(GTask *task, void *source, void *data, GCancellable *cancellable) {
  g_autofree FrJob *job = data;
  fr_problem_unref(job->problem);
  fr_trace_free(job->trace);
  fr_waypoints_free(job->waypoints);
  g_clear_pointer(&job->beliefs, fr_beliefs_free);
  g_free((void *)job->script.edits);
  g_task_return_boolean(task, TRUE);
}

static void fr_run_finalize(GObject *object) {
  FrRun *self = FR_RUN(object);
  fr_result_clear(&self->result);
  fr_result_clear(&self->resume);
  g_object_unref(self->cancellable);

  /* Giving a full trace back to the system takes longer than a frame. */
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, g_memdup2(&self->job, sizeof self->job), NULL);
  g_task_run_in_thread(task, free_job);

  G_OBJECT_CLASS(fr_run_parent_class)->finalize(object);
}

static void fr_run_class_init(FrRunClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_run_finalize;
  finished_signal =
      g_signal_new("finished", FR_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fr_run_init(FrRun *self) {
  self->cancellable = g_cancellable_new();
  self->start_time = g_get_monotonic_time();
}
