#include "maze/search/goals.h"

#include <math.h>
#include <stdlib.h>

#define LEAF_GOALS 8

/* A subtree. */
typedef struct {
  uint32_t box, first, count;
} Range;

static Range lower_half(Range range) {
  return (Range){2 * range.box + 1, range.first, range.count / 2};
}

static Range upper_half(Range range) {
  return (Range){2 * range.box + 2, range.first + range.count / 2, range.count - range.count / 2};
}

static int compare_x(const void *a, const void *b) {
  return ((const FrPoint *)a)->x - ((const FrPoint *)b)->x;
}

static int compare_y(const void *a, const void *b) {
  return ((const FrPoint *)a)->y - ((const FrPoint *)b)->y;
}

static void build_tree(FrGoals *goals, Range range) {
  FrPoint *points = &goals->points[range.first];
  FrGoalBox box = {points[0], points[0]};
  for (uint32_t i = 1; i < range.count; i++) {
    box.low = (FrPoint){MIN(box.low.x, points[i].x), MIN(box.low.y, points[i].y)};
    box.high = (FrPoint){MAX(box.high.x, points[i].x), MAX(box.high.y, points[i].y)};
  }
  goals->boxes[range.box] = box;
  if (range.count <= LEAF_GOALS)
    return;
  const bool is_wide = box.high.x - box.low.x > box.high.y - box.low.y;
  qsort(points, range.count, sizeof *points, is_wide ? compare_x : compare_y);
  build_tree(goals, lower_half(range));
  build_tree(goals, upper_half(range));
}

void fr_goals_init(FrGoals *goals, const FrMaze *maze, FrHeuristic heuristic) {
  if (heuristic == FR_HEURISTIC_DEFAULT)
    heuristic = maze->diagonals ? FR_HEURISTIC_OCTILE : FR_HEURISTIC_MANHATTAN;
  const uint32_t count = maze->goals->len;
  *goals = (FrGoals){
      .heuristic = heuristic,
      .admissible = heuristic != FR_HEURISTIC_MANHATTAN || !maze->diagonals,
      .longer_weight = heuristic == FR_HEURISTIC_NONE ? 0 : FR_STRAIGHT_COST,
      .shorter_weight = heuristic == FR_HEURISTIC_MANHATTAN ? FR_STRAIGHT_COST
                        : heuristic == FR_HEURISTIC_OCTILE  ? FR_DIAGONAL_COST - FR_STRAIGHT_COST
                                                            : 0,
      .is_plain = count == 1 && heuristic != FR_HEURISTIC_EUCLIDEAN,
      .first_point = fr_maze_goal(maze, 0),
      .first_cell = fr_maze_index(maze, fr_maze_goal(maze, 0)),
      .count = count,
      .index = fr_goal_index_new(maze),
      .points = g_memdup2(maze->goals->data, count * sizeof(FrPoint)),
      .boxes = g_new(FrGoalBox, 4 * count / LEAF_GOALS + 1),
  };
  build_tree(goals, (Range){.count = count});
}

void fr_goals_clear(FrGoals *goals) {
  g_free(goals->index);
  g_free(goals->points);
  g_free(goals->boxes);
}

static FrCost measure(const FrGoals *goals, FrPoint a, FrPoint b) {
  if (goals->heuristic != FR_HEURISTIC_EUCLIDEAN)
    return fr_goals_weigh(goals, a, b);
  return (FrCost)(sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) * FR_STRAIGHT_COST);
}

static FrCost distance_to_box(const FrGoals *goals, Range range, FrPoint from) {
  const FrGoalBox box = goals->boxes[range.box];
  const FrPoint nearest = {CLAMP(from.x, box.low.x, box.high.x),
                           CLAMP(from.y, box.low.y, box.high.y)};
  return measure(goals, from, nearest);
}

/* The distance to the nearest goal in `range`, or `best` if that is less. */
static FrCost search_range(const FrGoals *goals, Range range, FrPoint from, FrCost best) {
  if (range.count <= LEAF_GOALS) {
    for (uint32_t i = range.first; i < range.first + range.count; i++) {
      const FrCost distance = measure(goals, from, goals->points[i]);
      best = MIN(best, distance);
    }
    return best;
  }
  const Range halves[2] = {lower_half(range), upper_half(range)};
  const FrCost bounds[2] = {distance_to_box(goals, halves[0], from),
                            distance_to_box(goals, halves[1], from)};
  const bool nearer = bounds[1] < bounds[0];
  if (bounds[nearer] < best)
    best = search_range(goals, halves[nearer], from, best);
  return bounds[!nearer] < best ? search_range(goals, halves[!nearer], from, best) : best;
}

FrCost fr_goals_search_nearest(const FrGoals *goals, FrPoint from) {
  return search_range(goals, (Range){.count = goals->count}, from, FR_INFINITE_COST);
}
