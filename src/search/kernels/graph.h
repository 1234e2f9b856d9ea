/* How a domain shows itself to the searches that remember every state.
 *
 * A domain fills in one `static const FrGraphOps`. The kernels are forced inline, so each call
 * through that table becomes direct code, and each algorithm is still written once. */
#pragma once

#include "search/kernels/label.h"

#include <stddef.h>

typedef enum {
  FR_SIDE_FORWARD,
  FR_SIDE_BACKWARD, /* grown from the goals */
} FrSide;

typedef struct {
  FrState state;
  FrDirection move;
  FrCost cost;
} FrSuccessor;

/* The domain's own, and good until its next expansion. */
typedef struct {
  const FrSuccessor *items; /* in the order that the options ask for; NULL if memory ran out */
  uint32_t length;
  uint32_t generated; /* may be more: a successor that improves on nothing can be left out */
} FrSuccessors;

/* A piece of the way back to a root: `count` times one move, which starts at `from`. */
typedef struct {
  FrState from;
  uint32_t count;
} FrLeg;

typedef enum {
  FR_OPEN_LIST_BUCKETS,  /* for millions of states with few distinct costs */
  FR_OPEN_LIST_CALENDAR, /* for many distinct costs that rise steadily */
  FR_OPEN_LIST_HEAP,     /* the only one that can give up its worst */
} FrOpenListKind;

typedef struct {
  FrCost unit; /* what one plain move costs; none costs less */
  FrOpenListKind open_list;
  bool states_are_cells; /* else a state is shown by the moves to it, and costs count moves */

  /* Good until the next expansion. */
  FrLabel *(*label)(void *domain, FrState state, FrSide side);
  bool (*is_goal)(void *domain, FrState state);

  /* Every successor but the one that `label` came from. */
  FrSuccessors (*expand)(void *domain, FrState state, FrLabel label, FrSide side);

  /* h, for a successor from the last expansion. */
  FrCost (*estimate)(void *domain, const FrSuccessor *successor);

  /* Optional: is told of open states that are soon to be expanded, to fetch what that needs. */
  void (*foresee)(void *domain, const FrState *states, uint32_t count);

  /* The last leg of the way to `state`, whose moves are all the label's. It is empty if a limit has
   * taken what the domain needs to find it. */
  FrLeg (*step_back)(void *domain, FrState state, FrLabel label);
} FrGraphOps;

typedef struct {
  void *domain;
  uint32_t stamp;
  FrState start;
  FrCost start_h;
  const FrState *goals; /* for a search from both ends */
  size_t n_goals;
  bool admissible;        /* h never overestimates */
  bool equal_costs;       /* every move costs the unit */
  FrCost longest_move;    /* roughly; it only tunes the open list */
  uint32_t poll_interval; /* see FrTally */
} FrGraph;
