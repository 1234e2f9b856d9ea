#include "puzzle/search/board-store.h"

#include "puzzle/search/word-board.h"
#include "search/trace.h"

#include <string.h>

enum {
  FIRST_SLOTS = 1024,
  REHASH_BATCH = 32,           /* slots that are fetched at once */
  REHASH_POLL_WORDS = 1 << 15, /* of boards */
};

void fr_board_store_init(FrBoardStore *store, int32_t n_cells, size_t n_note_words,
                         FrBudget *budget) {
  const uint32_t tile_bits = MAX(g_bit_storage((gulong)n_cells - 1), FR_WORD_TILE_BITS);
  const uint32_t tiles_per_word = 64 / tile_bits;
  *store = (FrBoardStore){
      .budget = budget,
      .tile_bits = tile_bits,
      .tiles_per_word = tiles_per_word,
      .n_board_words = ((uint32_t)n_cells + tiles_per_word - 1) / tiles_per_word,
      .n_note_words = n_note_words,
  };
}

static size_t count_slots(const FrBoardStore *store) {
  return store->slots ? (size_t)store->slot_mask + 1 : 0;
}

static void release_slots(FrBoardStore *store) {
  fr_budget_release(store->budget, store->slots, count_slots(store) * sizeof *store->slots);
  store->slots = NULL;
}

void fr_board_store_clear(FrBoardStore *store) {
  fr_vector_clear(&store->records, store->budget);
  release_slots(store);
}

void fr_board_store_pack(const FrBoardStore *store, const FrBoard *board, uint64_t *words) {
  memset(words, 0, store->n_board_words * sizeof *words);
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    fr_board_store_toggle(store, words, cell, board->tiles[cell]);
}

void fr_board_store_unpack(const FrBoardStore *store, FrState state, FrBoard *board) {
  const uint64_t *words = fr_board_store_words(store, state);
  const uint64_t mask = ((uint64_t)1 << store->tile_bits) - 1;
  int32_t blank = 0;
  for (int32_t cell = 0; cell < board->n_cells;) {
    const int32_t end = MIN(cell + (int32_t)store->tiles_per_word, board->n_cells);
    for (uint64_t word = *words++; cell < end; cell++, word >>= store->tile_bits) {
      board->tiles[cell] = (FrTile)(word & mask);
      blank += cell * ((word & mask) == FR_BLANK);
    }
  }
  board->blank = blank;
}

/* Fills empty slots from the records, which is why the old slots need not be kept meanwhile. */
static FrLimit rehash(FrBoardStore *store) {
  size_t words_since_poll = 0;
  for (FrState first = 0; first < store->records.length; first += REHASH_BATCH) {
    const uint32_t count = MIN(REHASH_BATCH, (uint32_t)store->records.length - first);
    uint64_t hashes[REHASH_BATCH];
    for (uint32_t i = 0; i < count; i++)
      hashes[i] =
          fr_board_store_hash(store, fr_board_store_words(store, first + i), store->n_board_words);
    for (uint32_t i = 0; i < count; i++) {
      uint32_t index = (uint32_t)(hashes[i] >> 32) & store->slot_mask;
      while (store->slots[index])
        index = (index + 1) & store->slot_mask;
      store->slots[index] = fr_board_store_tag(store, hashes[i]) | (first + i + 1);
    }
    words_since_poll += count * store->n_board_words;
    if (words_since_poll >= REHASH_POLL_WORDS) {
      const FrLimit limit = fr_budget_poll(store->budget);
      if (limit != FR_LIMIT_NONE)
        return limit;
      words_since_poll = 0;
    }
  }
  return FR_LIMIT_NONE;
}

static FrLimit double_slots(FrBoardStore *store) {
  const size_t n_slots = MAX(2 * count_slots(store), FIRST_SLOTS);
  release_slots(store);
  store->slots = fr_budget_alloc(store->budget, n_slots * sizeof *store->slots);
  store->slot_mask = (uint32_t)n_slots - 1;
  const FrLimit limit = store->slots ? rehash(store) : FR_LIMIT_MEMORY;
  if (limit != FR_LIMIT_NONE)
    release_slots(store);
  return limit;
}

/* Fuller slots would be slow to probe, and emptier ones would take much of the memory. */
static size_t count_usable_slots(const FrBoardStore *store) {
  return count_slots(store) / 3 * 2;
}

FrLimit fr_board_store_grow(FrBoardStore *store, size_t count) {
  const size_t n_states = store->records.length + count;
  const size_t record_bytes = (store->n_note_words + store->n_board_words) * sizeof(uint64_t);
  if (n_states >= FR_NO_STATE ||
      !fr_vector_reserve_bytes(&store->records, store->budget, n_states * record_bytes))
    return FR_LIMIT_MEMORY;
  const FrLimit limit = n_states > count_usable_slots(store) ? double_slots(store) : FR_LIMIT_NONE;
  const size_t capacity = MIN(store->records.bytes / record_bytes, count_usable_slots(store));
  store->capacity = MIN(capacity, FR_NO_STATE - 1);
  return limit;
}
