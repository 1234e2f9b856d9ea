/* A finished, recorded search with a lens on it, as the inspector has one. */
#pragma once

#include "run/inspect/lens.h"

#define EXAMPLE_MAZE "RRR#G/##R#R/R#R#R/SRRRR"

typedef struct {
  FrJob job;
  FrResult result;
  FrReplay *replay;
  FrLens lens;
} Watch;

/* Takes the problem. */
Watch *watch_solve(FrProblem *problem, FrSolver solver, size_t trace_cap);
Watch *watch_maze(const char *rows, FrSolver solver);

/* Any settings, on a small problem that the algorithm applies to. */
Watch *watch_anything(GRand *rand, FrDomain domain, const FrAlgorithm *algorithm);

void watch_free(Watch *watch);

FrLens *watch_seek(Watch *watch, FrTrack track, uint32_t step);

/* Adds a test for each algorithm that keeps lists, in each domain. */
void add_for_each_search(const char *name, void (*test)(FrDomain, const FrAlgorithm *));

FrProblem *make_scramble(int32_t width, int32_t height, uint32_t steps, uint64_t seed);

/* As "(x, y)". */
char *name_place(const FrMaze *maze, FrPoint at);

/* A puzzle's board, found without the lens. */
FrBoard *play_from_root(const Watch *watch, FrNodeId node);

/* A cell's name or a whole board, found without the lens. */
char *spell_state(const Watch *watch, FrNodeId node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)
