/* How wide a beam can afford to be: as wide as it is allowed, or else so as to finish just in time.
 * It goes by the speed so far, so it holds on any machine and under any load. */
#pragma once

#include "puzzle/anytime/hand.h"

enum {
  FR_PACE_MIN_WIDTH = 4,
  FR_PACE_MAX_NODES = 4096, /* between two calls of fr_pace_spend() */
};

typedef struct {
  const FrBudget *budget;
  const FrHand *hand;
  uint32_t max_width;
  uint32_t known_length; /* of the best solution so far */

  /* Told of the work since the last call, every few thousand nodes. */
  void (*report)(uint32_t expanded, uint32_t generated, void *data);
  void *report_data;

  /* Kept up to date. */
  uint32_t width;
  bool ended;
  uint64_t total_expanded;
  uint32_t expanded, generated; /* not yet reported */
} FrPace;

/* Reports the work and sets the width, for a beam that is `depth` moves ahead of the hand. */
void fr_pace_review(FrPace *pace, uint32_t depth);

/* Counts a beam's work. False once there is no time for more, or no point in it. */
static inline bool fr_pace_spend(FrPace *pace, uint32_t expanded, uint32_t generated,
                                 uint32_t depth) {
  pace->expanded += expanded;
  pace->generated += generated;
  if (pace->expanded >= FR_PACE_MAX_NODES)
    fr_pace_review(pace, depth);
  return !pace->ended;
}
