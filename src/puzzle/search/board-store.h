/* Numbers the boards that a search meets, and keeps a few words of notes on each. Boards are packed
 * into as few words as hold their tiles: one, up to 4×4. */
#pragma once

#include "base/vector.h"
#include "puzzle/board.h"
#include "search/kernels/label.h"

typedef struct {
  FrBudget *budget;
  uint32_t tile_bits, tiles_per_word;
  size_t n_board_words, n_note_words;
  FrVector records; /* for each state, its notes and then its board */

  /* Open addressing. A slot is 0, or a state plus 1 under as many bits of its hash as fit. */
  uint32_t *slots;
  uint32_t slot_mask;
} FrBoardStore;

void fr_board_store_init(FrBoardStore *store, int32_t n_cells, size_t n_note_words,
                         FrBudget *budget);
void fr_board_store_clear(FrBoardStore *store);

void fr_board_store_pack(const FrBoardStore *store, const FrBoard *board, uint64_t *words);
void fr_board_store_unpack(const FrBoardStore *store, FrState state, FrBoard *board);

/* Makes room for `count` more boards, or says what ran out. After a limit the slots may be gone,
 * and then states can only be read by their numbers. */
FrLimit fr_board_store_reserve(FrBoardStore *store, size_t count);

/* Also starts to fetch the slot, so hash several boards before looking up the first. */
uint64_t fr_board_store_hash(const FrBoardStore *store, const uint64_t *words);

/* The number of a board, which is added with zeroed notes if it is new. There must be room. */
FrState fr_board_store_find(FrBoardStore *store, const uint64_t *words, uint64_t hash);

FR_INLINE uint64_t *fr_board_store_notes(const FrBoardStore *store, FrState state) {
  return &fr_vector_at(&store->records, uint64_t,
                       state * (store->n_note_words + store->n_board_words));
}

FR_INLINE const uint64_t *fr_board_store_words(const FrBoardStore *store, FrState state) {
  return fr_board_store_notes(store, state) + store->n_note_words;
}

/* Puts `tile` into an empty cell of a packed board, or takes it out of the cell that has it. */
FR_INLINE void fr_board_store_toggle(const FrBoardStore *store, uint64_t *words, int32_t cell,
                                     FrTile tile) {
  const uint32_t word = store->n_board_words > 1 ? (uint32_t)cell / store->tiles_per_word : 0;
  words[word] ^=
      (uint64_t)tile << ((uint32_t)cell - word * store->tiles_per_word) * store->tile_bits;
}
