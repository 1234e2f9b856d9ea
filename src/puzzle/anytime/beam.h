/* Automatic's beam search: of all the boards at one depth it keeps those that score lowest.
 *
 * It stores no boards, so it is as fast on 200×200 as on 5×5. Each node is just its latest moves,
 * and one field is walked from node to node. Nodes stay in the order of the search tree, which
 * keeps those walks short. A move that falls out of a node is settled for good.
 *
 * How boards are scored is up to an aim, which instantiates fr_beam_search(). */
#pragma once

#include "puzzle/anytime/field.h"
#include "puzzle/anytime/pace.h"

enum {
  FR_BEAM_MAX_WIDTH = 1 << 20,
  FR_BEAM_BYTES_PER_NODE = 160, /* at most */
  FR_RECENT_MOVES_WORDS = 4,
  FR_MOVES_PER_WORD = 32,
  FR_N_RECENT_MOVES = FR_RECENT_MOVES_WORDS * FR_MOVES_PER_WORD,
};

/* The score of a board that meets the aim. */
#define FR_SCORE_MET INT32_MIN

/* Two bits for each move, the latest lowest. */
typedef struct {
  uint64_t words[FR_RECENT_MOVES_WORDS];
} FrRecentMoves;

typedef struct {
  uint64_t hash;
  int32_t score;
  uint32_t link; /* see fr_candidate_link() */
} FrCandidate;

typedef struct {
  FrBudget *budget;
  uint32_t capacity;
  FrRecentMoves *nodes, *next_nodes;
  FrCandidate *candidates, *chosen; /* the nodes' children, and the best of those */
  uint32_t n_candidates;
  uint32_t *seen; /* parts of hashes, of this depth and whatever is left of earlier ones */
  uint32_t seen_bits;

  /* Of the search in hand. */
  uint32_t depth;
  FrVector settled; /* uint8_t: the moves that have left the nodes */
  FrRecentMoves best;
  uint32_t best_depth;
  int32_t best_score;
} FrBeam;

typedef struct {
  /* Moves the blank on the field. It need not clear the site that the blank comes to. */
  void (*slide)(void *aim, FrDirection move);

  /* Appends the children of the node that the field is at, by moves in `ways`, and returns their
   * end. */
  FrCandidate *(*expand)(void *aim, FrCandidate node, uint32_t index, uint32_t ways,
                         FrCandidate *children);
} FrAimOps;

/* False if memory has run out; it is to be cleared all the same. */
bool fr_beam_init(FrBeam *beam, uint32_t capacity, FrBudget *budget);
void fr_beam_clear(FrBeam *beam);

/* One of the `best_depth` moves that lead to the best board so far. */
FrDirection fr_beam_get_best_move(const FrBeam *beam, uint32_t index);

/* The parts of fr_beam_search() that do not depend on the aim. */
void fr_beam_begin(FrBeam *beam);
uint32_t fr_beam_choose(FrBeam *beam, uint32_t width);
void fr_beam_play_best(FrBeam *beam, FrHand *hand);

/* `progress` is a byte of the aim's own. Bit-fields would be put together in memory, slowly. */
FR_INLINE uint32_t fr_candidate_link(uint32_t parent, uint32_t progress, FrDirection move) {
  return parent << 10 | progress << 2 | move;
}

FR_INLINE uint32_t fr_candidate_parent(FrCandidate candidate) {
  return candidate.link >> 10;
}

FR_INLINE uint32_t fr_candidate_progress(FrCandidate candidate) {
  return candidate.link >> 2 & UINT8_MAX;
}

FR_INLINE FrDirection fr_candidate_move(FrCandidate candidate) {
  return candidate.link & 3;
}

FR_INLINE FrDirection fr_recent_moves_get(const FrRecentMoves *moves, uint32_t age) {
  return moves->words[age / FR_MOVES_PER_WORD] >> age % FR_MOVES_PER_WORD * 2 & 3;
}

