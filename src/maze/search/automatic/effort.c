#include "maze/search/automatic/effort.h"

#include "maze/search/moves.h"

#define POLL_INTERVAL 4096

FrTally fr_effort_begin(FrSearch *search) {
  const FrTraceStyle style = {FR_TRACE_SAMPLES, FR_PLOT_OPEN_SIZE, .g_weight = 1};
  return fr_tally_begin(search, style, POLL_INTERVAL);
}

static void add_sample(const FrTally *tally, FrState cell, FrCost g) {
  const float moves = (float)((double)g / FR_STRAIGHT_COST);
  fr_trace_add_sample(tally->trace, &(FrTraceSample){tally->expanded, (uint32_t)tally->n_open, cell,
                                                     .g = moves, .f = moves});
}

bool fr_effort_report(FrTally *tally, FrState cell, FrCost g) {
  if (fr_trace_wants_sample(tally->trace))
    add_sample(tally, cell, g);
  return fr_tally_poll(tally);
}

void fr_effort_end(FrTally *tally, FrPath *path) {
  if (fr_tally_wants_last_sample(tally))
    add_sample(tally, FR_NO_STATE, 0);
  fr_tally_end(tally, path);
  if (path)
    fr_search_conclude(tally->search, path, true);
}
