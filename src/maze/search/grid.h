/* What the maze searches share: a state is a cell's index, with its label in the workspace. */
#pragma once

#include "maze/search/goals.h"
#include "maze/search/workspace.h"

/* A domain's struct starts with this, so that the operations below can serve it. */
typedef struct {
  FrMazeWorkspace *workspace;
  FrLabel *labels[2];
  const FrDirectionSet *moves;
  FrDirectionSet permitted; /* of those moves */
  FrGoals goals;
  int32_t width;
  uint64_t width_reciprocal;
  int32_t offsets[FR_N_DIRECTIONS];
} FrGrid;

enum {
  FR_GRID_RECIPROCAL_BITS = 42, /* enough to divide any index by any width exactly */
  FR_GRID_POLL_INTERVAL = 4096,
};

/* The labels and the moves are whatever the workspace has by now. */
static inline FrGrid fr_grid_new(FrMazeWorkspace *workspace, FrHeuristic heuristic) {
  const int32_t width = workspace->width;
  FrGrid grid = {
      .workspace = workspace,
      .labels = {workspace->labels[FR_SIDE_FORWARD], workspace->labels[FR_SIDE_BACKWARD]},
      .moves = workspace->moves,
      .permitted = workspace->maze->diagonals ? FR_ALL_MOVES : FR_STRAIGHT_MOVES,
      .width = width,
      .width_reciprocal = ((uint64_t)1 << FR_GRID_RECIPROCAL_BITS) / (uint64_t)width + 1,
  };
  fr_goals_init(&grid.goals, workspace->maze, heuristic);
  for (size_t move = 0; move < FR_N_DIRECTIONS; move++)
    grid.offsets[move] = fr_move_offset((FrDirection)move, width);
  return grid;
}

static inline void fr_grid_clear(FrGrid *grid) {
  fr_goals_clear(&grid->goals);
}

FR_INLINE FrPoint fr_grid_point(const FrGrid *grid, FrState cell) {
  const int32_t y = (int32_t)(cell * grid->width_reciprocal >> FR_GRID_RECIPROCAL_BITS);
  return (FrPoint){(int32_t)cell - y * grid->width, y};
}

FR_INLINE FrState fr_grid_step(const FrGrid *grid, FrState cell, FrDirection move) {
  return cell + (FrState)grid->offsets[move];
}

FR_INLINE FrDirectionSet fr_grid_moves(const FrGrid *grid, FrState cell) {
  return grid->moves[cell] & grid->permitted;
}

FR_INLINE FrLabel *fr_grid_label(void *domain, FrState cell, FrSide side) {
  return &((FrGrid *)domain)->labels[side][cell];
}

FR_INLINE bool fr_grid_is_goal(void *domain, FrState cell) {
  return fr_goals_contain(&((FrGrid *)domain)->goals, cell);
}

FR_INLINE FrCost fr_grid_estimate(void *domain, const FrSuccessor *successor) {
  const FrGrid *grid = domain;
  return fr_goals_estimate(&grid->goals, fr_grid_point(grid, successor->state));
}

static inline FrGraph fr_grid_describe(FrGrid *grid) {
  const FrMazeWorkspace *workspace = grid->workspace;
  const FrMaze *maze = workspace->maze;
  const bool has_terrain = workspace->features.has_terrain;
  return (FrGraph){
      .domain = grid,
      .stamp = workspace->stamp,
      .start = fr_maze_index(maze, maze->start),
      .start_h = fr_goals_estimate(&grid->goals, maze->start),
      .goals = grid->goals.index->cells,
      .n_goals = grid->goals.count,
      .admissible = grid->goals.admissible,
      .equal_costs = !has_terrain && !maze->diagonals,
      .longest_move = fr_longest_move(workspace->features),
      .poll_interval = FR_GRID_POLL_INTERVAL / g_bit_storage(grid->goals.count),
  };
}
