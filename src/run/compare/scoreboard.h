/* A comparison as a table for people: a column for each solver. All its text is translated. */
#pragma once

#include "run/compare/race.h"
#include "run/compare/study.h"

typedef struct {
  char *text;
  char *aside; /* a lesser figure; may be NULL */
  double bar;  /* in a race: its share of the largest value in the row */
} FrScore;

typedef struct {
  char *title;
  FrScore scores[FR_RACE_MAX_SOLVERS];
} FrScoreRow;

typedef struct {
  const char *corner; /* static: what the rows are */
  size_t n_solvers;
  char *solvers[FR_RACE_MAX_SOLVERS];
  GArray *rows; /* FrScoreRow */
} FrScoreboard;

/* The verdicts, then a row for each figure. */
FrScoreboard *fr_scoreboard_new_for_race(FrRace *race);

/* A row for each depth: the mean of one figure, with the effective branching factor beside it. */
FrScoreboard *fr_scoreboard_new_for_study(const FrStudy *study, FrFigure figure);

void fr_scoreboard_free(FrScoreboard *board);

/* A line for each row, for a screen reader. */
char *fr_scoreboard_describe(const FrScoreboard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrScoreboard, fr_scoreboard_free)
