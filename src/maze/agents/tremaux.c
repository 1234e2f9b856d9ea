/* Trémaux's rule: chalk a passage each time that it is crossed, and take none that has two marks.
 * Those with one mark always lead back to the start. */
#include "maze/agents/agent.h"

static FrDecision decide(FrMind *mind, void *state) {
  const FrNotes *here = fr_mind_notes_here(mind);
  const FrDirection back = fr_direction_opposite(mind->last.move);
  if (mind->last.reason == FR_REASON_UNTRIED && here->left_by)
    return fr_decide_to_move(back, FR_REASON_MET_CHALK);

  const FrDirectionSet unmarked = fr_notes_untried(here);
  if (unmarked)
    return fr_decide_to_move(fr_mind_first_of(mind, unmarked), FR_REASON_UNTRIED);

  const FrDirectionSet marked_once = fr_notes_ways_back(here);
  if (marked_once)
    return fr_decide_to_move(fr_mind_first_of(mind, marked_once), FR_REASON_BACKTRACK);
  return fr_decide_to_stop(mind, FR_REASON_NO_WAY);
}

const FrAgent fr_tremaux_agent = {.decide = decide};
