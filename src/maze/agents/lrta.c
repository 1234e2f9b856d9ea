/* Korf's Learning Real-Time A*: go where the estimate is lowest, and raise the value of the cell
 * that is left to that estimate. */
#include "maze/agents/agent.h"

static FrDecision decide(FrMind *mind, void *state) {
  uint32_t estimates[FR_N_STRAIGHT_DIRECTIONS];
  const uint32_t lowest = fr_mind_estimate(mind, mind->here, estimates);

  /* Left to itself it would raise its values for ever. */
  const bool explored_all = mind->n_unvisited == 0 && !mind->found_goal;
  FrDirection move;
  if (explored_all || !fr_choose_lowest(&mind->briefing, estimates, mind->last.move, &move))
    return fr_decide_to_stop(mind, FR_REASON_NO_WAY);

  FrNotes *here = fr_mind_edit(mind, mind->here);
  here->value = MAX(here->value, lowest);
  return fr_decide_to_move(move, FR_REASON_LOWEST_ESTIMATE);
}

const FrAgent fr_lrta_agent = {.is_told_goals = true, .learns = true, .decide = decide};
