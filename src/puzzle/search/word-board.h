/* Boards of up to 16 cells as one word, four bits a cell, with every slide looked up. It serves the
 * heuristics that are a sum over the tiles. */
#pragma once

#include "base/compiler.h"
#include "puzzle/search/estimator.h"

enum {
  FR_WORD_MAX_CELLS = 16,
  FR_WORD_TILE_BITS = 4,

  /* A place is the blank's cell and the move that took it there, which fix the moves to try. */
  FR_WORD_ROOT_PLACE = FR_WORD_MAX_CELLS * FR_N_STRAIGHT_DIRECTIONS,
  FR_WORD_N_PLACES,
};

typedef struct {
  uint64_t toggle;                  /* times a tile, the bits that change */
  int8_t change[FR_WORD_MAX_CELLS]; /* of h, by the tile that slides */
  uint16_t place;
  uint8_t move;
  uint8_t shift; /* of the tile that slides */
  bool absent;
} FrWordSlide;

typedef struct {
  /* In the search's order, and then the absent ones. Only the root can have four. */
  FrWordSlide slides[FR_WORD_N_PLACES][FR_N_STRAIGHT_DIRECTIONS];
  uint8_t n_slides[FR_WORD_N_PLACES];
} FrWordMoves;

bool fr_word_can_hold(const FrBoard *board, const FrEstimator *estimator);

uint64_t fr_word_pack(const FrBoard *board);

void fr_word_moves_init(FrWordMoves *moves, const FrBoard *root, const FrEstimator *estimator,
                        const FrDirection order[FR_N_STRAIGHT_DIRECTIONS]);

FR_INLINE uint32_t fr_word_place(uint32_t blank, FrDirection arrival) {
  return blank * FR_N_STRAIGHT_DIRECTIONS + arrival;
}

/* The lowest four bits that are all zero. */
FR_INLINE uint32_t fr_word_find_blank(uint64_t word) {
  const uint64_t ones = UINT64_MAX / 15;
  return (uint32_t)__builtin_ctzll((word - ones) & ~word & ones * 8) / FR_WORD_TILE_BITS;
}

FR_INLINE uint64_t fr_word_find_tile(uint64_t word, const FrWordSlide *slide) {
  return word >> slide->shift & (FR_WORD_MAX_CELLS - 1);
}

FR_INLINE uint64_t fr_word_slide(uint64_t word, const FrWordSlide *slide) {
  return word ^ fr_word_find_tile(word, slide) * slide->toggle;
}
