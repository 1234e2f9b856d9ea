/* One thread's depth-first search below a board, within a bound.
 *
 * A look-up in a large table waits for memory far longer than it computes. So the search expands a
 * batch of boards of one depth at a time: it asks for all their entries first and reads them
 * afterwards, in loops that have no branch to mispredict. */
#pragma once

#include "puzzle/optimal/move-machine.h"
#include "puzzle/optimal/table-set.h"

enum {
  FR_MAX_BATCH = 128,

  /* Only the start has four moves, and it is expanded alone. */
  FR_MAX_LEVEL_NODES = 3 * FR_MAX_BATCH,
};

/* What a search moves through. */
typedef struct {
  FrTableSet tables;
  const FrMoveMachine *machine;
} FrSpace;

typedef struct FrNode FrNode;
struct FrNode {
  uint8_t parts[FR_MAX_CELLS]; /* of the tile in each cell: four bits for each view */
  uint8_t slack[FR_N_VIEWS];   /* how many more slides may raise the view's sum within the bound */
  FrTransition arrival;
  const FrNode *parent;       /* NULL where the descent began */
  FrSpot spots[FR_MAX_PARTS]; /* a descent stores only those that are used */
};

/* The nodes of one depth that are still to be expanded. */
typedef struct {
  char *next, *end;
} FrLevel;

typedef struct {
  const FrSpace *space;
  FrBudget *budget;
  size_t node_bytes, bytes;
  int32_t bound;
  int32_t first_depth, depth; /* of the first level and the deepest; `depth` is less when done */
  FrLevel *levels;            /* by depth */
  char *nodes;
  uint8_t *moves; /* from the start to the first level */
  uint64_t expanded, generated;
} FrDescent;

/* Fills in the node of the start, but for its slack, and each view's estimate. */
void fr_node_init_start(FrNode *node, const FrSpace *space, const FrBoard *start,
                        uint32_t estimates[FR_N_VIEWS]);

/* False if memory has run out. */
bool fr_descent_init(FrDescent *descent, const FrSpace *space, int32_t bound, FrBudget *budget);
void fr_descent_clear(FrDescent *descent);

/* Begins below `node`, which `depth` moves lead to. */
void fr_descent_begin(FrDescent *descent, const FrNode *node, const uint8_t *moves, int32_t depth);

/* Goes on until it is done, is at the goal, or has generated about `count` more states. */
void fr_descent_advance(FrDescent *descent, uint64_t count);

/* Fills in the moves that lead to a node of the level at `depth`. */
void fr_descent_get_moves(const FrDescent *descent, const FrNode *node, int32_t depth,
                          uint8_t *moves);

static inline bool fr_descent_is_done(const FrDescent *descent) {
  return descent->depth < descent->first_depth;
}

/* No estimate but 0 fits within the bound at the bound's own depth. */
static inline bool fr_descent_is_at_goal(const FrDescent *descent) {
  return descent->depth == descent->bound;
}

/* The next node to be expanded, or the goal. The descent is not done. */
static inline const FrNode *fr_descent_peek(const FrDescent *descent) {
  return (const FrNode *)descent->levels[descent->depth].next;
}
