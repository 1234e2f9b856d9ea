#include "puzzle/search/word-board.h"

bool fr_word_can_hold(const FrBoard *board, const FrEstimator *estimator) {
  return board->n_cells <= FR_WORD_MAX_CELLS && fr_estimator_is_additive(estimator);
}

uint64_t fr_word_pack(const FrBoard *board) {
  uint64_t word = 0;
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    word |= (uint64_t)board->tiles[cell] << FR_WORD_TILE_BITS * cell;
  return word;
}

static FrWordSlide describe_slide(const FrBoard *board, const FrEstimator *estimator, int32_t blank,
                                  FrDirection move) {
  const int32_t from = fr_board_neighbour(board, blank, move);
  FrWordSlide slide = {
      .toggle = (uint64_t)1 << FR_WORD_TILE_BITS * from | (uint64_t)1 << FR_WORD_TILE_BITS * blank,
      .place = (uint16_t)fr_word_place((uint32_t)from, move),
      .move = (uint8_t)move,
      .shift = (uint8_t)(FR_WORD_TILE_BITS * from),
  };
  for (FrTile tile = 1; tile < board->n_cells; tile++)
    slide.change[tile] = (int8_t)(fr_estimator_share(estimator, tile, blank) -
                                  fr_estimator_share(estimator, tile, from));
  return slide;
}

static void add_slide(FrWordMoves *moves, uint32_t place, FrWordSlide slide) {
  moves->slides[place][moves->n_slides[place]++] = slide;
}

void fr_word_moves_init(FrWordMoves *moves, const FrBoard *root, const FrEstimator *estimator,
                        const FrDirection order[FR_N_STRAIGHT_DIRECTIONS]) {
  for (uint32_t place = 0; place < FR_WORD_N_PLACES; place++) {
    moves->n_slides[place] = 0;
    for (size_t i = 0; i < FR_N_STRAIGHT_DIRECTIONS; i++)
      moves->slides[place][i] = (FrWordSlide){.absent = true};
  }
  for (int32_t blank = 0; blank < root->n_cells; blank++) {
    for (size_t i = 0; i < FR_N_STRAIGHT_DIRECTIONS; i++) {
      if (fr_board_neighbour(root, blank, order[i]) < 0)
        continue;
      const FrWordSlide slide = describe_slide(root, estimator, blank, order[i]);
      if (blank == root->blank)
        add_slide(moves, FR_WORD_ROOT_PLACE, slide);
      for (FrDirection arrival = 0; arrival < (int)FR_N_STRAIGHT_DIRECTIONS; arrival++)
        if (order[i] != fr_direction_opposite(arrival))
          add_slide(moves, fr_word_place((uint32_t)blank, arrival), slide);
    }
  }
}
