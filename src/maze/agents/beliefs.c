#include "maze/agents/beliefs-recorder.h"

#include <string.h>

/* One cell's notes from `step` on. Its versions form a list, newest first, with Myers's skew-binary
 * jumps, so that an old one is found without passing all the others. They are numbered from 1. */
typedef struct {
  FrNotes notes;
  uint32_t step;
  uint32_t previous, jump;
  uint32_t depth;
} Version;

typedef struct {
  _Atomic uint32_t newest;     /* Version */
  _Atomic uint32_t seen_after; /* the step at which it was first seen, plus 1 */
  bool stood_in;               /* the writer's own */
} History;

typedef struct {
  int16_t x, y;
  uint8_t action, reason, move;
  FrStepRemarks remarks;
  uint32_t n_revised, n_visited;
} Step;

struct FrBeliefs {
  FrBriefing briefing;
  FrPagedArray histories; /* History, by fr_tiled_index() */
  FrPagedArray versions;  /* Version */
  FrPagedArray steps;     /* Step */
  FrPagedArray visited;   /* FrPoint */
  uint32_t last_version, n_visited;
  _Atomic uint32_t n_steps; /* step 0 included; nothing else may be read while it is 0 */
};

FrBeliefs *fr_beliefs_new(void) {
  FrBeliefs *beliefs = g_new0(FrBeliefs, 1);
  fr_paged_array_init(&beliefs->histories, sizeof(History));
  fr_paged_array_init(&beliefs->versions, sizeof(Version));
  fr_paged_array_init(&beliefs->steps, sizeof(Step));
  fr_paged_array_init(&beliefs->visited, sizeof(FrPoint));
  return beliefs;
}

void fr_beliefs_free(FrBeliefs *beliefs) {
  fr_paged_array_clear(&beliefs->histories);
  fr_paged_array_clear(&beliefs->versions);
  fr_paged_array_clear(&beliefs->steps);
  fr_paged_array_clear(&beliefs->visited);
  fr_briefing_clear(&beliefs->briefing);
  g_free(beliefs);
}

static const Version *get_version(const FrBeliefs *beliefs, uint32_t id) {
  static const Version none;
  return id > 0 ? fr_paged_array_peek(&beliefs->versions, id) : &none;
}

/* Writing */

void fr_beliefs_begin(FrBeliefs *beliefs, const FrBriefing *briefing) {
  beliefs->briefing = fr_briefing_copy(briefing);
}

size_t fr_beliefs_count_bytes(const FrBeliefs *beliefs) {
  return beliefs->histories.bytes + beliefs->versions.bytes + beliefs->steps.bytes +
         beliefs->visited.bytes;
}

static bool add_version(FrBeliefs *beliefs, FrMind *mind, FrPoint at, uint32_t *n_revised) {
  History *history = fr_paged_array_touch(&beliefs->histories, mind->budget, fr_tiled_index(at));
  Version *version =
      fr_paged_array_touch(&beliefs->versions, mind->budget, beliefs->last_version + 1);
  if (!history || !version)
    return false;

  const uint32_t newest = history->newest;
  const Version *previous = get_version(beliefs, newest);
  const FrNotes old = newest > 0 ? previous->notes : fr_notes_blank(&beliefs->briefing, at);
  const FrNotes *notes = &fr_mind_cell(mind, at)->notes;
  if (memcmp(notes, &old, sizeof old) == 0)
    return true;
  *n_revised += notes->value != old.value;

  const Version *landing = get_version(beliefs, previous->jump);
  const bool jumps_merge = previous->depth - landing->depth ==
                           landing->depth - get_version(beliefs, landing->jump)->depth;
  const uint32_t step = beliefs->n_steps;
  *version =
      (Version){*notes, step, newest, jumps_merge ? landing->jump : newest, previous->depth + 1};
  atomic_store_explicit(&history->newest, ++beliefs->last_version, memory_order_release);
  if (notes->seen && history->seen_after == 0)
    atomic_store_explicit(&history->seen_after, step + 1, memory_order_relaxed);
  return true;
}

static bool add_visit(FrBeliefs *beliefs, const FrMind *mind) {
  History *history = fr_paged_array_peek(&beliefs->histories, fr_tiled_index(mind->here.at));
  if (history->stood_in)
    return true;
  FrPoint *row = fr_paged_array_touch(&beliefs->visited, mind->budget, beliefs->n_visited);
  if (!row)
    return false;
  *row = mind->here.at;
  beliefs->n_visited++;
  return history->stood_in = true;
}

bool fr_beliefs_record(FrBeliefs *beliefs, FrMind *mind, FrStepRemarks remarks) {
  uint32_t n_revised = 0;
  for (size_t i = 0; i < mind->changed.length; i++)
    if (!fr_mind_work(mind, 1) ||
        !add_version(beliefs, mind, fr_vector_at(&mind->changed, FrPoint, i), &n_revised))
      return false;
  fr_mind_settle_changes(mind);

  const uint32_t number = beliefs->n_steps;
  Step *step = fr_paged_array_touch(&beliefs->steps, mind->budget, number);
  if (!step || !add_visit(beliefs, mind))
    return false;
  *step = (Step){
      .x = (int16_t)mind->here.at.x,
      .y = (int16_t)mind->here.at.y,
      .action = (uint8_t)mind->last.action,
      .reason = (uint8_t)mind->last.reason,
      .move = (uint8_t)mind->last.move,
      .remarks = remarks,
      .n_revised = n_revised,
      .n_visited = beliefs->n_visited,
  };
  atomic_store_explicit(&beliefs->n_steps, number + 1, memory_order_release);
  return true;
}

