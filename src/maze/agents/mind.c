#include "maze/agents/mind.h"

#include <string.h>

void fr_mind_init(FrMind *mind, FrBriefing briefing, FrBudget *budget) {
  *mind = (FrMind){.briefing = briefing, .budget = budget};
  fr_paged_array_init(&mind->cells, sizeof(FrMindCell));
}

void fr_mind_clear(FrMind *mind) {
  fr_budget_refund(mind->budget, mind->cells.bytes);
  fr_paged_array_clear(&mind->cells);
  fr_briefing_clear(&mind->briefing);
  fr_vector_clear(&mind->tiles, mind->budget);
  fr_vector_clear(&mind->changed, mind->budget);
}

static bool list_point(FrMind *mind, FrVector *list, FrPoint at) {
  FrPoint *slot = fr_vector_push(list, mind->budget, FrPoint);
  if (slot)
    *slot = at;
  return slot != NULL;
}

static FrMindCell *add_tile(FrMind *mind, FrPoint at) {
  FrMindCell *cell = fr_paged_array_touch(&mind->cells, mind->budget, fr_tiled_index(at));
  const int32_t side = FR_TILE_SIDE;
  if (cell && list_point(mind, &mind->tiles, (FrPoint){at.x - at.x % side, at.y - at.y % side}))
    return cell;
  mind->limit = FR_LIMIT_MEMORY;
  return &mind->spare;
}

FrMindCell *fr_mind_add_cell(FrMind *mind, FrPoint at) {
  FrMindCell *cell = fr_paged_array_peek(&mind->cells, fr_tiled_index(at));
  if (G_UNLIKELY(!cell))
    cell = add_tile(mind, at);
  const FrNotes notes = fr_notes_blank(&mind->briefing, at);
  *cell = (FrMindCell){.notes = notes, .lookahead = notes.value, .ready = true};
  return cell;
}

void fr_mind_list_change(FrMind *mind, FrMindPlace place) {
  place.cell->changed = list_point(mind, &mind->changed, place.at);
  if (!place.cell->changed)
    mind->limit = FR_LIMIT_MEMORY;
}

void fr_mind_settle_changes(FrMind *mind) {
  for (size_t i = 0; i < mind->changed.length; i++)
    fr_mind_cell(mind, fr_vector_at(&mind->changed, FrPoint, i))->changed = false;
  mind->changed.length = 0;
}

bool fr_mind_is_surprised(FrMind *mind, const FrPercept *percept) {
  const FrNotes *notes = &fr_mind_cell(mind, percept->at)->notes;
  return notes->visited ? notes->moves != percept->moves
                        : (notes->entered_by & ~percept->moves) != 0;
}

static bool awaits_visit(const FrNotes *notes) {
  return notes->seen && notes->cost > 0 && !notes->visited;
}

FR_INLINE void see_cell(FrMind *mind, FrMindPlace place, uint8_t cost) {
  const FrNotes *known = &place.cell->notes;
  if (known->seen && known->cost == cost)
    return;
  FrNotes *notes = fr_mind_edit(mind, place);
  mind->map_changed |= notes->cost != cost;
  mind->n_seen += !notes->seen;
  mind->n_unvisited -= awaits_visit(notes);
  notes->seen = true;
  notes->cost = cost;
  mind->n_unvisited += awaits_visit(notes);
}

/* A thin wall is noted on both of its sides, by an agent that knows which cells there are. */
static void see_barriers(FrMind *mind, FrDirectionSet barred) {
  FrNotes *notes = fr_mind_edit(mind, mind->here);
  const FrDirectionSet news = notes->barred ^ barred;
  notes->barred = barred;
  mind->map_changed = true;
  for (FrDirection side = FR_DIRECTION_UP; mind->briefing.goals && side <= FR_DIRECTION_LEFT;
       side++)
    if (fr_direction_set_has(news, side))
      fr_mind_edit(mind, fr_mind_beside(mind, mind->here, side))->barred ^=
          fr_side_bit(fr_direction_opposite(side));
}

void fr_mind_perceive(FrMind *mind, const FrPercept *percept) {
  const FrMindPlace here = mind->here = fr_mind_locate(mind, percept->at);
  mind->map_changed = false;
  mind->found_goal |= percept->at_goal;
  see_cell(mind, here, percept->cost);
#pragma GCC unroll 4
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    if (!fr_direction_set_has(percept->barred, side))
      see_cell(mind, fr_mind_beside(mind, here, side), percept->costs_beyond[side]);
  if (here.cell->notes.barred != percept->barred)
    see_barriers(mind, percept->barred);

  FrNotes *notes = fr_mind_edit(mind, here);
  mind->n_unvisited -= awaits_visit(notes);
  notes->visited = true;
  notes->moves = percept->moves;
}

bool fr_mind_note_move(FrMind *mind, FrDirection move) {
  FrNotes *here = fr_mind_edit(mind, mind->here);
  const bool backward = fr_direction_set_has(fr_notes_ways_back(here), move);
  here->left_by |= fr_side_bit(move);
  fr_mind_edit(mind, fr_mind_beside(mind, mind->here, move))->entered_by |=
      fr_side_bit(fr_direction_opposite(move));
  return backward;
}

static void forget_cell(FrMind *mind, FrPoint at, bool keep_value) {
  FrMindCell *cell = fr_paged_array_peek(&mind->cells, fr_tiled_index(at));
  if (!cell->ready)
    return;
  FrNotes blank = fr_notes_blank(&mind->briefing, at);
  if (keep_value)
    blank.value = cell->notes.value;
  if (memcmp(&blank, &cell->notes, sizeof blank) != 0)
    *fr_mind_edit(mind, (FrMindPlace){cell, at}) = blank;
  cell->lookahead = blank.value;
  cell->queue_place = 0;
}

void fr_mind_forget(FrMind *mind, bool keep_values) {
  const int32_t side = FR_TILE_SIDE;
  for (size_t i = 0; i < mind->tiles.length && fr_mind_work(mind, FR_PAGE_ITEMS); i++) {
    const FrPoint corner = fr_vector_at(&mind->tiles, FrPoint, i);
    for (int32_t y = corner.y; y < corner.y + side; y++)
      for (int32_t x = corner.x; x < corner.x + side; x++)
        forget_cell(mind, (FrPoint){x, y}, keep_values);
  }
  mind->found_goal = false;
  mind->n_seen = mind->n_unvisited = 0;
}

FrDirection fr_mind_first_of(const FrMind *mind, FrDirectionSet sides) {
  const FrDirection *side = mind->briefing.order;
  while (!fr_direction_set_has(sides, *side))
    side++;
  return *side;
}
