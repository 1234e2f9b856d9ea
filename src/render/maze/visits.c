#include "render/maze/visits.h"

#define STEPS_BETWEEN_CLOCKS 8192

struct FrVisits {
  const FrTrace *trace;
  uint32_t width;
  uint32_t next_step;
  FrNodeId next_node;
  FrVisit *levels[FR_MAX_LEVEL + 1];
  size_t strides[FR_MAX_LEVEL + 1];
};

FrVisits *fr_visits_new(const FrTrace *trace, int32_t width, int32_t height) {
  FrVisits *visits = g_new(FrVisits, 1);
  *visits = (FrVisits){trace, (uint32_t)width, .next_node = 1};
  for (int level = 1; level <= FR_MAX_LEVEL; level++) {
    visits->strides[level] = (size_t)fr_level_span(width, level);
    visits->levels[level] =
        g_try_new0(FrVisit, visits->strides[level] * (size_t)fr_level_span(height, level));
    if (!visits->levels[level]) {
      fr_visits_free(visits);
      return NULL;
    }
  }
  return visits;
}

void fr_visits_free(FrVisits *visits) {
  for (int level = 1; level <= FR_MAX_LEVEL; level++)
    g_free(visits->levels[level]);
  g_free(visits);
}

/* Steps come in order, so a block that is stamped already has every larger one stamped too. */
static inline void stamp(FrVisits *visits, FrNodeId id, uint32_t step, bool closing) {
  const FrTraceNode *node = fr_trace_get_node(visits->trace, id);
  const uint32_t x = node->state % visits->width;
  const uint32_t y = node->state / visits->width;
  for (int level = 1; level <= FR_MAX_LEVEL; level++) {
    FrVisit *visit = &visits->levels[level][(y >> level) * visits->strides[level] + (x >> level)];
    uint32_t *first = closing ? &visit->closed : &visit->opened;
    if (*first != 0)
      return;
    *first = (step + 1) << 1 | node->backward;
  }
}

bool fr_visits_prepare(FrVisits *visits, uint32_t step, int64_t deadline) {
  while (visits->next_step <= step) {
    const uint32_t now = visits->next_step++;
    const FrTraceStep done = fr_trace_get_step(visits->trace, now);
    while (visits->next_node <= done.last_node)
      stamp(visits, visits->next_node++, now, false);
    if (done.node != FR_NO_NODE)
      stamp(visits, done.node, now, true);
    if (visits->next_step % STEPS_BETWEEN_CLOCKS == 0 && g_get_monotonic_time() >= deadline)
      return false;
  }
  return true;
}

const FrVisit *fr_visits_row(const FrVisits *visits, int level, int32_t y) {
  return &visits->levels[level][(size_t)y * visits->strides[level]];
}
