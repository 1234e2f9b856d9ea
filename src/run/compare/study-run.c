#include "run/compare/study-run.h"

#define POLL_MILLISECONDS 100

typedef struct {
  FrStudy *study;
  double fraction;
} Report;

struct _FrStudyRun {
  GObject parent_instance;

  Report shown;
  guint poll;
  GCancellable *cancellable;

  GMutex lock;
  Report posted; /* by the worker, until it is collected */
};

G_DEFINE_FINAL_TYPE(FrStudyRun, fr_study_run, G_TYPE_OBJECT)

static guint changed_signal;

static void post(const FrStudy *study, double fraction, void *data) {
  FrStudyRun *self = data;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  g_clear_pointer(&self->posted.study, fr_study_free);
  self->posted = (Report){fr_study_copy(study), fraction};
}

static gboolean collect(void *data) {
  FrStudyRun *self = data;
  g_mutex_lock(&self->lock);
  const Report report = {g_steal_pointer(&self->posted.study), self->posted.fraction};
  g_mutex_unlock(&self->lock);
  if (report.study) {
    fr_study_free(self->shown.study);
    self->shown = report;
    g_signal_emit(self, changed_signal, 0);
  }
  return G_SOURCE_CONTINUE;
}

static void work(GTask *task, void *source, void *study, GCancellable *cancellable) {
  FrStudyRun *self = source;
  fr_study_run(study, self->cancellable, post, self);
  g_task_return_boolean(task, TRUE);
}

static void on_work_done(GObject *source, GAsyncResult *outcome, void *data) {
  FrStudyRun *self = FR_STUDY_RUN(source);
  g_clear_handle_id(&self->poll, g_source_remove);
  post(g_task_get_task_data(G_TASK(outcome)), 1, self);
  collect(self);
}

FrStudyRun *fr_study_run_start(const FrStudyPlan *plan) {
  FrStudyRun *self = g_object_new(FR_TYPE_STUDY_RUN, NULL);
  self->shown.study = fr_study_new(plan);
  self->poll = g_timeout_add(POLL_MILLISECONDS, collect, self);
  g_autoptr(GTask) task = g_task_new(self, NULL, on_work_done, NULL);
  g_task_set_task_data(task, fr_study_new(plan), (GDestroyNotify)fr_study_free);
  g_task_run_in_thread(task, work);
  return self;
}

void fr_study_run_stop(FrStudyRun *self) {
  g_cancellable_cancel(self->cancellable);
}

const FrStudy *fr_study_run_get_study(FrStudyRun *self) {
  return self->shown.study;
}

double fr_study_run_get_fraction(FrStudyRun *self) {
  return self->shown.fraction;
}

static void fr_study_run_finalize(GObject *object) {
  FrStudyRun *self = FR_STUDY_RUN(object);
  fr_study_free(self->shown.study);
  g_object_unref(self->cancellable);
  g_mutex_clear(&self->lock);
  G_OBJECT_CLASS(fr_study_run_parent_class)->finalize(object);
}

static void fr_study_run_class_init(FrStudyRunClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_study_run_finalize;
  changed_signal = g_signal_new("changed", FR_TYPE_STUDY_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void fr_study_run_init(FrStudyRun *self) {
  self->cancellable = g_cancellable_new();
  g_mutex_init(&self->lock);
}
