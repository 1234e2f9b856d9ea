#include "puzzle/optimal/iteration.h"

#include "base/parallel.h"
#include "search/trace-recorder.h"

#include <string.h>

enum {
  STATES_BETWEEN_POLLS = 8192,

  /* Starting threads takes about as long as generating this many states. */
  STATES_BEFORE_THREADS = 32768,
};

/* Subtrees that a busy thread has given up for the idle ones. They all begin at one depth. */
typedef struct {
  char *tasks; /* each a node, then the moves that lead to it */
  size_t task_bytes;
  uint32_t next, count;
  int32_t depth;
} Pool;

typedef struct {
  FrSearch *search;
  const FrSpace *space;
  int32_t bound;
  uint64_t allowance;
  FrDescent first; /* the calling thread's */
  _Atomic uint64_t expanded, generated;
  atomic_bool ended;
  atomic_bool wants_tasks;

  GMutex lock; /* over the rest */
  GCond changed;
  Pool pool;
  uint32_t n_busy;
  FrIterationEnd end;
  FrPath *solution;
} Iteration;

/* The first reason stands, unless a solution comes after it. Takes `solution`. */
static void end_iteration(Iteration *iteration, FrIterationEnd end, FrPath *solution) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&iteration->lock);
  if (!iteration->ended || solution)
    iteration->end = end;
  if (solution) {
    g_clear_pointer(&iteration->solution, fr_path_unref);
    iteration->solution = solution;
  }
  iteration->ended = true;
  g_cond_broadcast(&iteration->changed);
}

static void end_at_goal(Iteration *iteration, const FrDescent *descent) {
  FrPath *path = fr_path_new(NULL, (uint32_t)descent->depth);
  if (path && path->length > 0)
    fr_descent_get_moves(descent, fr_descent_peek(descent), descent->depth, path->moves);
  end_iteration(iteration, path ? FR_ITERATION_SOLVED : FR_ITERATION_LIMIT, path);
}

static void record_sample(Iteration *iteration, const FrDescent *descent) {
  const FrSearch *search = iteration->search;
  if (!search->trace || descent->depth > FR_TRACE_MAX_SAMPLE_MOVES)
    return;
  const FrNode *node = fr_descent_peek(descent);
  uint8_t moves[FR_TRACE_MAX_SAMPLE_MOVES];
  fr_descent_get_moves(descent, node, descent->depth, moves);
  const FrTraceSample sample = {
      .expanded = search->result.expanded + iteration->expanded,
      .plotted = (uint32_t)iteration->bound,
      .state = FR_NO_STATE,
      .moves = moves,
      .n_moves = (uint32_t)descent->depth,
      .g = (float)descent->depth,
      .f = (float)(iteration->bound - 2 * MIN(node->slack[0], node->slack[1])),
  };
  fr_trace_add_sample(search->trace, &sample);
  fr_trace_report_counts(search->trace, sample.expanded,
                         search->result.generated + iteration->generated);
}

/* Gives up the shallowest nodes, which have the most below them, but not the deepest level. */
static void share_tasks(Iteration *iteration, FrDescent *descent) {
  int32_t depth = descent->first_depth;
  while (depth < descent->depth && descent->levels[depth].next == descent->levels[depth].end)
    depth++;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&iteration->lock);
  if (depth == descent->depth || !iteration->wants_tasks)
    return;

  Pool *pool = &iteration->pool;
  pool->depth = depth;
  pool->next = pool->count = 0;
  for (FrLevel *level = &descent->levels[depth]; level->next < level->end;
       level->next += descent->node_bytes) {
    char *task = pool->tasks + pool->count++ * pool->task_bytes;
    memcpy(task, level->next, descent->node_bytes);
    fr_descent_get_moves(descent, (const FrNode *)level->next, depth,
                         (uint8_t *)task + descent->node_bytes);
  }
  iteration->wants_tasks = false;
  g_cond_broadcast(&iteration->changed);
}

