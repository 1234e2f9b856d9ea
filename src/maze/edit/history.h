/* The strokes that can be undone and redone, within a limit on their memory. */
#pragma once

#include "maze/edit/stroke.h"

/* Zero-initialise it, and set `max_bytes`. */
typedef struct {
  GQueue done, undone; /* FrStroke, with the next to be applied at the tail */
  size_t bytes, max_bytes;

  /* States are named by the serial of the stroke that led to them. */
  uint64_t last_serial, oldest_state, oldest_lineage;
} FrHistory;

void fr_history_clear(FrHistory *history);

/* Takes a stroke that has just been made. What was undone can then no longer be redone. */
void fr_history_add(FrHistory *history, FrStroke *stroke, bool starts_lineage);

/* Each applies a stroke to `maze`, and lends it. NULL if there is none. */
const FrStroke *fr_history_undo(FrHistory *history, FrMaze *maze);
const FrStroke *fr_history_redo(FrHistory *history, FrMaze *maze);

/* The same number again whenever undo and redo have led back to this state. */
uint64_t fr_history_get_state(const FrHistory *history);

/* The same number for all states that were made from one another by editing. */
uint64_t fr_history_get_lineage(const FrHistory *history);