FR_INLINE void fr_recent_moves_extend(FrRecentMoves *restrict child,
                                      const FrRecentMoves *restrict parent, FrDirection move) {
  uint64_t carry = move;
  for (int32_t i = 0; i < FR_RECENT_MOVES_WORDS; i++) {
    child->words[i] = parent->words[i] << 2 | carry;
    carry = parent->words[i] >> 62;
  }
}

/* Takes the field from one node to another of the same depth. */
FR_INLINE void fr_beam_walk(const FrAimOps *ops, void *aim, const FrRecentMoves *from,
                            const FrRecentMoves *to) {
  uint32_t word = FR_RECENT_MOVES_WORDS - 1;
  while (word > 0 && from->words[word] == to->words[word])
    word--;
  const uint64_t difference = from->words[word] ^ to->words[word];
  const uint32_t n_bits = 64 - (uint32_t)__builtin_clzll(difference | 1) - (difference == 0);
  const uint32_t n_moves = word * FR_MOVES_PER_WORD + (n_bits + 1) / 2;
  for (uint32_t age = 0; age < n_moves; age++)
    ops->slide(aim, fr_direction_opposite(fr_recent_moves_get(from, age)));
  for (uint32_t age = n_moves; age-- > 0;)
    ops->slide(aim, fr_recent_moves_get(to, age));
}

/* Expands the chosen candidates. The field is at `at`, before and after. False if the pace ends. */
FR_INLINE bool fr_beam_deepen(const FrAimOps *ops, void *aim, FrBeam *beam, uint32_t n_chosen,
                              FrRecentMoves *at, FrPace *pace) {
  const FrRecentMoves *parent = at;
  FrCandidate *end = beam->candidates;
  for (uint32_t first = 0; first < n_chosen; first += FR_PACE_MAX_NODES) {
    const uint32_t count = MIN(FR_PACE_MAX_NODES, n_chosen - first);
    const FrCandidate *children = end;
    for (uint32_t i = first; i < first + count; i++) {
      const FrCandidate node = beam->chosen[i];
      const FrDirection move = fr_candidate_move(node);
      const FrDirection back = fr_direction_opposite(move);
      fr_beam_walk(ops, aim, parent, &beam->nodes[fr_candidate_parent(node)]);
      parent = &beam->nodes[fr_candidate_parent(node)];
      fr_recent_moves_extend(&beam->next_nodes[i], parent, move);
      ops->slide(aim, move);
      end = ops->expand(aim, node, i, ~(1U << back), end);
      ops->slide(aim, back);
    }
    if (!fr_pace_spend(pace, count, (uint32_t)(end - children), beam->depth))
      return false;
  }

  ops->slide(aim, fr_candidate_move(beam->chosen[n_chosen - 1]));
  *at = beam->next_nodes[n_chosen - 1];
  beam->n_candidates = (uint32_t)(end - beam->candidates);
  FrRecentMoves *nodes = beam->nodes;
  beam->nodes = beam->next_nodes;
  beam->next_nodes = nodes;
  beam->depth++;
  return true;
}

/* Searches from `root`, which the field is at, until the aim is met, the score stops falling or the
 * pace ends. The hand then plays the moves to the best board. Returns whether that met the aim. */
FR_INLINE bool fr_beam_search(const FrAimOps *ops, void *aim, FrBeam *beam, FrCandidate root,
                              FrPace *pace, FrHand *hand) {
  fr_beam_begin(beam);
  beam->n_candidates =
      (uint32_t)(ops->expand(aim, root, 0, UINT32_MAX, beam->candidates) - beam->candidates);
  FrRecentMoves at = {0};
  for (uint32_t n_chosen; (n_chosen = fr_beam_choose(beam, pace->width)) > 0;)
    if (!fr_beam_deepen(ops, aim, beam, n_chosen, &at, pace))
      break;
  fr_beam_play_best(beam, hand);
  return beam->best_score == FR_SCORE_MET;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrBeam, fr_beam_clear)
