#include "maze/search/goals.h"

#include <math.h>

#define LEAF_GOALS 8

/* A subtree. Its lower half is the next in the array. */
typedef struct {
  FrPoint low, high;     /* corners, both included */
  uint32_t first, count; /* of its points */
  uint32_t upper_half;   /* 0 for a leaf */
} Box;

static Box *box_at(const FrGoals *goals, uint32_t index) {
  return &g_array_index(goals->boxes, Box, index);
}

/* Puts first the points in the lower half of the box's longer side, and counts them. */
static uint32_t halve(FrPoint *points, Box box) {
  const bool is_wide = box.high.x - box.low.x > box.high.y - box.low.y;
  const int32_t middle = is_wide ? (box.low.x + box.high.x) / 2 : (box.low.y + box.high.y) / 2;
  uint32_t n_lower = 0;
  for (uint32_t i = 0; i < box.count; i++) {
    const FrPoint point = points[i];
    if ((is_wide ? point.x : point.y) <= middle) {
      points[i] = points[n_lower];
      points[n_lower++] = point;
    }
  }
  return n_lower;
}

static void build_tree(FrGoals *goals, uint32_t first, uint32_t count) {
  FrPoint *points = &goals->points[first];
  Box box = {points[0], points[0], first, count};
  for (uint32_t i = 1; i < count; i++) {
    box.low = (FrPoint){MIN(box.low.x, points[i].x), MIN(box.low.y, points[i].y)};
    box.high = (FrPoint){MAX(box.high.x, points[i].x), MAX(box.high.y, points[i].y)};
  }
  const uint32_t index = goals->boxes->len;
  g_array_append_val(goals->boxes, box);
  if (count <= LEAF_GOALS || fr_point_equal(box.low, box.high))
    return;
  const uint32_t n_lower = halve(points, box);
  build_tree(goals, first, n_lower);
  box_at(goals, index)->upper_half = goals->boxes->len;
  build_tree(goals, first + n_lower, count - n_lower);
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
      .boxes = g_array_new(FALSE, FALSE, sizeof(Box)),
  };
  build_tree(goals, 0, count);
}

void fr_goals_clear(FrGoals *goals) {
  g_free(goals->index);
  g_free(goals->points);
  g_clear_pointer(&goals->boxes, g_array_unref);
}

static FrCost measure(const FrGoals *goals, FrPoint a, FrPoint b) {
  if (goals->heuristic != FR_HEURISTIC_EUCLIDEAN)
    return fr_goals_weigh(goals, a, b);
  return (FrCost)(sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) * FR_STRAIGHT_COST);
}

static FrCost distance_to_box(const FrGoals *goals, const Box *box, FrPoint from) {
  const FrPoint nearest = {CLAMP(from.x, box->low.x, box->high.x),
                           CLAMP(from.y, box->low.y, box->high.y)};
  return measure(goals, from, nearest);
}

/* The distance to the nearest goal in `box`, or `best` if that is less. */
static FrCost search_box(const FrGoals *goals, const Box *box, FrPoint from, FrCost best) {
  if (!box->upper_half) {
    for (uint32_t i = box->first; i < box->first + box->count; i++) {
      const FrCost distance = measure(goals, from, goals->points[i]);
      best = MIN(best, distance);
    }
    return best;
  }
  const Box *halves[2] = {box + 1, box_at(goals, box->upper_half)};
  const FrCost bounds[2] = {distance_to_box(goals, halves[0], from),
                            distance_to_box(goals, halves[1], from)};
  const bool nearer = bounds[1] < bounds[0];
  if (bounds[nearer] < best)
    best = search_box(goals, halves[nearer], from, best);
  return bounds[!nearer] < best ? search_box(goals, halves[!nearer], from, best) : best;
}

FrCost fr_goals_search_nearest(const FrGoals *goals, FrPoint from) {
  return search_box(goals, box_at(goals, 0), from, FR_INFINITE_COST);
}
