/* The moves that a player's hand knows: walk the blank, carry a tile, turn two tiles into a corner.
 * None of them disturbs a locked cell, and each takes time in proportion to the moves it makes. */
#pragma once

#include "base/vector.h"
#include "puzzle/board.h"

typedef struct {
  FrBudget *budget;
  FrBoard *board;
  FrPoint *places; /* by tile */
  bool *locked;    /* by cell */
  FrVector moves;  /* uint8_t */
  bool out_of_memory;
} FrHand;

void fr_hand_init(FrHand *hand, const FrBoard *start, FrBudget *budget);
void fr_hand_clear(FrHand *hand);

void fr_hand_set_locked(FrHand *hand, FrPoint point, bool locked);

static inline bool fr_hand_is_free(const FrHand *hand, FrPoint point) {
  const FrBoard *board = hand->board;
  return fr_rect_contains((FrRect){0, 0, board->width, board->height}, point) &&
         !hand->locked[point.y * board->width + point.x];
}

static inline FrRect fr_rect_of_point(FrPoint point) {
  return (FrRect){point.x, point.y, 1, 1};
}

void fr_hand_slide(FrHand *hand, FrDirection move);

/* Walks the blank straight towards `target` until it is inside `enough`. */
void fr_hand_walk(FrHand *hand, FrPoint target, FrRect enough);

/* Carries a tile towards `target` until it is inside `enough`. */
void fr_hand_carry(FrHand *hand, FrTile tile, FrPoint target, FrRect enough);

#define FR_HAND_MAX_WINDOW_CELLS 12

/* Brings two tiles to their targets in the fewest moves that stay inside `window`, which holds
 * them and the blank. */
void fr_hand_place_pair(FrHand *hand, const FrTile tiles[2], const FrPoint targets[2],
                        FrRect window);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrHand, fr_hand_clear)
