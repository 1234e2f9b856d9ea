#include "puzzle/optimal/iteration.h"

#include "base/parallel.h"
#include "search/trace-recorder.h"

enum {
  STATES_BETWEEN_POLLS = 4096,

  /* Below this, starting threads would cost a good part of what they save. */
  STATES_BEFORE_THREADS = 16384,
};

typedef struct {
  const FrIterationPlan *plan;
  FrSearch *search;
  FrDescent *first; /* the calling thread's */
  _Atomic uint64_t expanded, generated;
  atomic_bool ended;
  atomic_bool wants_work;

  GMutex lock; /* over the rest */
  GCond changed;
  FrNodeList roots;  /* those of the plan that no thread has taken */
  FrNodeList shared; /* by a busy thread, for an idle one */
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
  FrPath *path = fr_path_new(NULL, descent->bound);
  if (path)
    fr_node_get_moves(fr_descent_peek(descent), descent->slots.format, path->moves);
  end_iteration(iteration, path ? FR_ITERATION_SOLVED : FR_ITERATION_LIMIT, path);
}

static void record_sample(Iteration *iteration, const FrDescent *descent) {
  const FrSearch *search = iteration->search;
  const FrNode *node = fr_descent_peek(descent);
  if (!search->trace || node->depth > FR_TRACE_MAX_SAMPLE_MOVES)
    return;
  uint8_t moves[FR_TRACE_MAX_SAMPLE_MOVES];
  fr_node_get_moves(node, descent->slots.format, moves);
  const FrTraceSample sample = {
      .expanded = search->result.expanded + iteration->expanded,
      .plotted = descent->bound,
      .state = FR_NO_STATE,
      .moves = moves,
      .n_moves = node->depth,
      .g = node->depth,
      .f = (float)(descent->bound - 2U * MIN(node->slack[0], node->slack[1])),
  };
  fr_trace_add_sample(search->trace, &sample);
  fr_trace_report_counts(search->trace, sample.expanded,
                         search->result.generated + iteration->generated);
}

static void share_work(Iteration *iteration, FrDescent *descent) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&iteration->lock);
  if (iteration->shared.count > 0)
    return;
  fr_descent_share(descent, &iteration->shared);
  iteration->wants_work = iteration->shared.count == 0;
  g_cond_broadcast(&iteration->changed);
}

/* Waits for nodes to search below. False once the iteration has ended or none are left. */
static bool take_work(Iteration *iteration, FrDescent *descent, bool was_busy) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&iteration->lock);
  FrNodeList *work = iteration->roots.count > 0 ? &iteration->roots : &iteration->shared;
  iteration->n_busy -= was_busy;
  while (!iteration->ended && work->count == 0 && iteration->n_busy > 0) {
    iteration->wants_work = true;
    g_cond_wait(&iteration->changed, &iteration->lock);
  }
  if (iteration->ended || work->count == 0) {
    g_cond_broadcast(&iteration->changed);
    return false;
  }
  fr_descent_take(descent, work);
  iteration->n_busy++;
  return true;
}

/* Searches for a moment. False once the iteration has nothing more for this thread to do. */
static bool take_turn(Iteration *iteration, FrDescent *descent) {
  fr_descent_advance(descent, STATES_BETWEEN_POLLS);
  iteration->expanded += descent->expanded;
  iteration->generated += descent->generated;
  descent->expanded = descent->generated = 0;

  if (fr_descent_is_done(descent) && !take_work(iteration, descent, true))
    return false;
  if (fr_descent_is_at_goal(descent))
    end_at_goal(iteration, descent);
  else if (fr_budget_poll(iteration->search->budget) != FR_LIMIT_NONE)
    end_iteration(iteration, FR_ITERATION_LIMIT, NULL);
  else if (iteration->generated >= iteration->plan->allowance)
    end_iteration(iteration, FR_ITERATION_OVERSPENT, NULL);
  else if (iteration->wants_work)
    share_work(iteration, descent);
  if (descent == iteration->first && fr_trace_wants_sample(iteration->search->trace))
    record_sample(iteration, descent);
  return !iteration->ended;
}

static bool init_descent(const Iteration *iteration, FrDescent *descent) {
  const FrIterationPlan *plan = iteration->plan;
  return fr_descent_init(descent, plan->space, plan->bound, plan->leads, iteration->search->budget);
}

static void work(uint32_t worker, void *data) {
  Iteration *iteration = data;
  g_auto(FrDescent) own = {0};

  /* A thread that gets no memory leaves the work to the others. */
  if (worker > 0 && !(init_descent(iteration, &own) && take_work(iteration, &own, false)))
    return;
  while (take_turn(iteration, worker > 0 ? &own : iteration->first))
    continue;
}

static void search_below_roots(Iteration *iteration) {
  if (!take_work(iteration, iteration->first, false))
    return;
  record_sample(iteration, iteration->first);
  while (iteration->generated < STATES_BEFORE_THREADS)
    if (!take_turn(iteration, iteration->first))
      return;

  const FrSearch *search = iteration->search;
  const bool can_share = fr_node_list_init(&iteration->shared, iteration->first->slots.format,
                                           FR_BATCH, search->budget);
  fr_parallel_run(can_share ? search->options.threads : 1, work, iteration);
  fr_node_list_clear(&iteration->shared);
}

FrIterationEnd fr_iteration_run(const FrIterationPlan *plan, FrSearch *search) {
  g_auto(FrDescent) first = {0};
  Iteration iteration = {plan, search, &first, .roots = plan->roots, .end = FR_ITERATION_EXHAUSTED};
  if (!init_descent(&iteration, &first))
    return FR_ITERATION_LIMIT;
  g_mutex_init(&iteration.lock);
  g_cond_init(&iteration.changed);
  search_below_roots(&iteration);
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
