/* A finite-state machine that gives the moves worth trying after the moves so far (Taylor and Korf,
 * 1993). Of the short sequences that have one effect it allows only the first of the shortest, so a
 * depth-first search meets far fewer boards twice, yet still finds a shortest solution. */
#pragma once

#include "puzzle/optimal/shape.h"
#include "puzzle/optimal/store.h"

/* A move, and where it leads. */
typedef struct {
  uint32_t blank : 5;
  uint32_t n_moves : 3; /* that can follow */
  uint32_t move : 2;    /* FrDirection */
  uint32_t state : 22;
} FrTransition;

typedef struct {
  FrTransition starts[FR_MAX_CELLS]; /* by the blank's cell; their `move` means nothing */
  FrTransition moves[][FR_N_STRAIGHT_DIRECTIONS]; /* by state; the allowed ones come first */
} FrMoveMachine;

/* The machine for boards like `board` that knows sequences of up to `depth` moves. NULL if the
 * budget ends or has no room. */
const FrMoveMachine *fr_move_machine_get(FrLease *lease, const FrBoard *board, int32_t depth);
