/* The usual goals. Any other board can be a goal too. */
#pragma once

#include "puzzle/board.h"

typedef enum {
  FR_GOAL_BLANK_LAST,
  FR_GOAL_BLANK_FIRST,
  FR_GOAL_SPIRAL, /* clockwise from the top left, ending on the blank */
  FR_GOAL_CUSTOM, /* none of the presets */
} FrGoalKind;

#define FR_N_GOAL_PRESETS FR_GOAL_CUSTOM

/* `kind` is a preset. */
FrBoard *fr_goal_new(FrGoalKind kind, int32_t width, int32_t height);

FrGoalKind fr_goal_identify(const FrBoard *goal);

/* The name that scripts use, such as "blank-last". */
const char *fr_goal_kind_name(FrGoalKind kind);

/* FR_GOAL_CUSTOM if `name` is no preset's. */
FrGoalKind fr_goal_kind_from_name(const char *name);

/* Translated. */
const char *fr_goal_kind_title(FrGoalKind kind);
