/* The writing half of an agent's beliefs, for the driver. */
#pragma once

#include "maze/agents/mind.h"

/* What a step adds to the mind's own account of it. */
typedef struct {
  uint32_t trial;
  bool backward, surprised, replanned;
} FrStepRemarks;

void fr_beliefs_begin(FrBeliefs *beliefs, const FrBriefing *briefing);

/* Publishes the next step, from 0 on, with the cells that the mind lists as changed. False if the
 * budget has run out first. */
bool fr_beliefs_record(FrBeliefs *beliefs, FrMind *mind, FrStepRemarks remarks);

size_t fr_beliefs_count_bytes(const FrBeliefs *beliefs);
