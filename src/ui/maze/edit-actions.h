/* The actions "edit.…" of the maze page. Each works on the selection or, failing one, the maze. */
#pragma once

#include "ui/maze/maze-page.h"

#define FR_TYPE_EDIT_ACTIONS (fr_edit_actions_get_type())
G_DECLARE_FINAL_TYPE(FrEditActions, fr_edit_actions, FR, EDIT_ACTIONS, GSimpleActionGroup)

/* The caller owns a reference. The page must hold the hand. */
FrEditActions *fr_edit_actions_add(FrMazePage *page, FrMazeHand *hand);

void fr_edit_actions_copy(FrEditActions *self);

/* True if `text` is a selection that was copied here, and has now been laid down. */
bool fr_edit_actions_paste(FrEditActions *self, const char *text);
