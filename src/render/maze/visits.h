/* A maze's search seen from afar: when it first opened and first closed a cell in each block, at
 * every level from 1 up. With these, any step can be painted without reading the trace again. */
#pragma once

#include "render/maze/overview.h"
#include "search/trace.h"

/* Each is 0 for never; otherwise twice one more than the step, plus one for a backward node. */
typedef struct {
  uint32_t opened, closed;
} FrVisit;

typedef struct FrVisits FrVisits;

/* It borrows `trace`, which is of a maze of this size. NULL when memory has run out. */
FrVisits *fr_visits_new(const FrTrace *trace, int32_t width, int32_t height);
void fr_visits_free(FrVisits *visits);

/* Reads the trace up to an exact step. False if the monotonic clock reached `deadline` first. */
bool fr_visits_prepare(FrVisits *visits, uint32_t step, int64_t deadline);

const FrVisit *fr_visits_row(const FrVisits *visits, int level, int32_t y);

static inline uint32_t fr_visit_step(uint32_t stamp) {
  return (stamp >> 1) - 1; /* never becomes the largest step */
}

static inline bool fr_visit_is_backward(uint32_t stamp) {
  return (stamp & 1) != 0;
}
