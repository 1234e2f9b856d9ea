#include "puzzle/optimal/descent.h"

#include <string.h>

/* Only the start has four moves, and it is expanded alone. */
enum {
  MAX_CHILDREN = 3 * FR_BATCH
};

/* The children of a batch, and their look-ups in one view. */
typedef struct {
  const FrNode *parents[MAX_CHILDREN + 1];
  FrTransition moves[MAX_CHILDREN + 1];
  const uint8_t *bytes[MAX_CHILDREN];
  FrTableSpot spots[MAX_CHILDREN];
  uint8_t views[MAX_CHILDREN], parts[MAX_CHILDREN];
  uint8_t slacks[MAX_CHILDREN];
} Children;

/* The look-up in the other view, of a child that has become a node. */
typedef struct {
  const uint8_t *byte;
  FrTableSpot *spot;
  uint8_t *slack;
} Check;

bool fr_descent_init(FrDescent *descent, const FrSpace *space, uint32_t bound, FrLeads *leads,
                     FrBudget *budget) {
  /* A batch adds nodes of some depth only once all the others of that depth are off the stack. */
  const uint32_t capacity = (bound + 2) * MAX_CHILDREN;
  *descent = (FrDescent){space, bound, leads, .stack = g_try_new(FrNode *, capacity)};
  return descent->stack &&
         fr_node_list_init(&descent->slots, fr_node_format_make(space, bound), capacity, budget);
}

void fr_descent_clear(FrDescent *descent) {
  fr_node_list_clear(&descent->slots);
  g_clear_pointer(&descent->stack, g_free);
}

FR_INLINE void reserve_slots(FrDescent *descent, uint32_t count) {
  for (FrNodeList *slots = &descent->slots; slots->count < descent->height + count; slots->count++)
    descent->stack[slots->count] = fr_node_list_at(slots, slots->count);
}

void fr_descent_take(FrDescent *descent, FrNodeList *roots) {
  const uint32_t count = MIN(roots->count, FR_BATCH);
  reserve_slots(descent, count);
  roots->count -= count;
  for (uint32_t i = 0; i < count; i++) {
    /* Roots from an earlier iteration may have less room for moves. */
    memset(descent->stack[i], 0, descent->slots.format.bytes);
    fr_node_copy(descent->stack[i], fr_node_list_at(roots, roots->count + i), roots->format);
  }
  descent->height = count;
}

/* Adds a free slot to the nodes before it, or else leaves it free. */
FR_INLINE uint32_t keep_if(bool wanted, FrNode **nodes, uint32_t count, uint32_t index) {
  FrNode *node = nodes[index];
  nodes[index] = nodes[count];
  nodes[count] = node;
  return count + wanted;
}

/* The shallowest nodes have nearly all the work below them, so it gives every other one of those.
 */
void fr_descent_share(FrDescent *descent, FrNodeList *roots) {
  uint32_t height = 0;
  for (uint32_t i = 0; i < descent->height; i++) {
    const bool gives = i % 2 == 1 && roots->count < roots->capacity;
    if (gives)
      fr_node_list_append(roots, descent->stack[i]);
    height = keep_if(!gives, descent->stack, height, i);
  }
  descent->height = height;
}

FR_INLINE uint32_t list_children(const FrMoveMachine *machine, FrNode *const *parents,
                                 uint32_t n_parents, Children *restrict children) {
  size_t count = 0;
  for (uint32_t i = 0; i < n_parents; i++) {
    const FrNode *parent = parents[i];
    memcpy(children->moves + count, machine->moves[parent->arrival.state], sizeof *machine->moves);
    for (uint32_t move = 0; move < FR_N_STRAIGHT_DIRECTIONS; move++)
      children->parents[count + move] = parent;
    count += parent->arrival.n_moves;
  }
  return (uint32_t)count;
}

