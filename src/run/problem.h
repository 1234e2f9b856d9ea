/* A puzzle or a maze as it stood at one moment. It never changes, and any thread may hold it. */
#pragma once

#include "maze/maze.h"
#include "puzzle/board.h"

typedef enum {
  FR_DOMAIN_PUZZLE,
  FR_DOMAIN_MAZE,
} FrDomain;

typedef struct {
  FrDomain domain;
  FrPuzzle puzzle;    /* for FR_DOMAIN_PUZZLE */
  const FrMaze *maze; /* for FR_DOMAIN_MAZE */
} FrProblem;

/* Both copy what they are given. */
FrProblem *fr_problem_new_puzzle(FrPuzzle puzzle);
FrProblem *fr_problem_new_maze(const FrMaze *maze);

FrProblem *fr_problem_ref(FrProblem *problem);
void fr_problem_unref(FrProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrProblem, fr_problem_unref)
