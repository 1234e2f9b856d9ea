#include "search/trace.h"

#include "search/trace-recorder.h"

FrTrace *fr_trace_new(size_t cap_bytes) {
  FrTrace *trace = g_new0(FrTrace, 1);
  trace->cap_bytes = cap_bytes;
  trace->style.kind = FR_TRACE_SAMPLES;
  trace->progress.tables_built = -1;
  fr_paged_array_init(&trace->nodes, sizeof(FrTraceNode));
  fr_paged_array_init(&trace->f_changes, sizeof(uint32_t));
  fr_paged_array_init(&trace->previous, sizeof(FrNodeId));
  fr_step_log_init(&trace->steps);
  fr_paged_array_init(&trace->newest, sizeof(FrNodeId));
  fr_paged_array_init(&trace->marks, sizeof(FrTraceMark));
  fr_paged_array_init(&trace->expansions, sizeof(uint64_t));
  g_mutex_init(&trace->lock);
  return trace;
}

void fr_trace_free(FrTrace *trace) {
  fr_paged_array_clear(&trace->nodes);
  fr_paged_array_clear(&trace->f_changes);
  fr_paged_array_clear(&trace->previous);
  fr_step_log_clear(&trace->steps);
  fr_paged_array_clear(&trace->newest);
  fr_paged_array_clear(&trace->marks);
  fr_paged_array_clear(&trace->expansions);
  g_clear_pointer(&trace->solution, fr_path_unref);
  g_mutex_clear(&trace->lock);
  g_free(trace);
}

uint32_t fr_trace_count_steps(const FrTrace *trace) {
  return trace->n_steps;
}

uint32_t fr_trace_count_exact_steps(const FrTrace *trace) {
  return trace->n_exact_steps;
}

FrTraceStyle fr_trace_get_style(FrTrace *trace) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  return trace->style;
}

FrTraceProgress fr_trace_get_progress(FrTrace *trace) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  return trace->progress;
}

FrPath *fr_trace_dup_solution(FrTrace *trace) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&trace->lock);
  return trace->solution ? fr_path_ref(trace->solution) : NULL;
}

FrTraceStep fr_trace_get_step(const FrTrace *trace, uint32_t step) {
  if (step == 0)
    return (FrTraceStep){.last_node = trace->last_root};
  return fr_step_log_get(&trace->steps, step - 1);
}

uint64_t fr_trace_get_expansions(const FrTrace *trace, uint32_t step) {
  const uint32_t exact = trace->n_exact_steps;
  if (step <= exact)
    return step;
  return *fr_paged_array_at(&trace->expansions, uint64_t, step - exact - 1);
}

const FrTraceNode *fr_trace_get_node(const FrTrace *trace, FrNodeId node) {
  return fr_paged_array_at(&trace->nodes, FrTraceNode, node);
}

static uint32_t get_sparse(const FrPagedArray *array, FrNodeId node) {
  const uint32_t *value = fr_paged_array_peek(array, node);
  return value ? *value : 0;
}

float fr_trace_get_f(const FrTrace *trace, FrNodeId node) {
  const FrFloatBits g = {fr_trace_get_node(trace, node)->g};
  return (FrFloatBits){.bits = g.bits ^ get_sparse(&trace->f_changes, node)}.value;
}

float fr_trace_get_h(const FrTrace *trace, const FrTraceStyle *style, FrNodeId node) {
  const float weighted =
      fr_trace_get_f(trace, node) - style->g_weight * fr_trace_get_node(trace, node)->g;
  return style->h_weight > 0 && weighted > 0 ? weighted / style->h_weight : 0;
}

FrNodeId fr_trace_get_previous(const FrTrace *trace, FrNodeId node) {
  return get_sparse(&trace->previous, node);
}

FrNodeId fr_trace_get_previous_on_side(const FrTrace *trace, FrNodeId node) {
  FrNodeId older = fr_trace_get_previous(trace, node);
  while (older &&
         fr_trace_get_node(trace, older)->backward != fr_trace_get_node(trace, node)->backward)
    older = fr_trace_get_previous(trace, older);
  return older;
}

FrNodeId fr_trace_find_node(const FrTrace *trace, uint32_t state, uint32_t step) {
  const _Atomic FrNodeId *newest = fr_paged_array_peek(&trace->newest, state);
  const FrNodeId last = fr_trace_get_step(trace, step).last_node;
  FrNodeId node = newest ? *newest : FR_NO_NODE;
  while (node > last)
    node = fr_trace_get_previous(trace, node);
  return node;
}

uint32_t fr_trace_count_marks(const FrTrace *trace) {
  return trace->n_marks;
}

FrTraceMark fr_trace_get_mark(const FrTrace *trace, uint32_t index) {
  return *fr_paged_array_at(&trace->marks, FrTraceMark, index);
}
