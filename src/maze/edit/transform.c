#include "maze/edit/transform.h"

#include "base/compiler.h"
#include "maze/goal-index.h"

#include <string.h>

/* Rotation reads down columns, so it first gathers a square of this side where that is quick. */
#define TILE 64

/* Every transform reads the old maze, perhaps transposed, and then perhaps backwards. */
typedef struct {
  bool transposes, mirrors_x, mirrors_y;
} Symmetry;

static FrPoint map_point(const FrMaze *to, Symmetry symmetry, FrPoint at) {
  const FrPoint turned = symmetry.transposes ? (FrPoint){at.y, at.x} : at;
  return (FrPoint){symmetry.mirrors_x ? to->width - 1 - turned.x : turned.x,
                   symmetry.mirrors_y ? to->height - 1 - turned.y : turned.y};
}

static void transpose_tile(const FrMaze *maze, FrCell *restrict cells, FrRect tile) {
  FrCell square[TILE][TILE];
  for (int32_t y = 0; y < tile.height; y++)
    memcpy(square[y], &maze->cells[fr_maze_index(maze, (FrPoint){tile.x, tile.y + y})],
           (size_t)tile.width);
  for (int32_t x = 0; x < tile.width; x++) {
    FrCell *row = &cells[(tile.x + x) * maze->height + tile.y];
#pragma GCC unroll 8
    for (int32_t y = 0; y < tile.height; y++)
      row[y] = square[y][x];
  }
}

static void transpose(const FrMaze *maze, FrCell *restrict cells) {
  for (int32_t x = 0; x < maze->width; x += TILE)
    for (int32_t y = 0; y < maze->height; y += TILE)
      transpose_tile(maze, cells,
                     fr_rect_intersect((FrRect){x, y, TILE, TILE}, fr_maze_bounds(maze)));
  for (size_t i = 0, n = fr_maze_count_cells(maze); i < n; i++)
    cells[i] = (FrCell)((cells[i] & FR_CELL_COST_MASK) | (cells[i] & FR_CELL_THIN_RIGHT) << 1 |
                        (cells[i] & FR_CELL_THIN_BELOW) >> 1);
}

/* Gives each cell the `flag` of the one `offset` further on, since mirroring leaves a thin wall
 * with the cell on its other side. */
static void hand_over(FrCell *cells, size_t count, size_t offset, FrCell flag) {
  for (size_t i = 0; i < count - offset; i++)
    cells[i] = (FrCell)((cells[i] & ~flag) | (cells[i + offset] & flag));
  for (size_t i = count - offset; i < count; i++)
    cells[i] &= (FrCell)~flag;
}

FR_HOT static void mirror_x(FrCell *cells, size_t width, size_t height) {
  FrCell old[FR_MAZE_MAX_SIDE];
  for (FrCell *row = cells; row < cells + width * height; row += width) {
    memcpy(old, row, width);
    for (size_t x = 0; x < width; x++)
      row[x] = old[width - 1 - x];
    hand_over(row, width, 1, FR_CELL_THIN_RIGHT);
  }
}

static void mirror_y(FrCell *cells, size_t width, size_t height) {
  FrCell old[FR_MAZE_MAX_SIDE];
  for (size_t y = 0; y < height / 2; y++) {
    FrCell *upper = &cells[y * width];
    FrCell *lower = &cells[(height - 1 - y) * width];
    memcpy(old, upper, width);
    memcpy(upper, lower, width);
    memcpy(lower, old, width);
  }
  hand_over(cells, width * height, width, FR_CELL_THIN_BELOW);
}

