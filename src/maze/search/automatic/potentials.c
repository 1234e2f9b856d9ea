#include "maze/search/automatic/potentials.h"

#include "maze/search/automatic/effort.h"

/* Values are cut off here, which only weakens the bound, so that no sum of three overflows. */
#define MAX_VALUE (INT32_MAX / 3)

static FrPotential *potential_of(const FrPotentials *potentials, uint32_t subgoal) {
  return &fr_vector_at(&potentials->by_subgoal, FrPotential, subgoal);
}

static int32_t scale(const FrPotentials *potentials, FrCost cost) {
  return (int32_t)MIN(cost >> potentials->shift, MAX_VALUE - 1);
}

uint32_t fr_potentials_choose_landmark(const FrPotentials *potentials, const FrSubgoals *graph,
                                       uint32_t near, FrSearch *search) {
  FrPotential unused; /* added to each lane, to put those that do not count out of the running */
  for (size_t i = 0; i < FR_MAX_LANDMARKS; i++)
    unused.lanes[i] = potential_of(potentials, near)->lanes[i] > 0 ? 0 : MAX_VALUE;

  uint32_t farthest = near;
  int32_t best = 0;
  for (uint32_t subgoal = 0; subgoal < graph->nodes.length && fr_effort_check(search, subgoal);
       subgoal++) {
    int32_t nearest = MAX_VALUE;
#pragma GCC unroll 1
    for (size_t i = 0; i < FR_MAX_LANDMARKS; i++) {
      const int32_t value = potential_of(potentials, subgoal)->lanes[i] + unused.lanes[i];
      nearest = MIN(nearest, value);
    }
    if (nearest > best && nearest < MAX_VALUE) {
      best = nearest;
      farthest = subgoal;
    }
  }
  return farthest;
}

void fr_potentials_add_lane(FrPotentials *potentials, const FrSubgoals *graph, FrSearch *search) {
  const FrLabel root = fr_label_root(graph->stamp);

  /* No landmark is much more than twice as far from anywhere as the first. */
  for (uint32_t i = 0;
       potentials->n_landmarks == 0 && i < graph->nodes.length && fr_effort_check(search, i); i++) {
    const FrLabel label = fr_subgoals_node(graph, i)->labels[FR_SIDE_FORWARD];
    while (fr_label_is_reached(label, root) &&
           fr_label_g(label) >> potentials->shift > MAX_VALUE / 2)
      potentials->shift++;
  }
  for (uint32_t i = 0; i < graph->nodes.length && fr_effort_check(search, i); i++) {
    const FrLabel label = fr_subgoals_node(graph, i)->labels[FR_SIDE_FORWARD];
    if (fr_label_is_reached(label, root))
      potential_of(potentials, i)->lanes[potentials->n_landmarks] =
          scale(potentials, fr_label_g(label)) + 1;
  }
  potentials->n_landmarks++;
  if (search->result.limit != FR_LIMIT_NONE) {
    fr_vector_clear(&potentials->by_subgoal, search->budget);
    *potentials = (FrPotentials){0};
  }
}

static FrCost find_rest(const FrSubgoals *graph, const FrVector *exits, size_t index) {
  return fr_label_g(
      fr_subgoals_node(graph, fr_vector_at(exits, uint32_t, index))->labels[FR_SIDE_BACKWARD]);
}

FrPotentialTarget fr_potentials_aim(const FrPotentials *potentials, const FrSubgoals *graph,
                                    const FrVector *exits, bool is_symmetric) {
  FrPotentialTarget target = {.least_rest = FR_INFINITE_COST};
  for (size_t i = 0; i < FR_MAX_LANDMARKS; i++) {
    target.low.lanes[i] = 2 * MAX_VALUE;
    target.high.lanes[i] = is_symmetric ? -MAX_VALUE : MAX_VALUE;
  }
  for (size_t exit = 0; exit < exits->length; exit++)
    target.least_rest = MIN(target.least_rest, find_rest(graph, exits, exit));
  for (size_t exit = 0; exit < exits->length; exit++) {
    const FrPotential *own = potential_of(potentials, fr_vector_at(exits, uint32_t, exit));
    const int32_t extra = scale(potentials, find_rest(graph, exits, exit) - target.least_rest);
    for (size_t i = 0; i < FR_MAX_LANDMARKS; i++) {
      target.low.lanes[i] = MIN(target.low.lanes[i], own->lanes[i] + extra);
      target.high.lanes[i] = MAX(target.high.lanes[i], own->lanes[i] - extra);
    }
  }
  return target;
}
