/* One thread's depth-first search below some nodes, within a bound.
 *
 * A look-up in a large table waits for memory far longer than it computes. So the search takes a
 * whole batch of nodes off its stack at a time: it asks for all their children's entries first and
 * reads them afterwards, in loops that have no branch to mispredict. */
#pragma once

#include "puzzle/optimal/leads.h"

enum {
  FR_BATCH = 32
};

typedef struct {
  const FrSpace *space;
  uint32_t bound;
  FrLeads *leads; /* may be NULL */
  FrNodeList slots;

  /* Every slot that has been used. The first `height` hold the nodes that are still to be expanded,
   * ordered by depth; the others are free. */
  FrNode **stack;
  uint32_t height;

  uint64_t expanded, generated;
} FrDescent;

/* False if memory has run out; it is to be cleared all the same. */
bool fr_descent_init(FrDescent *descent, const FrSpace *space, uint32_t bound, FrLeads *leads,
                     FrBudget *budget);
void fr_descent_clear(FrDescent *descent);

/* Gives a descent that is done up to FR_BATCH nodes off the end of `roots`, which are ordered by
 * depth. */
void fr_descent_take(FrDescent *descent, FrNodeList *roots);

/* Moves about half of the work that is left to `roots`, which is empty. */
void fr_descent_share(FrDescent *descent, FrNodeList *roots);

/* Goes on until it is done, is at the goal, or has generated about `count` more states. */
void fr_descent_advance(FrDescent *descent, uint64_t count);

static inline bool fr_descent_is_done(const FrDescent *descent) {
  return descent->height == 0;
}

/* The next node to be expanded, or the goal. The descent is not done. */
static inline const FrNode *fr_descent_peek(const FrDescent *descent) {
  return descent->stack[descent->height - 1];
}

/* No estimate but 0 fits within the bound at the bound's own depth. */
static inline bool fr_descent_is_at_goal(const FrDescent *descent) {
  return !fr_descent_is_done(descent) && fr_descent_peek(descent)->depth == descent->bound;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrDescent, fr_descent_clear)
