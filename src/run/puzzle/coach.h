/* Knows the way home from a board, for hints and for judging a finished game. It keeps to one plan
 * for as long as the player does, so that following its hints always ends at the goal.
 *
 * Signal: "ready", when a search that fr_coach_advise() began has ended. */
#pragma once

#include "puzzle/board.h"

#include <glib-object.h>

#define FR_TYPE_COACH (fr_coach_get_type())
G_DECLARE_FINAL_TYPE(FrCoach, fr_coach, FR, COACH, GObject)

typedef struct {
  bool found; /* false for an impossible puzzle, or when a limit left no solution */
  uint32_t distance;
  bool exact;       /* rather than the length of some solution */
  FrDirection move; /* unless the distance is 0 */
} FrAdvice;

FrCoach *fr_coach_new(void);

/* False if it has to search first: ask again when it is ready. */
bool fr_coach_advise(FrCoach *self, FrPuzzle puzzle, FrAdvice *advice);

/* Ends any search, and forgets the plan. */
void fr_coach_dismiss(FrCoach *self);
