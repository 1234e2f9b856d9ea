#include "maze/agents/notes.h"

static uint32_t manhattan_to_nearest(const GArray *goals, FrPoint at) {
  uint32_t nearest = FR_NO_DISTANCE;
  for (guint i = 0; i < goals->len; i++) {
    const FrPoint goal = g_array_index(goals, FrPoint, i);
    nearest = MIN(nearest, (uint32_t)(ABS(goal.x - at.x) + ABS(goal.y - at.y)));
  }
  return nearest;
}

FrNotes fr_notes_blank(const FrBriefing *briefing, FrPoint at) {
  FrNotes notes = {.value = FR_NO_DISTANCE, .cost = 1};
  if (!briefing->goals)
    return notes;

  notes.value = manhattan_to_nearest(briefing->goals, at);
  const FrRect bounds = {0, 0, briefing->width, briefing->height};
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    if (!fr_rect_contains(bounds, fr_point_step(at, side)))
      notes.barred |= fr_side_bit(side);
  return notes;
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
