/* Arithmetic on rectangles of cells. An empty one has a width of 0. */
#pragma once

#include "maze/maze.h"

static inline FrRect fr_maze_bounds(const FrMaze *maze) {
  return (FrRect){0, 0, maze->width, maze->height};
}

/* The smallest that holds both cells. */
static inline FrRect fr_rect_spanning(FrPoint a, FrPoint b) {
  return (FrRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

static inline FrRect fr_rect_intersect(FrRect a, FrRect b) {
  const int32_t x = MAX(a.x, b.x);
  const int32_t y = MAX(a.y, b.y);
  const int32_t width = MIN(a.x + a.width, b.x + b.width) - x;
  const int32_t height = MIN(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? (FrRect){x, y, width, height} : (FrRect){0};
}

static inline FrRect fr_rect_union(FrRect a, FrRect b) {
  if (a.width == 0 || b.width == 0)
    return a.width == 0 ? b : a;
  const int32_t x = MIN(a.x, b.x);
  const int32_t y = MIN(a.y, b.y);
  return (FrRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}
