/* One try at a short solution, on one thread: beams take the board as far as they can, and the hand
 * steps in wherever they stall. */
#pragma once

#include "puzzle/board.h"
#include "search/trace.h"

typedef struct {
  _Atomic uint64_t expanded, generated;
} FrSharedCounts;

typedef struct {
  FrPuzzle puzzle;
  FrBudget *budget;
  double seconds;        /* for the beams (0: no limit); after that the hand finishes alone */
  uint32_t width;        /* the most that the beams may have */
  uint32_t known_length; /* it gives up on reaching this many moves */
  uint64_t seed;         /* varies the scores a little */
  FrSharedCounts *counts;
  FrTrace *trace;   /* gets samples and counts; may be NULL */
  uint32_t plotted; /* in those samples */
} FrAttempt;

/* NULL if it gave up, or if the budget ended or had no room. */
FrPath *fr_attempt_solve(const FrAttempt *attempt, bool *out_of_memory);
