/* A combo row whose choices each explain themselves, and can be greyed out with a reason. */
#pragma once

#include <adwaita.h>

#define FR_TYPE_CHOICE_ROW (fr_choice_row_get_type())
G_DECLARE_FINAL_TYPE(FrChoiceRow, fr_choice_row, FR, CHOICE_ROW, AdwComboRow)

/* `explanation` may be NULL. */
void fr_choice_row_append(FrChoiceRow *self, const char *title, const char *explanation);

/* A NULL `obstacle` makes the choice available again. */
void fr_choice_row_set_obstacle(FrChoiceRow *self, guint index, const char *obstacle);

guint fr_choice_row_get_index(FrChoiceRow *self);

/* Unlike a choice by the user, this does not emit "chosen". */
void fr_choice_row_set_index(FrChoiceRow *self, guint index);
