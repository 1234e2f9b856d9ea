#include "maze/agents/notes.h"

void fr_briefing_tell_goals(FrBriefing *briefing, const FrMaze *maze) {
  briefing->goals = g_atomic_rc_box_new(FrGoals);
  fr_goals_init(briefing->goals, maze, FR_HEURISTIC_MANHATTAN);
  briefing->bounds = fr_maze_bounds(maze);
}

FrBriefing fr_briefing_copy(const FrBriefing *briefing) {
  if (briefing->goals)
    g_atomic_rc_box_acquire(briefing->goals);
  return *briefing;
}

void fr_briefing_clear(FrBriefing *briefing) {
  if (briefing->goals)
    g_atomic_rc_box_release_full(g_steal_pointer(&briefing->goals), (GDestroyNotify)fr_goals_clear);
}

bool fr_choose_lowest(const FrBriefing *briefing, const uint32_t *estimates, FrDirection heading,
                      FrDirection *move) {
  FrDirection best = briefing->prefers_straight ? heading : briefing->order[0];
  for (int i = 0; i < FR_N_STRAIGHT_DIRECTIONS; i++)
    if (estimates[briefing->order[i]] < estimates[best])
      best = briefing->order[i];
  *move = best;
  return estimates[best] != FR_NO_DISTANCE;
}
