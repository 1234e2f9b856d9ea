#include "maze/oracle.h"

#include <string.h>

FrMaze *parse_maze(const char *rows) {
  const size_t width = strcspn(rows, "/");
  FrMaze *maze = fr_maze_new((int64_t)width, (int64_t)((strlen(rows) + 1) / (width + 1)), 0, NULL);
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    const FrPoint at = fr_maze_point(maze, i);
    const char mark = rows[i + at.y];
    fr_maze_set_cost(maze, at, g_ascii_isdigit(mark) ? mark - '0' : mark != '#');
    if (mark == 'S')
      maze->start = at;
    if (mark == 'G')
      fr_maze_add_goal(maze, at);
  }
  return maze;
}

FrMaze *generate_maze(const char *generator, int32_t width, int32_t height, FrWallStyle style,
                      uint32_t loops, uint64_t seed) {
  const FrMazeRecipe recipe = {
      fr_generator_find(generator, NULL), width, height, style, loops, seed};
  return fr_maze_generate(&recipe, NULL, NULL, NULL);
}

FrPoint pick_cell(GRand *rand, const FrMaze *maze) {
  return fr_maze_point(maze, g_rand_int_range(rand, 0, (gint32)fr_maze_count_cells(maze)));
}

FrMaze *make_random_maze(GRand *rand, int32_t width, int32_t height) {
  FrMaze *maze = fr_maze_new(width, height, FR_CELL_ROAD, NULL);
  const double walls = g_rand_double_range(rand, 0, 0.35);
  const double thin_walls = g_rand_boolean(rand) ? g_rand_double_range(rand, 0, 0.3) : 0;
  const int max_cost = g_rand_boolean(rand) ? FR_CELL_MAX_COST : 1;
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    const FrPoint at = fr_maze_point(maze, i);
    fr_maze_set_cost(maze, at,
                     g_rand_double(rand) < walls ? 0 : g_rand_int_range(rand, 1, max_cost + 1));
    fr_maze_set_thin_wall(maze, at, FR_DIRECTION_RIGHT, g_rand_double(rand) < thin_walls);
    fr_maze_set_thin_wall(maze, at, FR_DIRECTION_DOWN, g_rand_double(rand) < thin_walls);
  }

  maze->start = pick_cell(rand, maze);
  fr_maze_set_cost(maze, maze->start, FR_CELL_ROAD);
  for (int left = g_rand_int_range(rand, 1, 4); left > 0 || maze->goals->len == 0; left--) {
    const FrPoint goal = pick_cell(rand, maze);
    fr_maze_set_cost(maze, goal, g_rand_int_range(rand, 1, max_cost + 1));
    if (!fr_point_equal(goal, maze->start))
      fr_maze_add_goal(maze, goal);
  }
  return maze;
}

static int compare_entries(const void *a, const void *b) {
  return (a > b) - (a < b);
}

uint32_t *find_costs(const FrMaze *maze, FrPoint from) {
  const uint32_t n_cells = fr_maze_count_cells(maze);
  uint32_t *costs = memset(g_new(uint32_t, n_cells), 0xFF, n_cells * sizeof(uint32_t));

  /* A key is a cost above a cell. */
  g_autoptr(GTree) open = g_tree_new(compare_entries);
  g_tree_insert(open, GSIZE_TO_POINTER(fr_maze_index(maze, from)), NULL);
  while (g_tree_nnodes(open) > 0) {
    const gsize key = GPOINTER_TO_SIZE(g_tree_node_key(g_tree_node_first(open)));
    g_tree_remove(open, GSIZE_TO_POINTER(key));
    if (costs[(uint32_t)key] != UNREACHABLE)
      continue;
    costs[(uint32_t)key] = key >> 32;

    const FrPoint at = fr_maze_point(maze, (uint32_t)key);
    const FrDirectionSet moves = fr_maze_allowed_moves(maze, at);
    for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_LEFT; move++) {
      const FrPoint to = fr_point_step(at, move);
      if (fr_direction_set_has(moves, move) && costs[fr_maze_index(maze, to)] == UNREACHABLE)
        g_tree_insert(open,
                      GSIZE_TO_POINTER(((key >> 32) + fr_maze_cost(maze, to)) << 32 |
                                       fr_maze_index(maze, to)),
                      NULL);
    }
  }
  return costs;
}

