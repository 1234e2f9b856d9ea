#include "puzzle/anytime/field.h"

static size_t count_bytes(const FrBoard *goal) {
  return sizeof(FrField) + (size_t)goal->n_cells * sizeof(FrSite);
}

FrField *fr_field_new(const FrBoard *goal, FrRandom *random, FrBudget *budget) {
  FrField *field = fr_budget_alloc(budget, count_bytes(goal));
  if (!field)
    return NULL;
  field->goal = goal;
  for (int32_t cell = 0; cell < goal->n_cells; cell++) {
    const FrSite site = fr_site_at(fr_board_point(goal, cell));
    field->keys[site] = (uint32_t)fr_random_next(random);
    field->homes[goal->tiles[cell]] = goal->tiles[cell] == FR_BLANK ? FR_NO_TILE : site;
  }
  return field;
}

void fr_field_free(FrField *field, FrBudget *budget) {
  if (field)
    fr_budget_release(budget, field, count_bytes(field->goal));
}

void fr_field_load(FrField *field, const FrHand *hand, FrRect bounds) {
  const FrBoard *board = hand->board;
  field->bounds = bounds;
  field->blank = fr_site_at(hand->places[FR_BLANK]);
  for (int32_t y = bounds.y - FR_FIELD_MARGIN; y < bounds.y + bounds.height + FR_FIELD_MARGIN;
       y++) {
    for (int32_t x = bounds.x - FR_FIELD_MARGIN; x < bounds.x + bounds.width + FR_FIELD_MARGIN;
         x++) {
      const FrPoint point = {x, y};
      const FrSite site = fr_site_at(point);
      const bool is_free = fr_hand_is_free(hand, point);
      field->tiles[site] = is_free ? field->homes[board->tiles[y * board->width + x]] : FR_NO_TILE;
      field->ways[site] = 0;
      for (FrDirection way = 0; way < (int)FR_N_STRAIGHT_DIRECTIONS; way++)
        field->ways[site] |= (uint8_t)(fr_hand_is_free(hand, fr_point_step(point, way)) << way);
    }
  }
}
