#include "base/parallel.h"

#include <glib.h>

typedef struct {
  FrParallelFunc func;
  void *data;
  uint32_t number;
  GThread *thread;
} Worker;

static void *work(void *data) {
  const Worker *worker = data;
  worker->func(worker->number, worker->data);
  return NULL;
}

uint32_t fr_parallel_count(uint32_t threads) {
  /* Asking reads a file, which takes as long as solving a small board. */
  static _Atomic uint32_t n_processors;
  if (threads == 0 && n_processors == 0)
    n_processors = g_get_num_processors();
  return threads > 0 ? threads : n_processors;
}

void fr_parallel_run(uint32_t threads, FrParallelFunc func, void *data) {
  const uint32_t count = fr_parallel_count(threads);
  g_autofree Worker *workers = g_new(Worker, count);

  for (uint32_t i = 0; i < count; i++) {
    workers[i] = (Worker){func, data, i, NULL};
    if (i > 0)
      workers[i].thread = g_thread_try_new("frontier-worker", work, &workers[i], NULL);
  }
  for (uint32_t i = 0; i < count; i++) {
    if (workers[i].thread)
      g_thread_join(workers[i].thread);
    else
      work(&workers[i]);
  }
}
