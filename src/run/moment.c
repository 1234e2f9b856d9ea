#include "run/moment.h"

uint32_t fr_moment_exact_step(const FrMoment *moment) {
  const uint32_t last = fr_trace_count_exact_steps(moment->job->trace);
  return moment->track == FR_TRACK_SEARCH ? MIN(moment->step, last) : last;
}

FrNodeId fr_moment_node(const FrMoment *moment) {
  if (moment->track != FR_TRACK_SEARCH || !moment->job || !moment->job->trace)
    return FR_NO_NODE;
  return moment->selected ? moment->selected
                          : fr_trace_get_step(moment->job->trace, moment->step).node;
}
