#include "maze/maze.h"

#include "base/budget.h"
#include "base/error.h"
#include "maze/goal-index.h"

#include <glib/gi18n.h>
#include <stdatomic.h>
#include <string.h>

struct FrCellStore {
  gatomicrefcount references;
  size_t bytes;
  FrCell cells[];
};

static uint64_t next_revision(void) {
  static _Atomic uint64_t revision;
  return ++revision;
}

/* All walls, or NULL. It is allocated as search memory is, since huge pages are quicker to fill. */
static FrCellStore *new_store(size_t n_cells) {
  const size_t bytes = sizeof(FrCellStore) + n_cells;
  FrCellStore *store = fr_budget_alloc(NULL, bytes);
  if (store) {
    g_atomic_ref_count_init(&store->references);
    store->bytes = bytes;
  }
  return store;
}

static void adopt_store(FrMaze *maze, FrCellStore *store) {
  maze->store = store;
  maze->cells = store->cells;
}

static void release_store(FrCellStore *store) {
  if (g_atomic_ref_count_dec(&store->references))
    fr_budget_release(NULL, store, store->bytes);
}

bool fr_maze_check_size(int64_t width, int64_t height, GError **error) {
  const bool too_large = MAX(width, height) > FR_MAZE_MAX_SIDE;
  if (!too_large && MIN(width, height) >= 1)
    return true;
  g_set_error(error, FR_ERROR, too_large ? FR_ERROR_TOO_LARGE : FR_ERROR_INVALID,
              _("A maze has 1 to %d cells a side, not %lld×%lld"), FR_MAZE_MAX_SIDE,
              (long long)width, (long long)height);
  return false;
}

FrMaze *fr_maze_new(int64_t width, int64_t height, FrCell fill, GError **error) {
  if (!fr_maze_check_size(width, height, error))
    return NULL;
  const size_t n_cells = (size_t)(width * height);
  FrCellStore *store = new_store(n_cells);
  if (!store) {
    g_set_error(error, FR_ERROR, FR_ERROR_TOO_LARGE, _("Not enough memory for a %d×%d maze"),
                (int)width, (int)height);
    return NULL;
  }
  if (fill != FR_CELL_WALL)
    memset(store->cells, fill, n_cells);

  FrMaze *maze = g_new(FrMaze, 1);
  *maze = (FrMaze){
      .width = (int32_t)width,
      .height = (int32_t)height,
      .revision = next_revision(),
      .start = FR_NO_POINT,
      .goals = g_array_new(FALSE, FALSE, sizeof(FrPoint)),
  };
  adopt_store(maze, store);
  return maze;
}

FrMaze *fr_maze_copy(const FrMaze *maze) {
  FrMaze *copy = g_memdup2(maze, sizeof *maze);
  copy->goals = g_array_copy(maze->goals);
  g_atomic_ref_count_inc(&copy->store->references);
  return copy;
}

void fr_maze_free(FrMaze *maze) {
  release_store(maze->store);
  g_array_unref(maze->goals);
  g_free(maze);
}

bool fr_point_arrays_equal(const GArray *a, const GArray *b) {
  return a && b && a->len == b->len &&
         (a->len == 0 || memcmp(a->data, b->data, a->len * sizeof(FrPoint)) == 0);
}

/* In any order. The mazes have the same size. */
static bool have_same_goals(const FrMaze *a, const FrMaze *b) {
  if (a->goals->len != b->goals->len)
    return false;
  g_autofree FrGoalIndex *of_a = fr_goal_index_new(a);
  g_autofree FrGoalIndex *of_b = fr_goal_index_new(b);
  return memcmp(of_a->cells, of_b->cells, of_a->count * sizeof *of_a->cells) == 0;
}

bool fr_maze_cells_equal(const FrMaze *a, const FrMaze *b) {
  return a->width == b->width && a->height == b->height &&
         (a->revision == b->revision || memcmp(a->cells, b->cells, fr_maze_count_cells(a)) == 0);
}

bool fr_maze_equal(const FrMaze *a, const FrMaze *b) {
  return a->diagonals == b->diagonals && fr_point_equal(a->start, b->start) &&
         (fr_point_arrays_equal(a->goals, b->goals) || have_same_goals(a, b)) &&
         fr_maze_cells_equal(a, b);
}

FrCell *fr_maze_edit_cells(FrMaze *maze) {
  FrCellStore *shared = maze->store;
  if (!g_atomic_ref_count_compare(&shared->references, 1)) {
    FrCellStore *own = new_store(fr_maze_count_cells(maze));
    if (!own)
      g_error("Out of memory for a copy of the maze");
    memcpy(own->cells, shared->cells, fr_maze_count_cells(maze));
    adopt_store(maze, own);
    release_store(shared);
  }
  maze->revision = next_revision();
  return maze->store->cells;
}

void fr_maze_set_cost(FrMaze *maze, FrPoint at, uint8_t cost) {
  FrCell *cell = &fr_maze_edit_cells(maze)[fr_maze_index(maze, at)];
  *cell = (FrCell)((*cell & ~FR_CELL_COST_MASK) | cost);
}

/* The flag that stands for an edge, and the cell that holds it. 0 along the outside. */
static FrCell locate_edge(const FrMaze *maze, FrPoint at, FrDirection side, uint32_t *index) {
  const FrPoint beyond = fr_point_step(at, side);
  if (!fr_maze_contains(maze, at) || !fr_maze_contains(maze, beyond))
    return 0;
  *index = MIN(fr_maze_index(maze, at), fr_maze_index(maze, beyond));
  return at.y == beyond.y ? FR_CELL_THIN_RIGHT : FR_CELL_THIN_BELOW;
}

