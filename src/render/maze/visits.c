#include "render/maze/visits.h"

#define STEPS_BETWEEN_CLOCKS 8192

typedef struct {
  int finest; /* level; 0 if there is no pyramid */
  uint32_t next_step;
  FrNodeId next_node;
  FrBlockVisit *levels[FR_MAX_LEVEL + 1];
} Pyramid;

struct FrVisits {
  const FrTrace *trace;
  int32_t width, height;
  Pyramid shown;
  Pyramid whole; /* takes its place, once it has been needed and has caught up */
};

FrVisits *fr_visits_new(const FrTrace *trace, int32_t width, int32_t height) {
  FrVisits *visits = g_new(FrVisits, 1);
  *visits = (FrVisits){trace, width, height};
  return visits;
}

static size_t level_bytes(const FrVisits *visits, int level) {
  return (size_t)fr_level_span(visits->width, level) *
         (size_t)fr_level_span(visits->height, level) * sizeof(FrBlockVisit);
}

static void clear_pyramid(const FrVisits *visits, Pyramid *pyramid) {
  for (int level = 1; level <= FR_MAX_LEVEL; level++)
    fr_budget_release(NULL, pyramid->levels[level], level_bytes(visits, level));
  *pyramid = (Pyramid){0};
}

void fr_visits_free(FrVisits *visits) {
  clear_pyramid(visits, &visits->shown);
  clear_pyramid(visits, &visits->whole);
  g_free(visits);
}

/* False when memory has run out. */
static bool ensure_pyramid(const FrVisits *visits, Pyramid *pyramid, int finest) {
  if (pyramid->finest > 0)
    return true;
  *pyramid = (Pyramid){finest, .next_node = 1};
  for (int level = finest; level <= FR_MAX_LEVEL; level++) {
    pyramid->levels[level] = fr_budget_alloc(NULL, level_bytes(visits, level));
    if (!pyramid->levels[level]) {
      clear_pyramid(visits, pyramid);
      return false;
    }
  }
  return true;
}

static inline FrBlockVisit *find_row(const FrVisits *visits, const Pyramid *pyramid, int level,
                                     int32_t y) {
  return &pyramid->levels[level][(ptrdiff_t)y * fr_level_span(visits->width, level)];
}

/* Steps come in order, so a block that is stamped already has every larger one stamped too. */
static inline void stamp(const FrVisits *visits, const Pyramid *pyramid, FrNodeId id, uint32_t step,
                         bool closing) {
  const FrTraceNode *node = fr_trace_get_node(visits->trace, id);
  const FrPoint at = {node->state % visits->width, node->state / visits->width};
  for (int level = pyramid->finest; level <= FR_MAX_LEVEL; level++) {
    FrBlockVisit *visit = &find_row(visits, pyramid, level, at.y >> level)[at.x >> level];
    uint32_t *first = closing ? &visit->closed : &visit->opened;
    if (*first != 0)
      return;
    *first = (step + 1) << 1 | node->backward;
  }
}

static bool fill(const FrVisits *visits, Pyramid *pyramid, uint32_t step, int64_t deadline) {
  while (pyramid->next_step <= step) {
    const uint32_t now = pyramid->next_step++;
    const FrTraceStep done = fr_trace_get_step(visits->trace, now);
    while (pyramid->next_node <= done.last_node)
      stamp(visits, pyramid, pyramid->next_node++, now, false);
    if (done.node != FR_NO_NODE)
      stamp(visits, pyramid, done.node, now, true);
    if (pyramid->next_step % STEPS_BETWEEN_CLOCKS == 0 && g_get_monotonic_time() >= deadline)
      return false;
  }
  return true;
}

bool fr_visits_prepare(FrVisits *visits, int level, uint32_t step, int64_t deadline) {
  level = MAX(level, 1);
  if (!ensure_pyramid(visits, &visits->shown, level))
    return true;
  if (!fill(visits, &visits->shown, step, deadline))
    return false;
  if (visits->shown.finest <= level || !ensure_pyramid(visits, &visits->whole, 1))
    return true;
  if (!fill(visits, &visits->whole, visits->shown.next_step - 1, deadline))
    return false;
  clear_pyramid(visits, &visits->shown);
  visits->shown = visits->whole;
  visits->whole = (Pyramid){0};
  return true;
}

FrVisitRow fr_visits_get_row(const FrVisits *visits, int level, int32_t y) {
  if (!visits || visits->shown.finest == 0)
    return (FrVisitRow){0};
  const int shift = MAX(visits->shown.finest - level, 0);
  return (FrVisitRow){find_row(visits, &visits->shown, level + shift, y >> shift), shift};
}
