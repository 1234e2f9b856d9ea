/* A finite-state machine that gives the moves worth trying after the moves so far (Taylor and Korf,
 * 1993). Of the short sequences that have one effect it allows only the first of the shortest, so a
 * depth-first search meets far fewer boards twice, yet still finds a shortest solution. */
#pragma once

#include "puzzle/optimal/shape.h"
#include "puzzle/optimal/store.h"

/* A move, and where it leads. */
typedef struct {
  uint8_t edge;         /* the blank's new cell times four, plus the FrDirection */
  uint32_t n_moves : 3; /* that can follow */
  uint32_t state : 21;
} FrTransition;

typedef struct {
  FrTransition starts[FR_MAX_CELLS]; /* by the blank's cell; their direction means nothing */
  FrTransition moves[][FR_N_STRAIGHT_DIRECTIONS]; /* by state; the allowed ones come first */
} FrMoveMachine;

/* The machine for boards like `board` that knows sequences of up to `depth` moves. NULL if the
 * budget ends or has no room. */
const FrMoveMachine *fr_move_machine_get(FrLease *lease, const FrBoard *board, int32_t depth);

static inline uint32_t fr_transition_blank(FrTransition transition) {
  return transition.edge / 4U;
}

static inline FrDirection fr_transition_move(FrTransition transition) {
  return transition.edge % 4U;
}
