#include "maze/search/automatic/legs.h"

typedef struct {
  FrDirection moves[2];
  uint32_t counts[2];
} Leg;

FR_INLINE Leg plan_leg(FrPoint from, FrPoint to, bool diagonals) {
  static const uint8_t diagonal_of[2][2] = {{FR_DIRECTION_UP_RIGHT, FR_DIRECTION_UP_LEFT},
                                            {FR_DIRECTION_DOWN_RIGHT, FR_DIRECTION_DOWN_LEFT}};
  const uint32_t across = (uint32_t)ABS(to.x - from.x);
  const uint32_t down = (uint32_t)ABS(to.y - from.y);
  const FrDirection vertical = FR_DIRECTION_UP + (to.y > from.y);
  const FrDirection horizontal = FR_DIRECTION_RIGHT + (to.x < from.x);
  if (!diagonals)
    return (Leg){{vertical, horizontal}, {down, across}};
  const FrDirection longer[] = {vertical, horizontal};
  return (Leg){{diagonal_of[to.y > from.y][to.x < from.x], longer[across > down]},
               {MIN(across, down), MAX(across, down) - MIN(across, down)}};
}

FrCost fr_leg_walk(const FrMazeWorkspace *workspace, FrPoint from, FrPoint to) {
  const FrMaze *maze = workspace->maze;
  const Leg leg = plan_leg(from, to, maze->diagonals);
  FrState cell = fr_maze_index(maze, from);
  FrCost cost = 0;
  for (size_t part = 0; part < 2; part++)
    for (uint32_t i = 0; i < leg.counts[part]; i++) {
      if (!fr_direction_set_has(workspace->moves[cell], leg.moves[part]))
        return FR_INFINITE_COST;
      cell += (FrState)fr_move_offset(leg.moves[part], maze->width);
      cost += fr_move_cost(leg.moves[part]) * (maze->cells[cell] & FR_CELL_COST_MASK);
    }
  return cost;
}

FrPath *fr_legs_join(const FrPoint *points, size_t count, bool diagonals) {
  enum {
    SLACK = 16 /* most legs are short, and a write of a fixed length needs no branch */
  };
  uint32_t length = 0;
  for (size_t i = 1; i < count; i++) {
    const Leg leg = plan_leg(points[i - 1], points[i], diagonals);
    length += leg.counts[0] + leg.counts[1];
  }
  FrPath *path = fr_path_new(NULL, length + SLACK);
  if (!path)
    return NULL;
  path->length = length;
  uint8_t *out = path->moves;
  for (size_t i = 1; i < count; i++) {
    const Leg leg = plan_leg(points[i - 1], points[i], diagonals);
    for (size_t part = 0; part < 2; out += leg.counts[part++]) {
      memset(out, (int)leg.moves[part], SLACK);
      if (leg.counts[part] > SLACK)
        memset(out, (int)leg.moves[part], leg.counts[part]);
    }
  }
  return path;
}
