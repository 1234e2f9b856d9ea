/* Builds a table by breadth-first search from the goal, whole blocks at a time. */
#pragma once

#include "puzzle/optimal/table-cache.h"
#include "puzzle/optimal/table.h"

typedef struct {
  FrBudget *budget;
  uint32_t threads;
  FrTableProgressFunc progress; /* may be NULL */
  void *progress_data;
} FrBuildOptions;

/* Fills in `bits`, which are zeroed. It needs as much memory again while it works. False if the
 * budget ends or has no room. The bits are the same on any number of threads. */
bool fr_table_build(const FrLayout *layout, const FrPattern *pattern, const FrBuildOptions *options,
                    uint64_t *bits);
