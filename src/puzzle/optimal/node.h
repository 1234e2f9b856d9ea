/* A board in a search on pattern databases. A node holds the moves that lead to it and points to
 * nothing, so a copy can be searched later or on another thread. */
#pragma once

#include "puzzle/optimal/move-machine.h"
#include "puzzle/optimal/table-set.h"

/* What a search moves through. */
typedef struct {
  FrTableSet tables;
  const FrMoveMachine *machine;
  FrSlide slides[FR_MAX_CELLS * FR_N_STRAIGHT_DIRECTIONS][FR_MAX_PARTS]; /* by edge and part */
} FrSpace;

typedef struct {
  uint8_t parts[FR_MAX_CELLS]; /* of the tile in each cell: four bits for each view */
  uint8_t slack[FR_N_VIEWS];   /* how many more slides may raise the view's sum within the bound */
  uint16_t depth;
  FrTransition arrival;
  FrTableSpot spots[]; /* one for each part; then the moves, two bits each */
} FrNode;

/* Nodes are a whole number of these long, to be copied fast. */
typedef uint8_t FrNodeChunk __attribute__((vector_size(32), aligned(1), may_alias));
#define FR_NODE_MIN_CHUNKS 3

typedef struct {
  size_t moves_offset, bytes;
} FrNodeFormat;

/* Nodes of one format, one after another. */
typedef struct {
  FrBudget *budget;
  FrNodeFormat format;
  char *bytes;
  uint32_t count, capacity;
} FrNodeList;

/* Fills in the slides, once the tables are open. */
void fr_space_fill_slides(FrSpace *space, const FrBoard *board);

FrNodeFormat fr_node_format_make(const FrSpace *space, uint32_t max_depth);

/* Fills in the zeroed node of the start, but for its slack, and each view's estimate. */
void fr_node_init_start(FrNode *node, const FrSpace *space, const FrBoard *start,
                        uint32_t estimates[FR_N_VIEWS]);

/* Fills in the `depth` moves that lead to a node. */
void fr_node_get_moves(const FrNode *node, FrNodeFormat format, uint8_t *moves);

/* False, leaving a list with no room, if memory has run out. */
bool fr_node_list_init(FrNodeList *list, FrNodeFormat format, uint32_t capacity, FrBudget *budget);

/* The list may also be a zeroed one. */
void fr_node_list_clear(FrNodeList *list);

static inline FrNode *fr_node_list_at(const FrNodeList *list, uint32_t index) {
  return (FrNode *)(list->bytes + index * list->format.bytes);
}

FR_INLINE void fr_node_copy(FrNode *copy, const FrNode *node, FrNodeFormat format) {
  for (size_t i = 0; i < FR_NODE_MIN_CHUNKS; i++)
    ((FrNodeChunk *)copy)[i] = ((const FrNodeChunk *)node)[i];
  for (size_t i = FR_NODE_MIN_CHUNKS; i < format.bytes / sizeof(FrNodeChunk); i++)
    ((FrNodeChunk *)copy)[i] = ((const FrNodeChunk *)node)[i];
}

/* The list has room. */
static inline void fr_node_list_append(FrNodeList *list, const FrNode *node) {
  fr_node_copy(fr_node_list_at(list, list->count++), node, list->format);
}

/* The part that has the tile in `cell`. */
FR_INLINE uint32_t fr_node_find_part(const FrNode *node, uint32_t cell, uint32_t view) {
  return node->parts[cell] >> 4 * view & 15U;
}

/* Makes `child` the node that a move leads to, but for its spots and slack. */
FR_INLINE void fr_node_init_child(FrNode *child, const FrNode *parent, FrTransition move,
                                  FrNodeFormat format) {
  const uint32_t depth = parent->depth;
  const size_t at = format.moves_offset + depth / 4;
  const uint32_t moves = ((const uint8_t *)parent)[at] | fr_transition_move(move) << depth % 4 * 2;
  fr_node_copy(child, parent, format);
  ((uint8_t *)child)[at] = (uint8_t)moves;
  child->parts[fr_transition_blank(parent->arrival)] = parent->parts[fr_transition_blank(move)];
  child->depth = (uint16_t)(depth + 1);
  child->arrival = move;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrNodeList, fr_node_list_clear)
