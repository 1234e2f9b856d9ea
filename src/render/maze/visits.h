/* A maze's search seen from afar: when it first opened and first closed a cell in each block. With
 * these, any step can be painted without reading the trace again. Levels finer than the first that
 * is asked for take most of the time and memory, so they are left until somebody zooms in. */
#pragma once

#include "render/maze/overview.h"
#include "search/trace.h"

/* Each is 0 for never; otherwise twice one more than the step, plus one for a backward node. */
typedef struct {
  uint32_t opened, closed;
} FrBlockVisit;

typedef struct {
  const FrBlockVisit *visits; /* NULL when there are none, as when memory has run out */
  int shift;                  /* from a block's x to its index: the row may be of a coarser level */
} FrVisitRow;

typedef struct FrVisits FrVisits;

/* It borrows `trace`, which is of a maze of this size. */
FrVisits *fr_visits_new(const FrTrace *trace, int32_t width, int32_t height);
void fr_visits_free(FrVisits *visits);

/* Reads the trace up to an exact step. False if the monotonic clock reached `deadline` first. */
bool fr_visits_prepare(FrVisits *visits, int level, uint32_t step, int64_t deadline);

/* `visits` may be NULL. */
FrVisitRow fr_visits_get_row(const FrVisits *visits, int level, int32_t y);

static inline uint32_t fr_visit_step(uint32_t stamp) {
  return (stamp >> 1) - 1; /* never becomes the largest step */
}

static inline bool fr_visit_is_backward(uint32_t stamp) {
  return (stamp & 1) != 0;
}
