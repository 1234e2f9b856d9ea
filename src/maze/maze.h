/* A maze: a grid of cells, a start, goals, and whether diagonal moves are allowed.
 *
 * A cell is a wall or costs 1 to 9 to enter, and may have thin walls on its edges. The outside is
 * always closed. A copy shares its cells until either side writes, so a snapshot for another thread
 * is cheap. */
#pragma once

#include "base/geometry.h"
#include "search/path.h"

#define FR_MAZE_MAX_SIDE 16000

/* A cell's cost, and its thin walls. Those above and on the left belong to the neighbours; those
 * along the outside are never set. */
typedef uint8_t FrCell;
enum {
  FR_CELL_WALL = 0,
  FR_CELL_ROAD = 1,
  FR_CELL_MAX_COST = 9,
  FR_CELL_COST_MASK = 0x0F,
  FR_CELL_THIN_RIGHT = 0x10,
  FR_CELL_THIN_BELOW = 0x20,
};

typedef struct FrCellStore FrCellStore;

typedef struct {
  int32_t width, height;
  const FrCell *cells; /* in reading order; write through fr_maze_edit_cells() */
  uint64_t revision;   /* equal revisions have equal cells, in any two mazes */
  FrPoint start;       /* FR_NO_POINT until it is placed */
  GArray *goals;       /* FrPoint, each once */
  bool diagonals;
  FrCellStore *store;
} FrMaze;

typedef struct {
  bool has_terrain; /* some cell costs more than 1 */
  bool has_thin_walls;
} FrMazeFeatures;

bool fr_maze_check_size(int64_t width, int64_t height, GError **error);

/* A maze of `fill` cells, with no start or goal. NULL if it is too large, or memory has run out. */
FrMaze *fr_maze_new(int64_t width, int64_t height, FrCell fill, GError **error);
FrMaze *fr_maze_copy(const FrMaze *maze);
void fr_maze_free(FrMaze *maze);

bool fr_maze_equal(const FrMaze *a, const FrMaze *b);

/* Whatever their starts, goals and movement rules. */
bool fr_maze_cells_equal(const FrMaze *a, const FrMaze *b);

/* The cells, for writing until the maze is next copied or searched. */
FrCell *fr_maze_edit_cells(FrMaze *maze);

void fr_maze_set_cost(FrMaze *maze, FrPoint at, uint8_t cost);

/* `side` is straight. An edge along the outside is left alone. */
void fr_maze_set_thin_wall(FrMaze *maze, FrPoint at, FrDirection side, bool present);
bool fr_maze_has_thin_wall(const FrMaze *maze, FrPoint at, FrDirection side);

void fr_maze_add_goal(FrMaze *maze, FrPoint at);
void fr_maze_remove_goal(FrMaze *maze, FrPoint at);
bool fr_maze_is_goal(const FrMaze *maze, FrPoint at);

/* Reads every cell. */
FrMazeFeatures fr_maze_survey(const FrMaze *maze);

/* Whether there is a start and a goal, all inside and none on a wall. */
bool fr_maze_check_endpoints(const FrMaze *maze, GError **error);

/* The movement rule. A diagonal needs both ways round its corner open. */
FrDirectionSet fr_maze_allowed_moves(const FrMaze *maze, FrPoint at);

/* What it costs to walk `path` from the start: for each move, the cost of the cell entered, times
 * √2 for a diagonal. It must stay inside the maze. */
double fr_maze_path_cost(const FrMaze *maze, const FrPath *path);

/* Whether two arrays of FrPoint are the same, in the same order. Either may be NULL. */
bool fr_point_arrays_equal(const GArray *a, const GArray *b);

static inline FrRect fr_maze_bounds(const FrMaze *maze) {
  return (FrRect){0, 0, maze->width, maze->height};
}

static inline bool fr_maze_contains(const FrMaze *maze, FrPoint at) {
  return fr_rect_contains(fr_maze_bounds(maze), at);
}

static inline uint32_t fr_maze_count_cells(const FrMaze *maze) {
  return (uint32_t)(maze->width * maze->height);
}

static inline uint32_t fr_maze_index(const FrMaze *maze, FrPoint at) {
  return (uint32_t)(at.y * maze->width + at.x);
}

static inline FrPoint fr_maze_point(const FrMaze *maze, uint32_t index) {
  return (FrPoint){(int32_t)index % maze->width, (int32_t)index / maze->width};
}

/* 0 for a wall, and outside. */
static inline uint8_t fr_maze_cost(const FrMaze *maze, FrPoint at) {
  return fr_maze_contains(maze, at) ? maze->cells[fr_maze_index(maze, at)] & FR_CELL_COST_MASK : 0;
}

static inline FrPoint fr_maze_goal(const FrMaze *maze, guint index) {
  return g_array_index(maze->goals, FrPoint, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrMaze, fr_maze_free)
