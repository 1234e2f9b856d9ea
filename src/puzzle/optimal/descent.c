#include "puzzle/optimal/descent.h"

#include <string.h>

/* Only the start has four moves, and it is expanded alone. */
enum {
  MAX_CHILDREN = 3 * FR_BATCH
};

/* A child, and its look-up in one view. */
typedef struct {
  const FrNode *parent;
  const uint8_t *byte;
  FrSpot spot;
  FrTransition move;
  uint8_t view, part;
} Child;

/* The look-up in the other view, of a child that has become a node. */
typedef struct {
  const uint8_t *byte;
  FrSpot *spot;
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
                                 uint32_t n_parents, const FrNode **restrict parent_of,
                                 FrTransition *restrict moves) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < n_parents; i++) {
    const FrNode *parent = parents[i];
    memcpy(moves + count, machine->moves[parent->arrival.state], sizeof *machine->moves);
    for (uint32_t move = 0; move < FR_N_STRAIGHT_DIRECTIONS; move++)
      (parent_of + count)[move] = parent;
    count += parent->arrival.n_moves;
  }
  return count;
}

/* The view with less slack cuts off most children by itself, which spares them the other. */
FR_INLINE void request_tighter_view(const FrTableSet *set, const FrNode *parent, FrTransition move,
                                    Child *restrict child) {
  const uint32_t view = parent->slack[1] < parent->slack[0];
  const uint32_t part = fr_node_find_part(parent, move.blank, view);
  FrSpot spot = parent->spots[part];
  const uint8_t *byte = fr_table_set_slide(set, part, &spot, move.blank, parent->arrival.blank);
  __builtin_prefetch(byte);
  *child = (Child){parent, byte, spot, move, (uint8_t)view, (uint8_t)part};
}

FR_INLINE void request_other_view(const FrTableSet *set, const Child *child, FrNodeFormat format,
                                  FrNode *restrict node, Check *restrict check) {
  const FrNode *parent = child->parent;
  const uint32_t view = child->view ^ 1U;
  const uint32_t part = fr_node_find_part(parent, child->move.blank, view);
  FrSpot spot = parent->spots[part];
  const uint8_t *byte =
      fr_table_set_slide(set, part, &spot, child->move.blank, parent->arrival.blank);
  __builtin_prefetch(byte);

  fr_node_init_child(node, parent, child->move, format);
  node->spots[part] = spot;
  node->spots[child->part] = child->spot;
  node->slack[child->view] -= (uint8_t)fr_spot_settle(&node->spots[child->part], child->byte);
  *check = (Check){byte, &node->spots[part], &node->slack[view]};
}

/* Stores the children that stay within the bound in the first of `slots`; returns their number. */
FR_INLINE uint32_t expand(FrDescent *descent, FrNode *const *parents, uint32_t n_parents,
                          FrNode **slots) {
  const FrTableSet *set = &descent->space->tables;
  const FrNodeFormat format = descent->slots.format;
  const FrNode *parent_of[MAX_CHILDREN + 1];
  FrTransition moves[MAX_CHILDREN + 1];
  const uint32_t n_children =
      list_children(descent->space->machine, parents, n_parents, parent_of, moves);
  descent->expanded += n_parents;
  descent->generated += n_children;

  Child children[MAX_CHILDREN];
  for (uint32_t i = 0; i < n_children; i++)
    request_tighter_view(set, parent_of[i], moves[i], &children[i]);

  const Child *hopefuls[MAX_CHILDREN];
  uint32_t n_hopefuls = 0;
  for (const Child *child = children; child < children + n_children; child++) {
    hopefuls[n_hopefuls] = child;
    n_hopefuls += fr_spot_has_risen(child->spot, child->byte) <= child->parent->slack[child->view];
  }

  Check checks[MAX_CHILDREN];
  for (uint32_t i = 0; i < n_hopefuls; i++)
    request_other_view(set, hopefuls[i], format, slots[i], &checks[i]);

  uint32_t n_kept = 0;
  for (uint32_t i = 0; i < n_hopefuls; i++) {
    const int32_t slack =
        *checks[i].slack - (int32_t)fr_spot_settle(checks[i].spot, checks[i].byte);
    *checks[i].slack = (uint8_t)slack;
    n_kept = keep_if(slack >= 0, slots, n_kept, i);
  }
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