FrMaze *fr_maze_transformed(const FrMaze *maze, FrTransform transform, GError **error) {
  static const Symmetry symmetries[] = {
      [FR_TRANSFORM_ROTATE_RIGHT] = {.transposes = true, .mirrors_x = true},
      [FR_TRANSFORM_ROTATE_LEFT] = {.transposes = true, .mirrors_y = true},
      [FR_TRANSFORM_FLIP_HORIZONTAL] = {.mirrors_x = true},
      [FR_TRANSFORM_FLIP_VERTICAL] = {.mirrors_y = true},
  };
  const Symmetry symmetry = symmetries[transform];
  FrMaze *result = fr_maze_new(symmetry.transposes ? maze->height : maze->width,
                               symmetry.transposes ? maze->width : maze->height, 0, error);
  if (!result)
    return NULL;

  FrCell *cells = fr_maze_edit_cells(result);
  if (symmetry.transposes)
    transpose(maze, cells);
  else
    memcpy(cells, maze->cells, fr_maze_count_cells(maze));
  if (symmetry.mirrors_x)
    mirror_x(cells, (size_t)result->width, (size_t)result->height);
  if (symmetry.mirrors_y)
    mirror_y(cells, (size_t)result->width, (size_t)result->height);

  result->diagonals = maze->diagonals;
  if (fr_maze_contains(maze, maze->start))
    result->start = map_point(result, symmetry, maze->start);
  for (guint i = 0; i < maze->goals->len; i++) {
    const FrPoint goal = map_point(result, symmetry, fr_maze_goal(maze, i));
    g_array_append_val(result->goals, goal);
  }
  return result;
}

FrMaze *fr_maze_cropped(const FrMaze *maze, FrRect area, GError **error) {
  FrMaze *result = fr_maze_new(area.width, area.height, FR_CELL_ROAD, error);
  if (!result)
    return NULL;

  FrCell *cells = fr_maze_edit_cells(result);
  const FrRect kept = fr_rect_intersect(area, fr_maze_bounds(maze));
  for (int32_t y = 0; y < kept.height; y++) {
    FrCell *row = &cells[y * area.width];
    memcpy(row, &maze->cells[fr_maze_index(maze, (FrPoint){area.x, area.y + y})],
           (size_t)kept.width);
    row[area.width - 1] &= (FrCell)~FR_CELL_THIN_RIGHT;
  }
  for (int32_t x = 0; x < area.width; x++)
    cells[(area.height - 1) * area.width + x] &= (FrCell)~FR_CELL_THIN_BELOW;

  result->diagonals = maze->diagonals;
  if (fr_rect_contains(area, maze->start))
    result->start = (FrPoint){maze->start.x - area.x, maze->start.y - area.y};
  for (guint i = 0; i < maze->goals->len; i++) {
    const FrPoint goal = fr_maze_goal(maze, i);
    if (fr_rect_contains(area, goal))
      g_array_append_vals(result->goals, &(FrPoint){goal.x - area.x, goal.y - area.y}, 1);
  }
  return result;
}

/* The nearest cell to `at` or, if that is taken, the first free one before it in reading order. */
static FrPoint bring_inside(FrMaze *maze, FrPoint at) {
  const uint32_t n_cells = fr_maze_count_cells(maze);
  g_autofree FrGoalIndex *goals = fr_goal_index_new(maze);
  at = (FrPoint){MIN(at.x, maze->width - 1), MIN(at.y, maze->height - 1)};
  for (guint tries = 0;
       tries <= goals->count &&
       (fr_point_equal(at, maze->start) || fr_goal_index_contains(goals, fr_maze_index(maze, at)));
       tries++)
    at = fr_maze_point(maze, (fr_maze_index(maze, at) + n_cells - 1) % n_cells);
  fr_maze_set_cost(maze, at, MAX(fr_maze_cost(maze, at), FR_CELL_ROAD));
  return at;
}

FrMaze *fr_maze_resized(const FrMaze *maze, int64_t width, int64_t height, GError **error) {
  if (!fr_maze_check_size(width, height, error))
    return NULL;
  FrMaze *result = fr_maze_cropped(maze, (FrRect){0, 0, (int32_t)width, (int32_t)height}, error);
  if (!result)
    return NULL;
  if (fr_maze_contains(maze, maze->start) && !fr_maze_contains(result, maze->start))
    result->start = bring_inside(result, maze->start);
  if (maze->goals->len > 0 && result->goals->len == 0)
    fr_maze_add_goal(result, bring_inside(result, fr_maze_goal(maze, 0)));
  return result;
}