/* Waits for a subtree and begins it. False once the iteration has ended or none is left. */
static bool take_task(Iteration *iteration, FrDescent *descent, bool was_busy) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&iteration->lock);
  Pool *pool = &iteration->pool;
  iteration->n_busy -= was_busy;
  while (!iteration->ended && pool->next == pool->count && iteration->n_busy > 0) {
    iteration->wants_tasks = true;
    g_cond_wait(&iteration->changed, &iteration->lock);
  }
  if (iteration->ended || pool->next == pool->count) {
    g_cond_broadcast(&iteration->changed);
    return false;
  }

  const char *task = pool->tasks + pool->next++ * pool->task_bytes;
  fr_descent_begin(descent, (const FrNode *)task, (const uint8_t *)task + descent->node_bytes,
                   pool->depth);
  iteration->n_busy++;

  /* Asking early spares the next thread a wait. */
  iteration->wants_tasks = pool->next == pool->count;
  return true;
}

/* Searches for a moment. False once the descent is done or the iteration has ended. */
static bool take_turn(Iteration *iteration, FrDescent *descent, bool records) {
  const FrDescent before = *descent;
  fr_descent_advance(descent, STATES_BETWEEN_POLLS);
  iteration->expanded += descent->expanded - before.expanded;
  iteration->generated += descent->generated - before.generated;

  if (fr_descent_is_done(descent))
    return false;
  if (fr_descent_is_at_goal(descent))
    end_at_goal(iteration, descent);
  else if (fr_budget_poll(iteration->search->budget) != FR_LIMIT_NONE)
    end_iteration(iteration, FR_ITERATION_LIMIT, NULL);
  else if (iteration->generated >= iteration->allowance)
    end_iteration(iteration, FR_ITERATION_OVERSPENT, NULL);
  else if (iteration->wants_tasks)
    share_tasks(iteration, descent);
  if (records && fr_trace_wants_sample(iteration->search->trace))
    record_sample(iteration, descent);
  return !iteration->ended;
}

static void work(uint32_t worker, void *data) {
  Iteration *iteration = data;
  FrDescent descent = iteration->first;

  /* A thread that gets no memory leaves the work to the others. */
  if (worker == 0 ||
      (fr_descent_init(&descent, iteration->space, iteration->bound, iteration->search->budget) &&
       take_task(iteration, &descent, false))) {
    do {
      while (take_turn(iteration, &descent, worker == 0))
        continue;
    } while (take_task(iteration, &descent, true));
  }
  if (worker > 0)
    fr_descent_clear(&descent);
}

static void finish_on_threads(Iteration *iteration) {
  FrBudget *budget = iteration->search->budget;
  Pool *pool = &iteration->pool;
  pool->task_bytes = iteration->first.node_bytes + ((size_t)iteration->bound + 7) / 8 * 8;
  pool->tasks = fr_budget_alloc(budget, FR_MAX_LEVEL_NODES * pool->task_bytes);
  fr_parallel_run(pool->tasks ? iteration->search->options.threads : 1, work, iteration);
  fr_budget_release(budget, pool->tasks, FR_MAX_LEVEL_NODES * pool->task_bytes);
}

static void search_below(Iteration *iteration, const FrNode *start) {
  fr_descent_begin(&iteration->first, start, NULL, 0);
  fr_trace_mark(iteration->search->trace, FR_MARK_ITERATION, (float)iteration->bound);
  record_sample(iteration, &iteration->first);
  while (take_turn(iteration, &iteration->first, true)) {
    if (iteration->generated >= STATES_BEFORE_THREADS) {
      finish_on_threads(iteration);
      return;
    }
  }
}

FrIterationEnd fr_iteration_run(const FrSpace *space, const FrNode *start, int32_t bound,
                                uint64_t allowance, FrSearch *search) {
  Iteration iteration = {search,    space,       bound,
                         allowance, .n_busy = 1, .end = FR_ITERATION_EXHAUSTED};
  g_mutex_init(&iteration.lock);
  g_cond_init(&iteration.changed);
  if (fr_descent_init(&iteration.first, space, bound, search->budget))
    search_below(&iteration, start);
  else
    iteration.end = FR_ITERATION_LIMIT;
  fr_descent_clear(&iteration.first);
  g_cond_clear(&iteration.changed);
  g_mutex_clear(&iteration.lock);

  FrResult *result = &search->result;
  result->expanded += iteration.expanded + (iteration.solution != NULL);
  result->generated += iteration.generated;
  fr_trace_report_counts(search->trace, result->expanded, result->generated);
  if (iteration.solution)
    fr_search_set_solution(search, iteration.solution);
  return iteration.end;
}
