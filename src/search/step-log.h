/* A trace's steps, in about half their size. A step's counts are nearly always close to those of
 * the steps before it, so a byte each tells how far they are from those of the first in its block.
 */
#pragma once

#include "base/compiler.h"
#include "base/paged-array.h"
#include "search/trace.h"

enum {
  FR_STEP_BLOCK = 16, /* so many steps of eight children each still fit */
  FR_STEP_IS_FAR = UINT8_MAX,
};

typedef struct {
  FrNodeId last_node;
  uint32_t plotted;
} FrStepCounts;

typedef struct __attribute__((packed)) {
  FrNodeId node;
  uint8_t added; /* nodes, or FR_STEP_IS_FAR */
  int8_t rise;   /* of what is plotted */
} FrShortStep;

typedef struct {
  FrPagedArray steps; /* FrShortStep */
  FrPagedArray bases; /* FrStepCounts, by block */
  FrPagedArray far;   /* FrStepCounts, by step; only pages with one that does not fit are there */
  FrStepCounts base;  /* the writer's copy of the last */
} FrStepLog;

void fr_step_log_init(FrStepLog *log);
void fr_step_log_clear(FrStepLog *log);
size_t fr_step_log_count_bytes(const FrStepLog *log);

FrTraceStep fr_step_log_get(const FrStepLog *log, uint32_t index);

/* The slow half of fr_step_log_append(). */
bool fr_step_log_append_slowly(FrStepLog *log, FrBudget *budget, uint32_t index, FrTraceStep step);

FR_INLINE FrShortStep fr_step_shorten(FrTraceStep step, FrStepCounts base) {
  const uint32_t added = step.last_node - base.last_node;
  const int32_t rise = (int32_t)(step.plotted - base.plotted);
  const bool fits = added < FR_STEP_IS_FAR && rise == (int8_t)rise;
  return (FrShortStep){step.node, fits ? (uint8_t)added : FR_STEP_IS_FAR, (int8_t)rise};
}

/* `index` is the number of steps so far. False when memory has run out. */
FR_INLINE bool fr_step_log_append(FrStepLog *log, FrBudget *budget, uint32_t index,
                                  FrTraceStep step) {
  const FrShortStep brief = fr_step_shorten(step, log->base);
  if (G_UNLIKELY(index % FR_STEP_BLOCK == 0 || brief.added == FR_STEP_IS_FAR))
    return fr_step_log_append_slowly(log, budget, index, step);
  *fr_paged_array_at(&log->steps, FrShortStep, index) = brief;
  return true;
}
