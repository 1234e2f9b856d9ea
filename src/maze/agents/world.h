/* The true maze that an agent walks in, as its timed edits change it. Only the driver holds one. */
#pragma once

#include "maze/agents/agents.h"
#include "maze/agents/mind.h"

typedef struct {
  FrMaze *maze;
  FrAgentScript script; /* with the edits that are still to come */
  uint8_t *goal_bits;   /* one for each cell */
  bool edited, opened; /* set by any edit, and by one that removes a wall; the driver resets them */
} FrWorld;

/* False when memory has run out. It must be cleared either way. */
bool fr_world_init(FrWorld *world, const FrMaze *maze, FrAgentScript script, FrBudget *budget);
void fr_world_clear(FrWorld *world, FrBudget *budget);

/* Applies the edits that are due once `step` steps have been taken. True if there were any. */
bool fr_world_advance(FrWorld *world, uint64_t step);

/* An agent that has had a wall drawn over it can still walk out. */
void fr_world_sense(const FrWorld *world, FrPoint at, FrPercept *percept);
