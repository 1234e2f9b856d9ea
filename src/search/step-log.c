#include "search/step-log.h"

void fr_step_log_init(FrStepLog *log) {
  log->base = (FrStepCounts){0};
  fr_paged_array_init(&log->steps, sizeof(FrShortStep));
  fr_paged_array_init(&log->bases, sizeof(FrStepCounts));
  fr_paged_array_init(&log->far, sizeof(FrStepCounts));
}

void fr_step_log_clear(FrStepLog *log) {
  fr_paged_array_clear(&log->steps);
  fr_paged_array_clear(&log->bases);
  fr_paged_array_clear(&log->far);
}

size_t fr_step_log_count_bytes(const FrStepLog *log) {
  return log->steps.bytes + log->bases.bytes + log->far.bytes;
}

FrTraceStep fr_step_log_get(const FrStepLog *log, uint32_t index) {
  const FrShortStep brief = *fr_paged_array_at(&log->steps, FrShortStep, index);
  if (brief.added == FR_STEP_IS_FAR) {
    const FrStepCounts own = *fr_paged_array_at(&log->far, FrStepCounts, index);
    return (FrTraceStep){brief.node, own.last_node, own.plotted};
  }
  const FrStepCounts base = *fr_paged_array_at(&log->bases, FrStepCounts, index / FR_STEP_BLOCK);
  return (FrTraceStep){brief.node, base.last_node + brief.added,
                       (uint32_t)((int64_t)base.plotted + brief.rise)};
}

static bool put_counts(FrPagedArray *array, FrBudget *budget, uint32_t index, FrTraceStep step) {
  FrStepCounts *slot = fr_paged_array_touch(array, budget, index);
  if (slot)
    *slot = (FrStepCounts){step.last_node, step.plotted};
  return slot;
}

bool fr_step_log_append_slowly(FrStepLog *log, FrBudget *budget, uint32_t index, FrTraceStep step) {
  if (index % FR_STEP_BLOCK == 0) {
    if (!put_counts(&log->bases, budget, index / FR_STEP_BLOCK, step))
      return false;
    log->base = (FrStepCounts){step.last_node, step.plotted};
  }
  FrShortStep *slot = fr_paged_array_touch(&log->steps, budget, index);
  if (!slot)
    return false;
  *slot = fr_step_shorten(step, log->base);
  return slot->added != FR_STEP_IS_FAR || put_counts(&log->far, budget, index, step);
}
