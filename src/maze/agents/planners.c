/* The agents that always walk a shortest path on their map, where what is unknown counts as road:
 * Koenig and Likhachev's D* Lite, and micromouse flood fill.
 *
 * Both keep each cell's distance to a goal, and repair only the distances that a discovery upsets.
 * D* Lite steers the repairs towards itself with a heuristic; the flood spreads evenly. There is no
 * first search, since in an empty maze the answer is the Manhattan distance. */
#include "maze/agents/agent.h"
#include "maze/agents/repair-queue.h"

/* Up to this size the flood covers the maze, as a micromouse's does. In larger ones it stops once
 * it has passed the mouse, which changes no move. */
#define MAX_FULLY_FLOODED_CELLS (64 * 64)

typedef struct {
  FrRepairQueue queue;
  bool focused;       /* it uses the heuristic */
  FrPoint origin;     /* where the heuristic measures from */
  uint64_t key_shift; /* k_m: how far the origin has moved, so that old keys stay lower bounds */
  bool has_intention;
  FrDirection intention; /* the move that it expects to make from the cell that it is entering */
} Planner;

static uint32_t heuristic(const Planner *planner, FrPoint at) {
  const FrPoint origin = planner->origin;
  return planner->focused ? (uint32_t)(ABS(at.x - origin.x) + ABS(at.y - origin.y)) : 0;
}

FR_INLINE FrRepair calculate_key(const Planner *planner, FrMindPlace place) {
  const uint32_t value = MIN(place.cell->notes.value, place.cell->lookahead);
  return (FrRepair){value + planner->key_shift + heuristic(planner, place.at), value,
                    (int16_t)place.at.x, (int16_t)place.at.y, place.cell};
}

/* The queue holds exactly the cells whose value differs from their lookahead. */
static void requeue(Planner *planner, FrMind *mind, FrMindPlace place) {
  if (mind->limit)
    return;
  if (place.cell->notes.value == place.cell->lookahead) {
    if (place.cell->queue_place > 0)
      fr_repair_queue_remove(&planner->queue, place.cell);
  } else if (!fr_repair_queue_put(&planner->queue, mind->budget, calculate_key(planner, place))) {
    mind->limit = FR_LIMIT_MEMORY;
  }
}

static void look_ahead(Planner *planner, FrMind *mind, FrMindPlace place) {
  FrMindCell *cell = place.cell;
  const bool is_goal = cell->lookahead == 0;
  if (is_goal)
    return;
  uint32_t estimates[FR_N_STRAIGHT_DIRECTIONS];
  const uint32_t lookahead =
      cell->notes.cost > 0 ? fr_mind_estimate(mind, place, estimates) : FR_NO_DISTANCE;
  if (lookahead != cell->lookahead) {
    cell->lookahead = lookahead;
    requeue(planner, mind, place);
  }
}

/* A value that is too high drops to its lookahead. One that is too low is given up, to be found
 * again from its neighbours: raising it by degrees would never end in a closed pocket. */
static void repair(Planner *planner, FrMind *mind, FrMindPlace place) {
  FrNotes *notes = fr_mind_edit(mind, place);
  const uint32_t old_estimate = fr_notes_estimate_entry(notes);
  notes->value = notes->value > place.cell->lookahead ? place.cell->lookahead : FR_NO_DISTANCE;
  const uint32_t estimate = fr_notes_estimate_entry(notes);
  requeue(planner, mind, place);
  if (estimate == old_estimate)
    return;

#pragma GCC unroll 4
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++) {
    if (fr_direction_set_has(notes->barred, side))
      continue;
    const FrMindPlace beyond = fr_mind_beside(mind, place, side);
    if (beyond.cell->notes.cost == 0)
      continue;
    if (estimate < beyond.cell->lookahead) {
      beyond.cell->lookahead = estimate;
      requeue(planner, mind, beyond);
    } else if (estimate > old_estimate && beyond.cell->lookahead == old_estimate) {
      look_ahead(planner, mind, beyond);
    }
  }
}

static void compute_shortest_path(Planner *planner, FrMind *mind, bool everywhere) {
  const FrRepair *top = NULL;
  while ((top = fr_repair_queue_peek(&planner->queue)) && fr_mind_work(mind, 1)) {
    const FrRepair own = calculate_key(planner, mind->here);
    if (!everywhere && own.cell->queue_place == 0 && !fr_repair_precedes(top, &own))
      break;
    const FrMindPlace place = {top->cell, {top->x, top->y}};
    const FrRepair current = calculate_key(planner, place);
    if (fr_repair_precedes(top, &current))
      requeue(planner, mind, place);
    else
      repair(planner, mind, place);
  }
}

/* A percept tells of the cells next door, whose own neighbours depend on them. */
static void look_ahead_nearby(Planner *planner, FrMind *mind) {
  for (int32_t dy = -2; dy <= 2; dy++)
    for (int32_t dx = ABS(dy) - 2; dx <= 2 - ABS(dy); dx++) {
      const FrPoint at = {mind->here.at.x + dx, mind->here.at.y + dy};
      if (fr_rect_contains(mind->briefing.bounds, at))
        look_ahead(planner, mind, fr_mind_locate(mind, at));
    }
}

static bool choose(FrMind *mind, FrMindPlace place, FrDirection heading, FrDirection *move) {
  uint32_t estimates[FR_N_STRAIGHT_DIRECTIONS];
  fr_mind_estimate(mind, place, estimates);
  return fr_choose_lowest(&mind->briefing, estimates, heading, move);
}

static bool replan(Planner *planner, FrMind *mind, bool everywhere) {
  planner->key_shift += heuristic(planner, mind->here.at);
  planner->origin = mind->here.at;

  const FrNotes *here = fr_mind_notes_here(mind);
  const uint32_t old_value = here->value;
  if (mind->map_changed)
    look_ahead_nearby(planner, mind);
  compute_shortest_path(planner, mind, everywhere);

  const bool had_intention = planner->has_intention;
  planner->has_intention = false;
  if (!had_intention || !mind->map_changed || here->value == 0)
    return false;
  FrDirection move;
  return !choose(mind, mind->here, mind->last.move, &move) || move != planner->intention ||
         here->value != old_value;
}

static bool replan_towards_agent(FrMind *mind, void *state) {
  Planner *planner = state;
  planner->focused = true;
  return replan(planner, mind, false);
}

static bool reflood(FrMind *mind, void *state) {
  const FrRect bounds = mind->briefing.bounds;
  return replan(state, mind, bounds.width * bounds.height <= MAX_FULLY_FLOODED_CELLS);
}

static FrDecision decide(FrMind *mind, void *state) {
  Planner *planner = state;
  FrDirection move;
  if (!choose(mind, mind->here, mind->last.move, &move))
    return fr_decide_to_stop(mind, FR_REASON_NO_WAY);
  planner->has_intention =
      choose(mind, fr_mind_beside(mind, mind->here, move), move, &planner->intention);
  return fr_decide_to_move(move, FR_REASON_LOWEST_ESTIMATE);
}

static void clear(void *state, FrBudget *budget) {
  fr_vector_clear(&((Planner *)state)->queue.heap, budget);
}

const FrAgent fr_dstar_lite_agent = {
    .is_told_goals = true,
    .learns = true,
    .state_size = sizeof(Planner),
    .clear = clear,
    .replan = replan_towards_agent,
    .decide = decide,
};

const FrAgent fr_flood_fill_agent = {
    .is_told_goals = true,
    .prefers_straight = true,
    .learns = true,
    .state_size = sizeof(Planner),
    .clear = clear,
    .replan = reflood,
    .decide = decide,
};