/* The view with less slack cuts off most children by itself, which spares them the other. */
FR_INLINE void request_tighter_view(const FrSpace *space, Children *restrict children, size_t i) {
  const FrNode *parent = children->parents[i];
  const FrTransition move = children->moves[i];
  const uint32_t view = parent->slack[1] < parent->slack[0];
  const size_t part = fr_node_find_part(parent, fr_transition_blank(move), view);
  children->views[i] = (uint8_t)view;
  children->parts[i] = (uint8_t)part;
  children->slacks[i] = parent->slack[view];
  children->bytes[i] = fr_table_slide(space->tables.tables[part], &parent->spots[part],
                                      &space->slides[move.edge][part], &children->spots[i]);
  __builtin_prefetch(children->bytes[i]);
}

FR_INLINE void request_other_view(const FrSpace *space, const Children *children, size_t i,
                                  FrNodeFormat format, FrNode *restrict node,
                                  Check *restrict check) {
  const FrNode *parent = children->parents[i];
  const FrTransition move = children->moves[i];
  fr_node_init_child(node, parent, move, format);
  node->spots[children->parts[i]] = children->spots[i];
  node->slack[children->views[i]] = children->slacks[i];

  const uint32_t view = children->views[i] ^ 1U;
  const size_t part = fr_node_find_part(parent, fr_transition_blank(move), view);
  check->slack = &node->slack[view];
  check->spot = &node->spots[part];
  check->byte = fr_table_slide(space->tables.tables[part], &parent->spots[part],
                               &space->slides[move.edge][part], &node->spots[part]);
  __builtin_prefetch(check->byte);
}

/* Reads a look-up, and returns whether the view stays within the bound. */
FR_INLINE bool settle(FrTableSpot *spot, const uint8_t *byte, uint8_t *slack) {
  const int32_t left = *slack - (int32_t)fr_spot_settle(spot, byte);
  *slack = (uint8_t)left;
  return left >= 0;
}

/* Stores the children that stay within the bound in the first of `slots`; returns their number. */
FR_INLINE uint32_t expand(FrDescent *descent, FrNode *const *parents, uint32_t n_parents,
                          FrNode **slots) {
  const FrSpace *space = descent->space;
  const FrNodeFormat format = descent->slots.format;
  Children children;
  const uint32_t n_children = list_children(space->machine, parents, n_parents, &children);
  descent->expanded += n_parents;
  descent->generated += n_children;
  for (size_t i = 0; i < n_children; i++)
    request_tighter_view(space, &children, i);

  uint16_t hopefuls[MAX_CHILDREN];
  size_t n_hopefuls = 0;
  for (size_t i = 0; i < n_children; i++) {
    hopefuls[n_hopefuls] = (uint16_t)i;
    n_hopefuls += settle(&children.spots[i], children.bytes[i], &children.slacks[i]);
  }

  Check checks[MAX_CHILDREN];
  for (size_t i = 0; i < n_hopefuls; i++)
    request_other_view(space, &children, hopefuls[i], format, slots[i], &checks[i]);

  uint32_t n_kept = 0;
  for (uint32_t i = 0; i < n_hopefuls; i++)
    n_kept = keep_if(settle(checks[i].spot, checks[i].byte, checks[i].slack), slots, n_kept, i);
  return n_kept;
}

FR_HOT static void expand_batch(FrDescent *descent) {
  reserve_slots(descent, MAX_CHILDREN);
  const uint32_t n_parents = MIN(descent->height, FR_BATCH);
  FrNode **top = descent->stack + descent->height - n_parents;
  FrNode *parents[FR_BATCH];
  memcpy(parents, top, sizeof parents);
  const uint32_t n_kept = expand(descent, parents, n_parents, top + n_parents);

  memmove(top, top + n_parents, n_kept * sizeof *top);
  memcpy(top + n_kept, parents, n_parents * sizeof *top);
  descent->height += n_kept - n_parents;
  if (descent->leads && n_kept > 0 && top[n_kept - 1]->depth >= descent->leads->min_depth)
    fr_leads_offer(descent->leads, top, n_kept);
}

void fr_descent_advance(FrDescent *descent, uint64_t count) {
  const uint64_t enough = descent->generated + count;
  while (!fr_descent_is_done(descent) && !fr_descent_is_at_goal(descent) &&
         descent->generated < enough)
    expand_batch(descent);
}
