#include "search/trace-recorder.h"

#define FIRST_SAMPLE_INTERVAL (4 * G_TIME_SPAN_MILLISECOND)

/* The interval doubles after this many samples, so that a run of days still has few. */
#define SAMPLES_PER_INTERVAL 256

void fr_trace_begin(FrTrace *trace, FrBudget *budget, FrTraceStyle style) {
  if (!trace)
    return;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  trace->budget = budget;
  trace->style = style;
  trace->exact = style.kind != FR_TRACE_SAMPLES && trace->cap_bytes > 0;
}

void fr_trace_check_cap(FrTrace *trace) {
  trace->exact = trace->nodes.bytes + trace->f_changes.bytes + trace->previous.bytes +
                     trace->newest.bytes + fr_step_log_count_bytes(&trace->steps) <
                 trace->cap_bytes;
}

static void add_mark(FrTrace *trace, FrTraceMark mark) {
  FrTraceMark *slot =
      trace->budget ? fr_paged_array_touch(&trace->marks, trace->budget, trace->n_marks) : NULL;
  if (slot) {
    *slot = mark;
    trace->n_marks++;
  }
}

void fr_trace_mark(FrTrace *trace, FrMarkKind kind, float value) {
  if (!trace)
    return;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  const FrTraceMark mark = {trace->last_step + 1, kind, value};

  /* Between two samples there may be millions of layers; the first stands for them all. */
  if (trace->n_marks > 0) {
    const FrTraceMark last = fr_trace_get_mark(trace, trace->n_marks - 1);
    if (last.step == mark.step && last.kind == mark.kind)
      return;
  }
  add_mark(trace, mark);
}

bool fr_trace_wants_sample(const FrTrace *trace) {
  return trace && !trace->exact && g_get_monotonic_time() >= trace->next_sample_time;
}

/* Adds the chain of nodes from a root of its own down to the sample's state. */
static FrNodeId open_sampled_state(FrTrace *trace, const FrTraceSample *sample) {
  const uint32_t depth = sample->moves ? sample->n_moves : 0;
  if (depth > FR_TRACE_MAX_SAMPLE_MOVES || (!sample->moves && sample->state == FR_NO_STATE))
    return FR_NO_NODE;

  FrNodeId id = FR_NO_NODE;
  for (uint32_t i = 0; i <= depth; i++) {
    const FrTraceOpening opening = {
        .state = sample->state,
        .parent = id,
        .move = i > 0 ? sample->moves[i - 1] : 0,
        .backward = sample->backward,
        .g = i < depth ? (float)i : sample->g,
        .f = sample->f,
    };
    id = fr_trace_append_node(trace, opening, FR_NO_NODE);
    if (id == FR_NO_NODE)
      break;
  }
  return id;
}

void fr_trace_add_sample(FrTrace *trace, const FrTraceSample *sample) {
  if (!trace)
    return;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  const uint32_t index = trace->last_step - trace->n_exact_steps;
  trace->next_sample_time =
      g_get_monotonic_time() + (FIRST_SAMPLE_INTERVAL << MIN(index / SAMPLES_PER_INTERVAL, 20));

  uint64_t *expansions = fr_paged_array_touch(&trace->expansions, trace->budget, index);
  if (!expansions)
    return;
  *expansions = sample->expanded;
  const FrNodeId node = open_sampled_state(trace, sample);
  if (fr_step_log_append(&trace->steps, trace->budget, trace->last_step,
                         (FrTraceStep){node, trace->last_node, sample->plotted}))
    trace->n_steps = ++trace->last_step;
}

void fr_trace_report_counts(FrTrace *trace, uint64_t expanded, uint64_t generated) {
  if (!trace)
    return;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  trace->progress.expanded = expanded;
  trace->progress.generated = generated;
}

void fr_trace_report_tables(FrTrace *trace, double built) {
  if (!trace)
    return;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  trace->progress.tables_built = built < 1 ? built : -1;
}

void fr_trace_report_lower_bound(FrTrace *trace, uint32_t bound) {
  if (!trace)
    return;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  trace->progress.lower_bound = bound;
}

void fr_trace_report_solution(FrTrace *trace, FrPath *path) {
  if (!trace)
    return;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  g_clear_pointer(&trace->solution, fr_path_unref);
  trace->solution = fr_path_ref(path);

  const uint32_t marked = trace->n_marks ? fr_trace_get_mark(trace, trace->n_marks - 1).step : 0;
  add_mark(trace,
           (FrTraceMark){MAX(trace->last_step, marked), FR_MARK_SOLUTION, (float)path->length});
}
