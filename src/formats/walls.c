#include "formats/walls.h"

bool fr_walls_has_cells(const FrMaze *maze) {
  for (size_t i = 0, n = fr_maze_count_cells(maze); i < n; i++)
    if ((maze->cells[i] & FR_CELL_COST_MASK) == FR_CELL_WALL)
      return true;
  return false;
}

bool fr_walls_block(const FrMaze *maze, FrPoint at, FrDirection side) {
  return fr_maze_cost(maze, at) == FR_CELL_WALL ||
         fr_maze_cost(maze, fr_point_step(at, side)) == FR_CELL_WALL ||
         fr_maze_has_thin_wall(maze, at, side);
}

static FrPoint spread(FrPoint at) {
  return (FrPoint){2 * at.x + 1, 2 * at.y + 1};
}

FrMaze *fr_walls_thicken(const FrMaze *maze, GError **error) {
  FrMaze *thick = fr_maze_new(2 * maze->width + 1, 2 * maze->height + 1, FR_CELL_WALL, error);
  if (!thick)
    return NULL;
  FrCell *cells = fr_maze_edit_cells(thick);
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    const FrPoint at = fr_maze_point(maze, i);
    FrCell *cell = &cells[fr_maze_index(thick, spread(at))];
    const bool right = !fr_walls_block(maze, at, FR_DIRECTION_RIGHT);
    const bool down = !fr_walls_block(maze, at, FR_DIRECTION_DOWN);
    cell[0] = fr_maze_cost(maze, at);
    cell[1] = right;
    cell[thick->width] = down;
    /* A corner that no wall touches is open ground. */
    cell[thick->width + 1] = right && down &&
                             !fr_walls_block(maze, (FrPoint){at.x + 1, at.y}, FR_DIRECTION_DOWN) &&
                             !fr_walls_block(maze, (FrPoint){at.x, at.y + 1}, FR_DIRECTION_RIGHT);
  }
  thick->diagonals = maze->diagonals;
  if (fr_maze_contains(maze, maze->start))
    thick->start = spread(maze->start);
  for (guint i = 0; i < maze->goals->len; i++) {
    const FrPoint goal = spread(fr_maze_goal(maze, i));
    g_array_append_val(thick->goals, goal);
  }
  return thick;
}

void fr_walls_append_rows(GString *text, const FrMaze *maze, const char *by_cost) {
  const size_t before = text->len;
  g_string_set_size(text, before + fr_maze_count_cells(maze) + (size_t)maze->height);
  char *out = text->str + before;
  const FrCell *cell = maze->cells;
  for (int32_t y = 0; y < maze->height; y++) {
    for (int32_t x = 0; x < maze->width; x++)
      *out++ = by_cost[*cell++ & FR_CELL_COST_MASK];
    *out++ = '\n';
  }
}
