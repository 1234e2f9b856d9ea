#include "puzzle/optimal/descent.h"

#include <string.h>

enum {
  MIN_BATCH = 16,
  STATES_PER_BATCH_SLOT = 512,
  MAX_CHILDREN = FR_MAX_LEVEL_NODES + FR_N_STRAIGHT_DIRECTIONS,
};

/* A child that is being looked up. */
typedef struct {
  FrSpot spots[FR_N_VIEWS];
  const uint8_t *bytes[FR_N_VIEWS];
} Probe;

typedef struct {
  uint32_t count;
  const FrNode *parents[MAX_CHILDREN];
  FrTransition moves[MAX_CHILDREN];
  Probe probes[MAX_CHILDREN];
  uint8_t slack[MAX_CHILDREN][FR_N_VIEWS];
  uint16_t survivors[MAX_CHILDREN];
} Children;

FR_INLINE int32_t part_in_view(uint32_t parts, int32_t view) {
  return parts >> 4 * view & 15;
}

void fr_node_init_start(FrNode *node, const FrSpace *space, const FrBoard *start,
                        uint32_t estimates[FR_N_VIEWS]) {
  const FrTableSet *set = &space->tables;
  *node = (FrNode){.arrival = space->machine->starts[start->blank]};
  uint8_t tiles[FR_MAX_CELLS];
  for (int32_t cell = 0; cell < start->n_cells; cell++) {
    tiles[cell] = (uint8_t)start->tiles[cell];
    for (int32_t view = 0; view < FR_N_VIEWS; view++)
      node->parts[cell] |=
          (uint8_t)(set->partition->part_of[view][set->home_of[tiles[cell]]] << 4 * view);
  }
  for (int32_t view = 0; view < FR_N_VIEWS; view++)
    estimates[view] = fr_table_set_measure(set, view, tiles, node->spots);
}

bool fr_descent_init(FrDescent *descent, const FrSpace *space, int32_t bound, FrBudget *budget) {
  const size_t n_parts = (size_t)space->tables.partition->first_part[FR_N_VIEWS];
  const size_t node_bytes = offsetof(FrNode, spots) + n_parts * sizeof(FrSpot);
  const size_t n_levels = (size_t)bound + 1;
  const size_t bytes = n_levels * (sizeof(FrLevel) + FR_MAX_LEVEL_NODES * node_bytes + 1);
  *descent = (FrDescent){space, budget, node_bytes, .bound = bound, .depth = -1};
  if (!fr_budget_charge(budget, bytes))
    return false;

  /* Most searches touch a small part of this, and would spend longer on zeroing it. */
  descent->bytes = bytes;
  descent->levels = g_try_malloc(bytes);
  if (!descent->levels)
    return false;
  descent->nodes = (char *)(descent->levels + n_levels);
  descent->moves = (uint8_t *)descent->levels + bytes - n_levels;
  return true;
}

void fr_descent_clear(FrDescent *descent) {
  g_free(descent->levels);
  fr_budget_refund(descent->budget, descent->bytes);
}

void fr_descent_begin(FrDescent *descent, const FrNode *node, const uint8_t *moves, int32_t depth) {
  memcpy(descent->nodes, node, descent->node_bytes);
  ((FrNode *)descent->nodes)->parent = NULL;
  if (depth > 0)
    memcpy(descent->moves, moves, (size_t)depth);
  descent->first_depth = descent->depth = depth;
  descent->levels[depth] = (FrLevel){descent->nodes, descent->nodes + descent->node_bytes};
}

void fr_descent_get_moves(const FrDescent *descent, const FrNode *node, int32_t depth,
                          uint8_t *moves) {
  for (; node->parent; node = node->parent)
    moves[--depth] = node->arrival.move;
  memcpy(moves, descent->moves, (size_t)depth);
}

/* Takes up to `batch` nodes off a level, lists their moves, and returns how many it took. */
FR_INLINE uint32_t list_children(const FrMoveMachine *machine, FrLevel *level, size_t node_bytes,
                                 uint32_t batch, Children *children) {
  const char *end = MIN(level->end, level->next + batch * node_bytes);
  uint32_t n_parents = 0;
  uint32_t count = 0;
  char *next = level->next;
  for (; next < end; next += node_bytes, n_parents++) {
    const FrNode *parent = (const FrNode *)next;
    memcpy(&children->moves[count], machine->moves[parent->arrival.state], sizeof *machine->moves);
    for (uint32_t i = 0; i < FR_N_STRAIGHT_DIRECTIONS; i++)
      (children->parents + count)[i] = parent;
    count += parent->arrival.n_moves;
  }
  level->next = next;
  children->count = count;
  return n_parents;
}

