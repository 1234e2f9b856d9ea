#include "maze/agents/mind.h"

#include <string.h>

void fr_mind_init(FrMind *mind, FrBriefing briefing, FrBudget *budget) {
  *mind = (FrMind){.briefing = briefing, .budget = budget};
  fr_paged_array_init(&mind->cells, sizeof(FrMindCell));
}

void fr_mind_clear(FrMind *mind) {
  fr_budget_refund(mind->budget, mind->cells.bytes);
  fr_paged_array_clear(&mind->cells);
  fr_vector_clear(&mind->touched, mind->budget);
  fr_vector_clear(&mind->changed, mind->budget);
}

static bool list_point(FrMind *mind, FrVector *list, FrPoint at) {
  FrPoint *slot = fr_vector_push(list, mind->budget, FrPoint);
  if (slot)
    *slot = at;
  return slot != NULL;
}

FrMindCell *fr_mind_add_cell(FrMind *mind, FrPoint at) {
  FrMindCell *cell = fr_paged_array_touch(&mind->cells, mind->budget, fr_tiled_index(at));
  if (!cell || !list_point(mind, &mind->touched, at)) {
    mind->limit = FR_LIMIT_MEMORY;
    cell = &mind->spare;
  }
  const FrNotes notes = fr_notes_blank(&mind->briefing, at);
  *cell = (FrMindCell){.notes = notes, .lookahead = notes.value, .ready = true};
  if (mind->briefing.goals)
    mind->unpolled_work += mind->briefing.goals->len / 64;
  return cell;
}

void fr_mind_list_change(FrMind *mind, FrMindCell *cell, FrPoint at) {
  cell->changed = list_point(mind, &mind->changed, at);
  if (!cell->changed)
    mind->limit = FR_LIMIT_MEMORY;
}

void fr_mind_settle_changes(FrMind *mind) {
  for (size_t i = 0; i < mind->changed.length; i++)
    fr_mind_cell(mind, fr_vector_at(&mind->changed, FrPoint, i))->changed = false;
  mind->changed.length = 0;
}

static FrDirectionSet possible_moves(const FrPercept *percept) {
  FrDirectionSet moves = 0;
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    if (percept->costs_beyond[side] > 0)
      moves |= fr_side_bit(side);
  return moves;
}

bool fr_mind_is_surprised(FrMind *mind, const FrPercept *percept) {
  const FrNotes *notes = fr_mind_notes(mind, percept->at);
  const FrDirectionSet moves = possible_moves(percept);
  return notes->visited ? notes->moves != moves : (notes->entered_by & ~moves) != 0;
}

static bool awaits_visit(const FrNotes *notes) {
  return notes->seen && notes->cost > 0 && !notes->visited;
}

static void see_cell(FrMind *mind, FrPoint at, uint8_t cost) {
  const FrNotes *known = fr_mind_notes(mind, at);
  if (known->seen && known->cost == cost)
    return;
  FrNotes *notes = fr_mind_edit(mind, at);
  mind->map_changed |= notes->cost != cost;
  mind->n_seen += !notes->seen;
  mind->n_unvisited -= awaits_visit(notes);
  notes->seen = true;
  notes->cost = cost;
  mind->n_unvisited += awaits_visit(notes);
}

/* A thin wall is noted on both of its sides, by an agent that knows which cells there are. */
static void see_barriers(FrMind *mind, const FrPercept *percept) {
  FrNotes *notes = fr_mind_edit(mind, percept->at);
  const FrDirectionSet news = notes->barred ^ percept->barred;
  notes->barred = percept->barred;
  mind->map_changed |= news != 0;
  for (FrDirection side = FR_DIRECTION_UP; mind->briefing.goals && side <= FR_DIRECTION_LEFT;
       side++)
    if (fr_direction_set_has(news, side))
      fr_mind_edit(mind, fr_point_step(percept->at, side))->barred ^=
          fr_side_bit(fr_direction_opposite(side));
}

void fr_mind_perceive(FrMind *mind, const FrPercept *percept) {
  mind->at = percept->at;
  mind->map_changed = false;
  mind->found_goal |= percept->at_goal;
  see_cell(mind, percept->at, percept->cost);
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    if (!fr_direction_set_has(percept->barred, side))
      see_cell(mind, fr_point_step(percept->at, side), percept->costs_beyond[side]);
  see_barriers(mind, percept);

  FrNotes *notes = fr_mind_edit(mind, percept->at);
  mind->n_unvisited -= awaits_visit(notes);
  notes->visited = true;
  notes->moves = possible_moves(percept);
}

bool fr_mind_note_move(FrMind *mind, FrDirection move) {
  FrNotes *here = fr_mind_edit(mind, mind->at);
  const bool backward = fr_direction_set_has(fr_notes_ways_back(here), move);
  here->left_by |= fr_side_bit(move);
  fr_mind_edit(mind, fr_point_step(mind->at, move))->entered_by |=
      fr_side_bit(fr_direction_opposite(move));
  return backward;
}

void fr_mind_forget(FrMind *mind, bool keep_values) {
  for (size_t i = 0; i < mind->touched.length && fr_mind_work(mind, 1); i++) {
    const FrPoint at = fr_vector_at(&mind->touched, FrPoint, i);
    FrMindCell *cell = fr_mind_cell(mind, at);
    FrNotes blank = fr_notes_blank(&mind->briefing, at);
    if (keep_values)
      blank.value = cell->notes.value;
    if (memcmp(&blank, &cell->notes, sizeof blank) != 0)
      *fr_mind_edit(mind, at) = blank;
    cell->lookahead = blank.value;
    cell->queue_place = 0;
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
