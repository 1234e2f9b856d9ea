#include "formats/walls.h"

bool fr_walls_has_cells(const FrMaze *maze) {
  uint8_t lowest = FR_CELL_MAX_COST;
  for (size_t i = 0, n = fr_maze_count_cells(maze); i < n; i++)
    lowest = MIN(lowest, (uint8_t)(maze->cells[i] & FR_CELL_COST_MASK));
  return lowest == FR_CELL_WALL;
}

static FrPoint spread(FrPoint at) {
  return (FrPoint){2 * at.x + 1, 2 * at.y + 1};
}

/* Each cell, with the edges on its right and below it. */
static void thicken_row(FrMaze maze, int32_t y, FrCell *cell, int32_t pitch) {
  for (FrPoint at = {0, y}; at.x < maze.width; at.x++, cell += 2) {
    cell[0] = fr_maze_cost(&maze, at);
    cell[1] = !fr_walls_block(&maze, at, FR_DIRECTION_RIGHT);
    cell[pitch] = !fr_walls_block(&maze, at, FR_DIRECTION_DOWN);
  }
}

FrMaze *fr_walls_thicken(const FrMaze *maze, GError **error) {
  FrMaze *thick = fr_maze_new(2 * maze->width + 1, 2 * maze->height + 1, FR_CELL_WALL, error);
  if (!thick)
    return NULL;
  FrCell *cells = fr_maze_edit_cells(thick);
  for (int32_t y = 0; y < maze->height; y++)
    thicken_row(*maze, y, &cells[fr_maze_index(thick, spread((FrPoint){0, y}))], thick->width);
  /* A corner that no wall touches is open ground. */
  for (int32_t y = 2; y < thick->height - 1; y += 2)
    for (int32_t x = 2, pitch = thick->width; x < pitch - 1; x += 2) {
      FrCell *corner = &cells[y * pitch + x];
      *corner = corner[-1] & corner[1] & corner[-pitch] & corner[pitch];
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
    for (const FrCell *end = cell + maze->width; cell < end;)
      *out++ = by_cost[*cell++ & FR_CELL_COST_MASK];
    *out++ = '\n';
  }
}