uint32_t find_cost_to_goal(const FrMaze *maze, FrPoint from) {
  g_autofree uint32_t *costs = find_costs(maze, from);
  uint32_t lowest = UNREACHABLE;
  for (guint i = 0; i < maze->goals->len; i++)
    lowest = MIN(lowest, costs[fr_maze_index(maze, fr_maze_goal(maze, i))]);
  return lowest;
}

/* Bellman and Ford's: a cell passes its cost on, again whenever that has fallen. */
double find_shortest_cost(const FrMaze *maze) {
  g_autofree double *costs = g_new(double, fr_maze_count_cells(maze));
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++)
    costs[i] = i == fr_maze_index(maze, maze->start) ? 0 : G_MAXDOUBLE;
  g_autoptr(GArray) fallen = g_array_new(FALSE, FALSE, sizeof(FrPoint));
  g_array_append_val(fallen, maze->start);
  for (guint i = 0; i < fallen->len; i++) {
    const FrPoint at = g_array_index(fallen, FrPoint, i);
    const FrDirectionSet moves = fr_maze_allowed_moves(maze, at);
    for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_UP_LEFT; move++) {
      if (!fr_direction_set_has(moves, move))
        continue;
      const FrPoint to = fr_point_step(at, move);
      const double cost =
          costs[fr_maze_index(maze, at)] + fr_maze_cost(maze, fr_point_step(at, move)) *
                                               (fr_direction_is_diagonal(move) ? G_SQRT2 : 1);
      if (cost < costs[fr_maze_index(maze, to)] - 1e-9) {
        costs[fr_maze_index(maze, to)] = cost;
        g_array_append_val(fallen, to);
      }
    }
  }
  double lowest = G_MAXDOUBLE;
  for (guint i = 0; i < maze->goals->len; i++)
    lowest = MIN(lowest, costs[fr_maze_index(maze, fr_maze_goal(maze, i))]);
  return lowest < G_MAXDOUBLE ? lowest : -1;
}

FrPoint walk_path(const FrMaze *maze, const FrPath *path) {
  FrPoint at = maze->start;
  for (uint32_t i = 0; i < path->length; i++) {
    g_assert_true(fr_direction_set_has(fr_maze_allowed_moves(maze, at), path->moves[i]));
    at = fr_point_step(at, path->moves[i]);
  }
  return at;
}

uint32_t count_passages(const FrMaze *maze) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    const FrDirectionSet moves = fr_maze_allowed_moves(maze, fr_maze_point(maze, i));
    count += fr_direction_set_has(moves, FR_DIRECTION_RIGHT) +
             fr_direction_set_has(moves, FR_DIRECTION_DOWN);
  }
  return count;
}

void assert_well_formed(const FrMaze *maze) {
  g_assert_true(fr_maze_check_endpoints(maze, NULL));
  g_assert_true(fr_maze_count_cells(maze) == 1 || !fr_maze_is_goal(maze, maze->start));
  for (guint i = 0; i < maze->goals->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false(fr_point_equal(fr_maze_goal(maze, i), fr_maze_goal(maze, j)));

  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    const FrPoint at = fr_maze_point(maze, i);
    const FrCell allowed = FR_CELL_COST_MASK | (at.x + 1 < maze->width ? FR_CELL_THIN_RIGHT : 0) |
                           (at.y + 1 < maze->height ? FR_CELL_THIN_BELOW : 0);
    g_assert_cmpuint(maze->cells[i] & ~allowed, ==, 0);
    g_assert_cmpuint(fr_maze_cost(maze, at), <=, FR_CELL_MAX_COST);
  }
}