void fr_maze_set_thin_wall(FrMaze *maze, FrPoint at, FrDirection side, bool present) {
  uint32_t index = 0;
  const FrCell flag = locate_edge(maze, at, side, &index);
  FrCell *cell = &fr_maze_edit_cells(maze)[index];
  *cell = (FrCell)(present ? *cell | flag : *cell & ~flag);
}

bool fr_maze_has_thin_wall(const FrMaze *maze, FrPoint at, FrDirection side) {
  uint32_t index = 0;
  const FrCell flag = locate_edge(maze, at, side, &index);
  return (maze->cells[index] & flag) != 0;
}

static guint find_goal(const FrMaze *maze, FrPoint at) {
  guint index = 0;
  while (index < maze->goals->len && !fr_point_equal(fr_maze_goal(maze, index), at))
    index++;
  return index;
}

bool fr_maze_is_goal(const FrMaze *maze, FrPoint at) {
  return find_goal(maze, at) < maze->goals->len;
}

void fr_maze_add_goal(FrMaze *maze, FrPoint at) {
  if (!fr_maze_is_goal(maze, at))
    g_array_append_val(maze->goals, at);
}

void fr_maze_remove_goal(FrMaze *maze, FrPoint at) {
  if (fr_maze_is_goal(maze, at))
    g_array_remove_index(maze->goals, find_goal(maze, at));
}

FrMazeFeatures fr_maze_survey(const FrMaze *maze) {
  FrCell any = 0;
  for (size_t i = 0, n = fr_maze_count_cells(maze); i < n; i++)
    any |= maze->cells[i];
  return (FrMazeFeatures){
      .has_terrain = (any & FR_CELL_COST_MASK) > FR_CELL_ROAD,
      .has_thin_walls = (any & (FR_CELL_THIN_RIGHT | FR_CELL_THIN_BELOW)) != 0,
  };
}

static bool check_endpoint(const FrMaze *maze, FrPoint at, bool is_start, GError **error) {
  if (!fr_maze_contains(maze, at))
    g_set_error(error, FR_ERROR, FR_ERROR_INVALID,
                is_start ? _("The start %d,%d is outside the %d×%d maze")
                         : _("The goal %d,%d is outside the %d×%d maze"),
                at.x, at.y, maze->width, maze->height);
  else if (fr_maze_cost(maze, at) == FR_CELL_WALL)
    g_set_error(error, FR_ERROR, FR_ERROR_INVALID,
                is_start ? _("The start %d,%d is on a wall") : _("The goal %d,%d is on a wall"),
                at.x, at.y);
  else
    return true;
  return false;
}

bool fr_maze_check_endpoints(const FrMaze *maze, GError **error) {
  const bool has_start = !fr_point_equal(maze->start, FR_NO_POINT);
  if (!has_start || maze->goals->len == 0) {
    g_set_error_literal(error, FR_ERROR, FR_ERROR_AMBIGUOUS,
                        has_start ? _("The maze has no goal") : _("The maze has no start"));
    return false;
  }
  bool valid = check_endpoint(maze, maze->start, true, error);
  for (guint i = 0; valid && i < maze->goals->len; i++)
    valid = check_endpoint(maze, fr_maze_goal(maze, i), false, error);
  return valid;
}

static bool can_step(const FrMaze *maze, FrPoint at, FrDirection side) {
  return fr_maze_cost(maze, fr_point_step(at, side)) != FR_CELL_WALL &&
         !fr_maze_has_thin_wall(maze, at, side);
}

static bool can_turn(const FrMaze *maze, FrPoint at, FrDirection first, FrDirection second) {
  return can_step(maze, at, first) && can_step(maze, fr_point_step(at, first), second);
}

static bool can_move(const FrMaze *maze, FrPoint at, FrDirection move) {
  if (!fr_direction_is_diagonal(move))
    return can_step(maze, at, move);
  const FrPoint to = fr_point_step(at, move);
  const FrDirection across = to.x > at.x ? FR_DIRECTION_RIGHT : FR_DIRECTION_LEFT;
  const FrDirection upright = to.y > at.y ? FR_DIRECTION_DOWN : FR_DIRECTION_UP;
  return maze->diagonals && can_turn(maze, at, across, upright) &&
         can_turn(maze, at, upright, across);
}

FrDirectionSet fr_maze_allowed_moves(const FrMaze *maze, FrPoint at) {
  if (fr_maze_cost(maze, at) == FR_CELL_WALL)
    return 0;
  unsigned moves = 0;
  for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_UP_LEFT; move++)
    moves |= (unsigned)can_move(maze, at, move) << move;
  return (FrDirectionSet)moves;
}

double fr_maze_path_cost(const FrMaze *maze, const FrPath *path) {
  int32_t offsets[FR_N_DIRECTIONS];
  for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_UP_LEFT; move++) {
    const FrPoint step = fr_point_step((FrPoint){0, 0}, move);
    offsets[move] = step.y * maze->width + step.x;
  }

  /* Whole sums keep equal costs equal, in whatever order they were paid. */
  uint64_t all = 0;
  uint64_t diagonal = 0;
  const FrCell *cell = &maze->cells[fr_maze_index(maze, maze->start)];
  for (uint32_t i = 0; i < path->length; i++) {
    cell += offsets[path->moves[i]];
    const uint64_t cost = *cell & FR_CELL_COST_MASK;
    all += cost;
    diagonal += cost * fr_direction_is_diagonal(path->moves[i]);
  }
  return (double)(all - diagonal) + G_SQRT2 * (double)diagonal;
}
