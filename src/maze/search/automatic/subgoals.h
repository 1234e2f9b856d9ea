/* Uras, Koenig and Hernández's subgoal graph: the cells where a shortest path may have to bend,
 * each linked to those that it can reach as if there were no walls and without passing another.
 *
 * A subgoal is a cell at the corner of a wall, or on or beside terrain. Dead ends are peeled off
 * the graph into trees, which need no search; what is left is its core. */
#pragma once

#include "base/vector.h"
#include "maze/search/workspace.h"

#define FR_NO_SUBGOAL UINT32_MAX

typedef struct {
  /* A search's own, by FrSide: its label, and the subgoal that it came from. */
  FrLabel labels[2];
  uint32_t via[2];

  uint32_t uphill; /* the way out of a dead end; FR_NO_SUBGOAL in the core */
  int16_t x, y;
} FrSubgoal;

typedef struct {
  uint32_t to;
  uint16_t straights, diagonals; /* each counted as often as its cell costs */
} FrLink;

/* Zero-initialise it. */
typedef struct {
  FrVector nodes;       /* FrSubgoal, in reading order */
  FrVector links;       /* FrLink, within the core */
  FrVector first_links; /* uint32_t, by subgoal, and one more */
  FrVector ranks;       /* to find a cell's subgoal */
  FrStops stops;        /* at every subgoal */
  uint32_t n_core;
  FrCost mean_link_cost;
  uint32_t stamp;
} FrSubgoals;

/* About how many there would be, from a sample of the rows. */
uint64_t fr_subgoals_estimate_count(const FrMazeWorkspace *workspace);

/* False, with the limit in the search's result, if the budget ends. Clear it then. */
bool fr_subgoals_build(FrSubgoals *graph, FrMazeWorkspace *workspace);

/* What it holds is charged to the budget of the search that built it. */
size_t fr_subgoals_count_bytes(const FrSubgoals *graph);

/* `budget` may be NULL, between searches. */
void fr_subgoals_clear(FrSubgoals *graph, FrBudget *budget);

/* Appends the links that join any open cell to the graph, which cost the same both ways. False when
 * memory has run out. */
bool fr_subgoals_connect(const FrSubgoals *graph, const FrMazeWorkspace *workspace, FrPoint at,
                         FrVector *links);

FR_INLINE FrSubgoal *fr_subgoals_node(const FrSubgoals *graph, uint32_t number) {
  return &fr_vector_at(&graph->nodes, FrSubgoal, number);
}

FR_INLINE FrPoint fr_subgoal_point(const FrSubgoal *node) {
  return (FrPoint){node->x, node->y};
}

FR_INLINE FrCost fr_link_cost(FrLink link) {
  return link.straights * FR_STRAIGHT_COST + link.diagonals * FR_DIAGONAL_COST;
}

/* What the link between two cells costs. Only neighbours can have terrain between them. */
FR_INLINE FrLink fr_link_between(const FrMazeWorkspace *workspace, FrPoint from, FrPoint to) {
  const FrMaze *maze = workspace->maze;
  const int32_t across = ABS(to.x - from.x);
  const int32_t down = ABS(to.y - from.y);
  const int32_t diagonals = maze->diagonals ? MIN(across, down) : 0;
  const int32_t times = workspace->features.has_terrain ? fr_maze_cost(maze, to) : 1;
  return (FrLink){.straights = (uint16_t)((across + down - 2 * diagonals) * times),
                  .diagonals = (uint16_t)(diagonals * times)};
}
