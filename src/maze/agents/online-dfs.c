/* Russell and Norvig's online depth-first agent. Only forward moves are pushed onto
 * `unbacktracked`; pushing the moves back as well, as their third edition does, never ends. */
#include "maze/agents/agent.h"

static FrDecision decide(FrMind *mind, void *state) {
  FrNotes *here = fr_mind_edit(mind, mind->here);
  const FrDirectionSet untried = fr_notes_untried(here);
  if (untried) {
    const FrDirection move = fr_mind_first_of(mind, untried);
    FrNotes *next = fr_mind_edit(mind, fr_mind_beside(mind, mind->here, move));
    next->unbacktracked =
        (uint8_t)((unsigned)next->unbacktracked << 2 | fr_direction_opposite(move));
    return fr_decide_to_move(move, FR_REASON_UNTRIED);
  }
  if (!fr_notes_ways_back(here))
    return fr_decide_to_stop(mind, FR_REASON_NO_WAY);

  const FrDirection back = here->unbacktracked & 3U;
  here->unbacktracked >>= 2;
  return fr_decide_to_move(back, FR_REASON_BACKTRACK);
}

const FrAgent fr_online_dfs_agent = {.decide = decide};