/* Reading */

/* Lowers `step` to the last that was recorded. NULL if there is none yet. */
static const Step *find_step(const FrBeliefs *beliefs, uint32_t *step) {
  const uint32_t n_steps = beliefs->n_steps;
  if (n_steps == 0)
    return NULL;
  *step = MIN(*step, n_steps - 1);
  return fr_paged_array_peek(&beliefs->steps, *step);
}

static FrNotes find_notes(const FrBeliefs *beliefs, FrPoint at, uint32_t step) {
  const History *history = fr_paged_array_peek(&beliefs->histories, fr_tiled_index(at));
  const Version *version = get_version(beliefs, history ? history->newest : 0);
  while (version->step > step) {
    const Version *landing = get_version(beliefs, version->jump);
    version = landing->step > step ? landing : get_version(beliefs, version->previous);
  }
  return version->depth > 0 ? version->notes : fr_notes_blank(&beliefs->briefing, at);
}

static void estimate(const FrBeliefs *beliefs, FrPoint at, uint32_t step, uint32_t *estimates) {
  const FrDirectionSet barred = find_notes(beliefs, at, step).barred;
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++) {
    estimates[side] = FR_NO_DISTANCE;
    if (!fr_direction_set_has(barred, side)) {
      const FrNotes beyond = find_notes(beliefs, fr_point_step(at, side), step);
      estimates[side] = fr_notes_estimate_entry(&beyond);
    }
  }
}

uint32_t fr_beliefs_first_seen(const FrBeliefs *beliefs, FrPoint at) {
  const History *history = fr_paged_array_peek(&beliefs->histories, fr_tiled_index(at));
  const uint32_t seen_after = history ? history->seen_after : 0;
  return seen_after > 0 ? seen_after - 1 : FR_NEVER_SEEN;
}

FrCellBelief fr_beliefs_get_cell(const FrBeliefs *beliefs, FrPoint at, uint32_t step) {
  if (!find_step(beliefs, &step))
    return (FrCellBelief){.value = FR_NO_DISTANCE};

  const FrNotes notes = find_notes(beliefs, at, step);
  FrCellBelief belief = {
      .value = notes.value,
      .learned = notes.value != fr_notes_blank(&beliefs->briefing, at).value,
      .seen = notes.seen,
      .visited = notes.visited,
      .cost = notes.cost,
      .moves = notes.moves,
      .barred = notes.barred,
      .left_by = notes.left_by,
      .entered_by = notes.entered_by,
      .untried = fr_notes_untried(&notes),
      .n_unbacktracked = (uint8_t)__builtin_popcount(fr_notes_ways_back(&notes)),
  };
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    belief.chalk[side] = (uint8_t)(fr_direction_set_has(notes.left_by, side) +
                                   fr_direction_set_has(notes.entered_by, side));
  for (unsigned i = 0; i < belief.n_unbacktracked; i++)
    belief.unbacktracked[i] = (unsigned)notes.unbacktracked >> 2 * i & 3U;
  return belief;
}

uint32_t fr_beliefs_count_visited(const FrBeliefs *beliefs, uint32_t step) {
  const Step *record = find_step(beliefs, &step);
  return record ? record->n_visited : 0;
}

FrPoint fr_beliefs_get_visited(const FrBeliefs *beliefs, uint32_t index) {
  return *(const FrPoint *)fr_paged_array_peek(&beliefs->visited, index);
}

FrAgentStep fr_beliefs_get_step(const FrBeliefs *beliefs, uint32_t step) {
  const Step *record = find_step(beliefs, &step);
  if (!record)
    return (FrAgentStep){.from = FR_NO_POINT, .to = FR_NO_POINT};

  uint32_t step_before = MAX(step, 1) - 1;
  const Step *before = find_step(beliefs, &step_before);
  const FrPoint from = {before->x, before->y};
  const FrNotes notes = find_notes(beliefs, from, step_before);
  FrAgentStep answer = {
      .from = from,
      .to = {record->x, record->y},
      .options = notes.moves,
      .action = record->action,
      .move = record->move,
      .reason = record->reason,
      .backward = record->remarks.backward,
      .trial = record->remarks.trial,
      .old_value = notes.value,
      .new_value = find_notes(beliefs, from, step).value,
      .surprised = record->remarks.surprised,
      .replanned = record->remarks.replanned,
      .n_revised = record->n_revised,
  };
  estimate(beliefs, from, step_before, answer.estimates);
  return answer;
}

GArray *fr_beliefs_dup_plan(const FrBeliefs *beliefs, uint32_t step, uint32_t max_cells) {
  GArray *plan = g_array_new(FALSE, FALSE, sizeof(FrPoint));
  const Step *record = find_step(beliefs, &step);
  if (!record || !beliefs->briefing.plans)
    return plan;

  FrPoint at = {record->x, record->y};
  FrDirection heading = record->move;
  while (plan->len < max_cells) {
    const uint32_t value = find_notes(beliefs, at, step).value;
    if (value == FR_NO_DISTANCE)
      break;
    g_array_append_val(plan, at);
    uint32_t estimates[FR_N_STRAIGHT_DIRECTIONS];
    estimate(beliefs, at, step, estimates);
    if (value == 0 || !fr_choose_lowest(&beliefs->briefing, estimates, heading, &heading))
      break;
    at = fr_point_step(at, heading);
  }
  return plan;
}
