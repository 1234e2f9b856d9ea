#include "puzzle/optimal/node.h"

void fr_space_fill_slides(FrSpace *space, const FrBoard *board) {
  for (int32_t edge = 0; edge < board->n_cells * FR_N_STRAIGHT_DIRECTIONS; edge++) {
    const FrTransition move = {(uint8_t)edge};
    const int32_t from = (int32_t)fr_transition_blank(move);
    const int32_t to =
        fr_board_neighbour(board, from, fr_direction_opposite(fr_transition_move(move)));
    for (int32_t i = 0; to >= 0 && i < space->tables.partition->first_part[FR_N_VIEWS]; i++)
      space->slides[edge][i] = fr_table_set_turn_slide(&space->tables, i, from, to);
  }
}

FrNodeFormat fr_node_format_make(const FrSpace *space, uint32_t max_depth) {
  const size_t n_parts = (size_t)space->tables.partition->first_part[FR_N_VIEWS];
  const size_t moves_offset = offsetof(FrNode, spots) + n_parts * sizeof(FrTableSpot);
  const size_t n_chunks = (moves_offset + max_depth / 4) / sizeof(FrNodeChunk) + 1;
  return (FrNodeFormat){moves_offset, MAX(n_chunks, FR_NODE_MIN_CHUNKS) * sizeof(FrNodeChunk)};
}

void fr_node_init_start(FrNode *node, const FrSpace *space, const FrBoard *start,
                        uint32_t estimates[FR_N_VIEWS]) {
  const FrTableSet *set = &space->tables;
  node->arrival = space->machine->starts[start->blank];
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

void fr_node_get_moves(const FrNode *node, FrNodeFormat format, uint8_t *moves) {
  const uint8_t *packed = (const uint8_t *)node + format.moves_offset;
  for (uint32_t i = 0; i < node->depth; i++)
    moves[i] = packed[i / 4] >> i % 4 * 2 & 3;
}

bool fr_node_list_init(FrNodeList *list, FrNodeFormat format, uint32_t capacity, FrBudget *budget) {
  *list = (FrNodeList){budget, format};
  if (!fr_budget_charge(budget, capacity * format.bytes))
    return false;

  /* Most searches touch a small part of a list, and would spend longer on zeroing it. */
  list->bytes = aligned_alloc(sizeof(FrNodeChunk), capacity * format.bytes);
  if (!list->bytes) {
    fr_budget_refund(budget, capacity * format.bytes);
    return false;
  }
  list->capacity = capacity;
  return true;
}

void fr_node_list_clear(FrNodeList *list) {
  if (!list->bytes)
    return;
  free(list->bytes);
  fr_budget_refund(list->budget, list->capacity * list->format.bytes);
  *list = (FrNodeList){0};
}
