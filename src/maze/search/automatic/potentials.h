/* Goldberg and Harrelson's landmark heuristic, on the core of a subgoal graph. A subgoal's
 * potentials are its distances from a few landmarks, and no path is shorter than the rise in any of
 * them from its one end to the other. Without terrain the same holds of the fall. */
#pragma once

#include "maze/search/automatic/subgoals.h"

enum {
  FR_MAX_LANDMARKS = 16
};

/* A lane for each landmark. It is 0 where the landmark is out of reach, or not yet placed. */
typedef struct {
  int32_t lanes[FR_MAX_LANDMARKS];
} FrPotential;

/* Zero-initialise it. */
typedef struct {
  FrVector by_subgoal; /* FrPotential */
  uint32_t n_landmarks;
  uint32_t shift; /* from a cost to a lane's value, which is exact on most maps */
} FrPotentials;

/* What a search must reach: a lane's value from `low` to `high`, and then `least_rest` more. */
typedef struct {
  FrPotential low, high;
  FrCost least_rest;
} FrPotentialTarget;

/* The subgoal that is farthest from the landmarks that can reach `near`, or else `near` itself.
 * This and the next are cut short by a limit, which they leave in the search's result. */
uint32_t fr_potentials_choose_landmark(const FrPotentials *potentials, const FrSubgoals *graph,
                                       uint32_t near, FrSearch *search);

/* Fills the next lane from the forward labels. There must be room for every subgoal. If it is cut
 * short, every landmark is dropped. */
void fr_potentials_add_lane(FrPotentials *potentials, const FrSubgoals *graph, FrSearch *search);

/* For a search that ends at any of the `exits`, each of which costs its backward label more. */
FrPotentialTarget fr_potentials_aim(const FrPotentials *potentials, const FrSubgoals *graph,
                                    const FrVector *exits, bool is_symmetric);

FR_INLINE FrCost fr_potentials_estimate(const FrPotentials *potentials,
                                        const FrPotentialTarget *target, uint32_t subgoal) {
  const FrPotential *own = &fr_vector_at(&potentials->by_subgoal, FrPotential, subgoal);
  const int32_t rounding = potentials->shift > 0;
  int32_t gap = rounding;

  /* Left as a loop, it becomes vector code. */
#pragma GCC unroll 1
  for (size_t i = 0; i < FR_MAX_LANDMARKS; i++) {
    const int32_t rise = target->low.lanes[i] - own->lanes[i];
    const int32_t fall = own->lanes[i] - target->high.lanes[i];
    const int32_t larger = MAX(rise, fall);
    gap = MAX(gap, larger);
  }
  return target->least_rest + ((FrCost)(gap - rounding) << potentials->shift);
}
