/* Automatic's index: a subgoal graph, which gains landmarks as its searches earn them. */
#pragma once

#include "maze/search/automatic/effort.h"
#include "maze/search/automatic/potentials.h"

/* Zero-initialise it, and build the graph. */
typedef struct {
  FrSubgoals graph;
  FrPotentials potentials;
  uint64_t earned;    /* expansions in the core since the last landmark */
  uint32_t last_seen; /* the subgoal that was expanded last */
} FrAtlas;

size_t fr_atlas_count_bytes(const FrAtlas *atlas);

/* `budget` may be NULL, between searches. */
void fr_atlas_clear(FrAtlas *atlas, FrBudget *budget);

/* A shortest path for the workspace's query. NULL if there is none, or with the limit in the
 * search's result if the budget ends. */
FrPath *fr_atlas_find_path(FrAtlas *atlas, const FrMazeWorkspace *workspace, FrTally *tally);
