/* Independent truth for the lists: the searches as a student does them on paper, one expansion at a
 * time, with Manhattan distance and straight moves. */
#pragma once

#include "run/job.h"

typedef struct {
  char *name; /* as spell_state() gives it */
  FrPoint at;
  FrBoard *board;
  double g, f;
  uint32_t serial;
  bool expanded;
} Entry;

typedef struct {
  const FrProblem *problem;
  FrSolver solver;
  GPtrArray *entries; /* owns them all */
  GPtrArray *open;    /* the next first */
  GPtrArray *closed;  /* the oldest first */
} Textbook;

bool textbook_knows(const FrAlgorithm *algorithm);

Textbook textbook_begin(const FrProblem *problem, FrSolver solver);
void textbook_clear(Textbook *book);

/* False once the search has ended, by this expansion. */
bool textbook_expand(Textbook *book);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Textbook, textbook_clear)
