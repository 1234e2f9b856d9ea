/* A round of attempts at a shorter solution, one on each thread. Half of them search from the goal
 * back to the start, which finds quite different ways, and does more good than twice the width. */
#pragma once

#include "puzzle/board.h"
#include "search/search.h"

typedef struct {
  uint32_t width;      /* the beams are narrower if time or memory is short */
  uint32_t plotted;    /* in the samples */
  double hand_seconds; /* what the solution by rows took, or 0 */
} FrRoundPlan;

typedef struct {
  uint64_t expanded; /* by all the attempts */
  double seconds;
  FrLimit limit; /* TIME if there was too little to start, MEMORY if no attempt had room */
} FrRound;

uint32_t fr_round_count_attempts(const FrSearch *search);

/* The search has a solution, and gets any shorter one as it is found. */
FrRound fr_round_run(FrPuzzle puzzle, FrSearch *search, FrRoundPlan plan);
