/* What one expansion did with each successor, worked out from the trace. */
#pragma once

#include "run/inspect/lens.h"

typedef enum {
  FR_VERDICT_ADDED,
  FR_VERDICT_IMPROVED, /* it was open, at a higher cost */
  FR_VERDICT_REOPENED, /* it was closed, at a higher cost */
  FR_VERDICT_CUT_OFF,
  FR_VERDICT_DROPPED,
  FR_VERDICT_SKIPPED,
} FrVerdict;

#define FR_N_VERDICTS (FR_VERDICT_SKIPPED + 1)
#define FR_MAX_NAMED_DROPS 4

typedef struct {
  bool is_goal;                         /* then it has no successors */
  GPtrArray *successors[FR_N_VERDICTS]; /* their names */
  uint32_t n_others_dropped;            /* states that earlier steps had added */
  FrNodeId
      others_dropped[FR_MAX_NAMED_DROPS]; /* all of those, or none if they are many or far back */
} FrExpansion;

/* Of the lens's step, which is an expansion. */
FrExpansion fr_expansion_read(FrLens *lens);
void fr_expansion_clear(FrExpansion *expansion);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrExpansion, fr_expansion_clear)
