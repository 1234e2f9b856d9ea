/* How Automatic counts its work, looks at its budget, and shows where it has got to. */
#pragma once

#include "search/kernels/label.h"
#include "search/kernels/tally.h"

FrTally fr_effort_begin(FrSearch *search);

/* `path`, which it takes, is NULL if there is none or a limit was met. */
void fr_effort_end(FrTally *tally, FrPath *path);

/* The slow half of fr_effort_spend(). */
bool fr_effort_report(FrTally *tally, FrState cell, FrCost g);

/* Counts expansions, the last of them at `cell`. False if the search must end. */
FR_INLINE bool fr_effort_spend(FrTally *tally, uint32_t count, FrState cell, FrCost g) {
  tally->expanded += count;
  tally->peak_open = MAX(tally->peak_open, tally->n_open);
  if (G_UNLIKELY(count >= tally->until_poll))
    return fr_effort_report(tally, cell, g);
  tally->until_poll -= count;
  return true;
}

/* For the `round`th turn of a long loop that expands nothing. False if the search must end. */
FR_INLINE bool fr_effort_check(FrSearch *search, size_t round) {
  return G_LIKELY((round + 1) % (1 << 14)) || fr_search_may_go_on(search);
}