FR_INLINE void request_entries(const FrTableSet *set, Children *restrict children) {
  for (uint32_t i = 0; i < children->count; i++) {
    const FrNode *parent = children->parents[i];
    const int32_t from = children->moves[i].blank;
    const int32_t to = parent->arrival.blank;
    Probe *probe = &children->probes[i];
    for (int32_t view = 0; view < FR_N_VIEWS; view++) {
      const int32_t part = part_in_view(parent->parts[from], view);
      FrSpot spot = parent->spots[part];
      const uint8_t *byte = fr_table_set_slide(set, part, &spot, from, to);
      __builtin_prefetch(byte);
      probe->spots[view] = spot;
      probe->bytes[view] = byte;
    }
  }
}

/* Lists the children that stay within the bound, and returns their number. */
FR_INLINE uint32_t read_entries(Children *restrict children) {
  uint32_t n_survivors = 0;
  for (uint32_t i = 0; i < children->count; i++) {
    Probe *probe = &children->probes[i];
    int32_t signs = 0;
    for (int32_t view = 0; view < FR_N_VIEWS; view++) {
      const int32_t slack = children->parents[i]->slack[view] -
                            (int32_t)fr_spot_settle(&probe->spots[view], probe->bytes[view]);
      children->slack[i][view] = (uint8_t)slack;
      signs |= slack;
    }
    children->survivors[n_survivors] = (uint16_t)i;
    n_survivors += signs >= 0;
  }
  return n_survivors;
}

/* Returns the end of the new nodes. */
FR_INLINE char *store_survivors(const Children *children, uint32_t n_survivors, char *next,
                                size_t node_bytes) {
  for (uint32_t survivor = 0; survivor < n_survivors; survivor++, next += node_bytes) {
    const uint32_t i = children->survivors[survivor];
    const FrNode *parent = children->parents[i];
    FrNode *node = (FrNode *)next;
    memcpy(node, parent, node_bytes);
    const uint8_t parts = parent->parts[children->moves[i].blank];
    node->parts[parent->arrival.blank] = parts;
    node->arrival = children->moves[i];
    node->parent = parent;
    for (int32_t view = 0; view < FR_N_VIEWS; view++) {
      node->slack[view] = children->slack[i][view];
      node->spots[part_in_view(parts, view)] = children->probes[i].spots[view];
    }
  }
  return next;
}

FR_INLINE void advance(FrDescent *descent, uint64_t count, size_t node_bytes) {
  const uint64_t enough = descent->generated + count;
  Children children;
  while (!fr_descent_is_done(descent) && !fr_descent_is_at_goal(descent) &&
         descent->generated < enough) {
    /* Wide batches hide more waiting, but overshoot a goal that is near. */
    const uint32_t batch =
        (uint32_t)MIN(MIN_BATCH + descent->generated / STATES_PER_BATCH_SLOT, FR_MAX_BATCH);
    FrLevel *level = &descent->levels[descent->depth];
    descent->expanded +=
        list_children(descent->space->machine, level, node_bytes, batch, &children);
    descent->generated += children.count;
    request_entries(&descent->space->tables, &children);
    const uint32_t n_survivors = read_entries(&children);
    level[1] =
        (FrLevel){level->end, store_survivors(&children, n_survivors, level->end, node_bytes)};

    for (level++, descent->depth++; !fr_descent_is_done(descent) && level->next == level->end;
         level--)
      descent->depth--;
  }
}

#define NODE_BYTES(n_parts) (offsetof(FrNode, spots) + (n_parts) * sizeof(FrSpot))

/* The sizes of node that the long searches have are copied without a call. */
FR_HOT static void advance_by_size(FrDescent *descent, uint64_t count) {
  if (descent->node_bytes == NODE_BYTES(4))
    advance(descent, count, NODE_BYTES(4));
  else if (descent->node_bytes == NODE_BYTES(6))
    advance(descent, count, NODE_BYTES(6));
  else if (descent->node_bytes == NODE_BYTES(8))
    advance(descent, count, NODE_BYTES(8));
  else
    advance(descent, count, descent->node_bytes);
}

void fr_descent_advance(FrDescent *descent, uint64_t count) {
  advance_by_size(descent, count);
}
