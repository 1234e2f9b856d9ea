#include "run/landmarks.h"

#include <glib/gi18n.h>

const char *fr_landmark_title(FrLandmark kind) {
  static const char *const titles[FR_N_LANDMARKS] = {
      [FR_LANDMARK_LAYER] = N_("Layer"),         [FR_LANDMARK_ITERATION] = N_("Iteration"),
      [FR_LANDMARK_BACKTRACK] = N_("Backtrack"), [FR_LANDMARK_SOLUTION] = N_("Solution found"),
      [FR_LANDMARK_REPLAN] = N_("New plan"),     [FR_LANDMARK_STAGE] = N_("Stage"),
  };
  return _(titles[kind]);
}

static uint32_t count_candidates(const FrMoment *moment, FrLandmark kind) {
  if (kind == FR_LANDMARK_STAGE)
    return moment->track == FR_TRACK_PATH && moment->path && moment->path->stages
               ? moment->path->stages->len
               : 0;
  return moment->track == FR_TRACK_SEARCH && moment->job ? fr_trace_count_marks(moment->job->trace)
                                                         : 0;
}

/* -1 if the candidate is of another kind. */
static int64_t step_of(const FrMoment *moment, FrLandmark kind, uint32_t index) {
  if (kind == FR_LANDMARK_STAGE)
    return g_array_index(moment->path->stages, FrStage, index).first_move;
  const FrTrace *trace = moment->job->trace;
  const FrTraceMark mark = fr_trace_get_mark(trace, index);
  return (FrLandmark)mark.kind == kind ? (int64_t)MIN(mark.step, fr_trace_count_steps(trace)) : -1;
}

int64_t fr_landmark_find(const FrMoment *moment, FrLandmark kind, bool forward) {
  const uint32_t count = count_candidates(moment, kind);
  for (uint32_t i = 0; i < count; i++) {
    const int64_t step = step_of(moment, kind, forward ? i : count - 1 - i);
    if (step >= 0 && (forward ? step > moment->step : step < moment->step))
      return step;
  }
  return -1;
}
