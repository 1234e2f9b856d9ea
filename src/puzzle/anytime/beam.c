#include "puzzle/anytime/beam.h"

#include <string.h>

enum {
  PATIENCE = 40, /* in depths without a better score */
  MIN_BIN_BITS = 5,
  MAX_BIN_BITS = 11,
  MIN_SEEN_BITS = 10,
  PREFETCH_DISTANCE = 24,
};

/* Only the root has four children. */
static size_t count_candidates(const FrBeam *beam) {
  return (size_t)3 * beam->capacity + 1;
}

static size_t count_bytes(const FrBeam *beam) {
  return 2 * sizeof(FrRecentMoves) * beam->capacity + (sizeof(uint32_t) << beam->seen_bits) +
         (count_candidates(beam) + beam->capacity + PREFETCH_DISTANCE) * sizeof(FrCandidate);
}

bool fr_beam_init(FrBeam *beam, uint32_t capacity, FrBudget *budget) {
  *beam = (FrBeam){budget, capacity, .seen_bits = MAX(g_bit_storage(capacity) + 1, MIN_SEEN_BITS)};
  beam->seen = fr_budget_alloc(budget, count_bytes(beam));
  if (!beam->seen)
    return false;
  beam->nodes = (FrRecentMoves *)(beam->seen + ((size_t)1 << beam->seen_bits));
  beam->next_nodes = beam->nodes + capacity;
  beam->candidates = (FrCandidate *)(beam->next_nodes + capacity);
  beam->chosen = beam->candidates + count_candidates(beam);
  return true;
}

void fr_beam_clear(FrBeam *beam) {
  fr_budget_release(beam->budget, beam->seen, count_bytes(beam));
  fr_vector_clear(&beam->settled, beam->budget);
}

void fr_beam_begin(FrBeam *beam) {
  beam->nodes[0] = (FrRecentMoves){0};
  beam->depth = beam->best_depth = 0;
  beam->settled.length = 0;
  beam->best_score = INT32_MAX;
}

typedef struct {
  int32_t lowest, highest;
  const FrCandidate *best;
} Range;

FR_INLINE Range measure_scores(const FrBeam *beam) {
  Range range = {INT32_MAX, INT32_MIN};
  const FrCandidate *end = beam->candidates + beam->n_candidates;
  for (const FrCandidate *candidate = beam->candidates; candidate < end; candidate++) {
    range.best = candidate->score < range.lowest ? candidate : range.best;
    range.lowest = MIN(range.lowest, candidate->score);
    range.highest = MAX(range.highest, candidate->score);
  }
  return range;
}

/* Counts the scores in bins, and takes the lowest bins and the first comers from the next. */
FR_INLINE uint32_t take_lowest(FrBeam *beam, Range range, uint32_t width) {
  const uint32_t bin_bits = CLAMP(g_bit_storage(width) + 2, MIN_BIN_BITS, MAX_BIN_BITS);
  const uint32_t score_bits = g_bit_storage((uint32_t)(range.highest - range.lowest));
  const uint32_t shift = MAX(score_bits, bin_bits) - bin_bits;
  const FrCandidate *end = beam->candidates + beam->n_candidates;
  uint32_t counts[1 << MAX_BIN_BITS];
  memset(counts, 0, sizeof *counts << bin_bits);
  for (const FrCandidate *candidate = beam->candidates; candidate < end; candidate++)
    counts[(uint32_t)(candidate->score - range.lowest) >> shift]++;

  uint32_t last_bin = 0;
  int64_t room = width;
  while (last_bin < (1U << bin_bits) - 1 && counts[last_bin] < room)
    room -= counts[last_bin++];

  FrCandidate *chosen = beam->chosen;
  for (const FrCandidate *candidate = beam->candidates; candidate < end; candidate++) {
    const uint32_t bin = (uint32_t)(candidate->score - range.lowest) >> shift;
    room -= bin == last_bin;
    *chosen = *candidate;
    chosen += bin < last_bin + (room >= 0);
  }
  return (uint32_t)(chosen - beam->chosen);
}

/* Drops the boards that have been seen, and those that do not descend from the settled moves. */
FR_INLINE uint32_t drop_unwanted(FrBeam *beam, uint32_t n_chosen, FrDirection oldest_move) {
  const uint32_t shift = 64 - beam->seen_bits;
  FrCandidate *chosen = beam->chosen;
  uint32_t n_kept = 0;
  for (uint32_t i = 0; i < n_chosen; i++) {
    __builtin_prefetch(&beam->seen[chosen[i + PREFETCH_DISTANCE].hash >> shift]);
    const FrCandidate candidate = chosen[i];
    uint32_t *seen = &beam->seen[candidate.hash >> shift];
    const uint32_t mark = (uint32_t)(candidate.hash >> 8);
    chosen[n_kept] = candidate;
    n_kept += (*seen != mark) & (fr_recent_moves_get(&beam->nodes[fr_candidate_parent(candidate)],
                                                     FR_N_RECENT_MOVES - 2) == oldest_move);
    *seen = mark;
  }
  return n_kept;
}

static bool settle(FrBeam *beam, FrDirection move) {
  uint8_t *slot = fr_vector_push(&beam->settled, beam->budget, uint8_t);
  if (slot)
    *slot = (uint8_t)move;
  return slot != NULL;
}

FR_HOT static uint32_t choose(FrBeam *beam, uint32_t width) {
  const Range range = measure_scores(beam);
  if (!range.best)
    return 0;
  const FrRecentMoves *parent = &beam->nodes[fr_candidate_parent(*range.best)];
  if (range.lowest < beam->best_score) {
    fr_recent_moves_extend(&beam->best, parent, fr_candidate_move(*range.best));
    beam->best_score = range.lowest;
    beam->best_depth = beam->depth + 1;
  }
  if (range.lowest == FR_SCORE_MET || beam->depth >= beam->best_depth + PATIENCE)
    return 0;

  /* A move is settled one depth before it leaves the nodes. */
  const FrDirection oldest_move = fr_recent_moves_get(parent, FR_N_RECENT_MOVES - 2);
  if (beam->depth >= FR_N_RECENT_MOVES - 1 && !settle(beam, oldest_move))
    return 0;
  return drop_unwanted(beam, take_lowest(beam, range, width), oldest_move);
}

uint32_t fr_beam_choose(FrBeam *beam, uint32_t width) {
  return choose(beam, MIN(width, beam->capacity));
}

FrDirection fr_beam_get_best_move(const FrBeam *beam, uint32_t index) {
  const uint32_t age = beam->best_depth - 1 - index;
  return age < FR_N_RECENT_MOVES ? fr_recent_moves_get(&beam->best, age)
                                 : fr_vector_at(&beam->settled, uint8_t, index);
}

void fr_beam_play_best(FrBeam *beam, FrHand *hand) {
  for (uint32_t i = 0; i < beam->best_depth; i++)
    fr_hand_slide(hand, fr_beam_get_best_move(beam, i));
  beam->best_depth = 0;
}
