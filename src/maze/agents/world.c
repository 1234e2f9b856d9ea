#include "maze/agents/world.h"

static size_t count_goal_bytes(const FrMaze *maze) {
  return fr_maze_count_cells(maze) / 8 + 1;
}

bool fr_world_init(FrWorld *world, const FrMaze *maze, FrAgentScript script, FrBudget *budget) {
  *world = (FrWorld){fr_maze_copy(maze), script, fr_budget_alloc(budget, count_goal_bytes(maze))};
  for (guint i = 0; world->goal_bits && i < maze->goals->len; i++) {
    const uint32_t index = fr_maze_index(maze, fr_maze_goal(maze, i));
    world->goal_bits[index / 8] |= (uint8_t)(1U << index % 8);
  }
  return world->goal_bits != NULL;
}

void fr_world_clear(FrWorld *world, FrBudget *budget) {
  fr_budget_release(budget, world->goal_bits, count_goal_bytes(world->maze));
  fr_maze_free(world->maze);
}

static bool removes_wall(FrCell before, FrCell after) {
  const bool removes_thin_wall = (before & ~after & ~FR_CELL_COST_MASK) != 0;
  return removes_thin_wall || (!(before & FR_CELL_COST_MASK) && after & FR_CELL_COST_MASK);
}

bool fr_world_advance(FrWorld *world, uint64_t step) {
  FrAgentScript *script = &world->script;
  if (G_LIKELY(script->n_edits == 0 || script->edits->step > step))
    return false;

  FrCell *cells = fr_maze_edit_cells(world->maze);
  for (; script->n_edits > 0 && script->edits->step <= step; script->edits++, script->n_edits--) {
    FrCell *cell = &cells[fr_maze_index(world->maze, script->edits->at)];
    world->opened |= removes_wall(*cell, script->edits->cell);
    *cell = script->edits->cell;
  }
  return world->edited = true;
}

void fr_world_sense(const FrWorld *world, FrPoint at, FrPercept *percept) {
  const FrMaze *maze = world->maze;
  const uint32_t index = fr_maze_index(maze, at);
  const FrCell *cell = &maze->cells[index];
  const ptrdiff_t offsets[] = {-maze->width, maze->width, 1, -1};
  const bool barred[] = {
      [FR_DIRECTION_UP] = at.y == 0 || cell[-maze->width] & FR_CELL_THIN_BELOW,
      [FR_DIRECTION_DOWN] = at.y == maze->height - 1 || *cell & FR_CELL_THIN_BELOW,
      [FR_DIRECTION_RIGHT] = at.x == maze->width - 1 || *cell & FR_CELL_THIN_RIGHT,
      [FR_DIRECTION_LEFT] = at.x == 0 || cell[-1] & FR_CELL_THIN_RIGHT,
  };

  *percept = (FrPercept){
      .at = at,
      .at_goal = (world->goal_bits[index / 8] >> index % 8 & 1) != 0,
      .cost = MAX(*cell & FR_CELL_COST_MASK, FR_CELL_ROAD),
  };
#pragma GCC unroll 4
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++) {
    const uint8_t cost = barred[side] ? FR_CELL_WALL : cell[offsets[side]] & FR_CELL_COST_MASK;
    percept->costs_beyond[side] = cost;
    percept->barred |= (FrDirectionSet)(barred[side] << side);
    percept->moves |= (FrDirectionSet)((cost != FR_CELL_WALL) << side);
  }
}
