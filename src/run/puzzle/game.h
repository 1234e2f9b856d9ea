/* A puzzle that no solver is working on, in words. Text is translated and plain. */
#pragma once

#include "run/puzzle/coach.h"
#include "run/puzzle/document.h"

typedef struct {
  char *headline, *detail;
} FrGameStatus;

/* Where the state's moves lead. */
FrBoard *fr_game_dup_last_board(const FrPuzzleState *state);

/* Whether there are moves, and they end at the goal. */
bool fr_game_is_won(const FrPuzzleState *state);

/* `seconds` is the time spent playing. `best` is the coach's word on the start, or NULL while that
 * is awaited. */
FrGameStatus fr_game_describe(const FrPuzzleState *state, uint32_t seconds, const FrAdvice *best);

/* Such as "Slide 8 up. 21 moves to go." */
char *fr_game_describe_hint(const FrBoard *board, FrAdvice advice);

void fr_game_status_clear(FrGameStatus *status);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrGameStatus, fr_game_status_clear)
