/* Numbers the boards that a search meets, and keeps a few words of notes on each. Boards are packed
 * into as few words as hold their tiles: one, up to 4×4. */
#pragma once

#include "base/vector.h"
#include "puzzle/board.h"
#include "search/kernels/label.h"

#include <string.h>

typedef struct {
  FrBudget *budget;
  uint32_t tile_bits, tiles_per_word;
  size_t n_board_words, n_note_words;
  FrVector records; /* for each state, its notes and then its board */

  /* Open addressing. A slot is 0, or a state plus 1 under as many bits of its hash as fit. */
  uint32_t *slots;
  uint32_t slot_mask;
  size_t capacity; /* in states, before anything must grow */
} FrBoardStore;

void fr_board_store_init(FrBoardStore *store, int32_t n_cells, size_t n_note_words,
                         FrBudget *budget);
void fr_board_store_clear(FrBoardStore *store);

void fr_board_store_pack(const FrBoardStore *store, const FrBoard *board, uint64_t *words);
void fr_board_store_unpack(const FrBoardStore *store, FrState state, FrBoard *board);

/* The slow half of fr_board_store_reserve(). */
FrLimit fr_board_store_grow(FrBoardStore *store, size_t count);

/* Makes room for `count` more boards, or says what ran out. After a limit the slots may be gone,
 * and then states can only be read by their numbers. */
FR_INLINE FrLimit fr_board_store_reserve(FrBoardStore *store, size_t count) {
  const bool has_room = store->records.length + count <= store->capacity;
  return G_LIKELY(has_room) ? FR_LIMIT_NONE : fr_board_store_grow(store, count);
}

FR_INLINE uint64_t *fr_board_store_notes(const FrBoardStore *store, FrState state) {
  return &fr_vector_at(&store->records, uint64_t,
                       state * (store->n_note_words + store->n_board_words));
}

FR_INLINE const uint64_t *fr_board_store_words(const FrBoardStore *store, FrState state) {
  return fr_board_store_notes(store, state) + store->n_note_words;
}

/* Also starts to fetch the slot, so hash several boards before looking up the first. Here and
 * below, `n_words` is the store's, given apart so that it can be a constant. */
FR_INLINE uint64_t fr_board_store_hash(const FrBoardStore *store, const uint64_t *words,
                                       size_t n_words) {
  uint64_t hash = 0;
  for (size_t i = 0; i < n_words; i++) {
    const __uint128_t product = (__uint128_t)(hash ^ words[i]) * 0x9E3779B97F4A7C15U;
    hash = (uint64_t)product ^ (uint64_t)(product >> 64);
  }
  __builtin_prefetch(&store->slots[hash >> 32 & store->slot_mask]);
  return hash;
}

FR_INLINE uint32_t fr_board_store_tag(const FrBoardStore *store, uint64_t hash) {
  return (uint32_t)hash & ~store->slot_mask;
}

/* The number of a board, which is added with zeroed notes if it is new. There must be room. */
FR_INLINE FrState fr_board_store_find(FrBoardStore *store, const uint64_t *words, size_t n_words,
                                      uint64_t hash) {
  const uint32_t tag = fr_board_store_tag(store, hash);
  uint32_t index = (uint32_t)(hash >> 32) & store->slot_mask;
  for (; store->slots[index]; index = (index + 1) & store->slot_mask) {
    const uint32_t number = store->slots[index] ^ tag;
    if (number <= store->slot_mask &&
        memcmp(fr_board_store_words(store, number - 1), words, n_words * sizeof *words) == 0)
      return number - 1;
  }
  const FrState state = (FrState)store->records.length++;
  uint64_t *stored = fr_board_store_notes(store, state) + store->n_note_words;
  for (size_t i = 0; i < n_words; i++)
    stored[i] = words[i];
  store->slots[index] = tag | (state + 1);
  return state;
}

/* Puts `tile` into an empty cell of a packed board, or takes it out of the cell that has it. */
FR_INLINE void fr_board_store_toggle(const FrBoardStore *store, uint64_t *words, int32_t cell,
                                     FrTile tile) {
  const uint32_t word = store->n_board_words > 1 ? (uint32_t)cell / store->tiles_per_word : 0;
  words[word] ^=
      (uint64_t)tile << ((uint32_t)cell - word * store->tiles_per_word) * store->tile_bits;
}
