/* What each kind of agent supplies. The driver senses for it, notes the percept in its mind, asks
 * it to decide, and carries that out. No agent is asked at a goal. */
#pragma once

#include "maze/agents/mind.h"

typedef struct {
  bool is_told_goals;    /* and the maze's size */
  bool prefers_straight; /* see FrBriefing */
  bool learns;           /* further trials can do better */

  /* Its own state starts zeroed, and again whenever it forgets. `clear` may be NULL. */
  size_t state_size;
  void (*clear)(void *state, FrBudget *budget);

  /* Mends the plan after a percept; true if the plan has changed. NULL for an agent without one,
   * which copes with a surprise by forgetting the map. */
  bool (*replan)(FrMind *mind, void *state);

  FrDecision (*decide)(FrMind *mind, void *state);
} FrAgent;

extern const FrAgent fr_online_dfs_agent, fr_lrta_agent, fr_dstar_lite_agent, fr_flood_fill_agent,
    fr_tremaux_agent, fr_wall_follower_agent;

static inline FrDecision fr_decide_to_move(FrDirection move, FrReason reason) {
  return (FrDecision){FR_ACTION_MOVE, reason, move};
}

static inline FrDecision fr_decide_to_stop(const FrMind *mind, FrReason reason) {
  return (FrDecision){FR_ACTION_STOP, reason, mind->last.move};
}
