/* Cells and directions on a grid whose origin is at the top left. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Opposites differ in the lowest bit. The straight ones come first, in the default search order. */
typedef enum {
  FR_DIRECTION_UP,
  FR_DIRECTION_DOWN,
  FR_DIRECTION_RIGHT,
  FR_DIRECTION_LEFT,
  FR_DIRECTION_UP_RIGHT,
  FR_DIRECTION_DOWN_LEFT,
  FR_DIRECTION_DOWN_RIGHT,
  FR_DIRECTION_UP_LEFT,
} FrDirection;

enum {
  FR_N_STRAIGHT_DIRECTIONS = 4,
  FR_N_DIRECTIONS = 8,
};

/* A set of directions: bit d stands for direction d. */
typedef uint8_t FrDirectionSet;

typedef struct {
  int32_t x, y;
} FrPoint;

/* An empty one has a width of 0. */
typedef struct {
  int32_t x, y, width, height;
} FrRect;

#define FR_NO_POINT ((FrPoint){-1, -1})

static inline FrDirection fr_direction_opposite(FrDirection direction) {
  return (FrDirection)(direction ^ 1U);
}

static inline bool fr_direction_is_diagonal(FrDirection direction) {
  return direction >= FR_DIRECTION_UP_RIGHT;
}

static inline bool fr_direction_set_has(FrDirectionSet set, FrDirection direction) {
  return (set >> direction & 1) != 0;
}

/* U, D, R or L. The direction must be straight. */
static inline char fr_direction_letter(FrDirection direction) {
  return "UDRL"[direction];
}

/* The same, or such as UR for a diagonal. */
static inline const char *fr_direction_name(FrDirection direction) {
  static const char *const names[FR_N_DIRECTIONS] = {"U", "D", "R", "L", "UR", "DL", "DR", "UL"};
  return names[direction];
}

static inline FrPoint fr_point_step(FrPoint point, FrDirection direction) {
  static const int8_t dx[FR_N_DIRECTIONS] = {0, 0, 1, -1, 1, -1, 1, -1};
  static const int8_t dy[FR_N_DIRECTIONS] = {-1, 1, 0, 0, -1, 1, 1, -1};
  return (FrPoint){point.x + dx[direction], point.y + dy[direction]};
}

static inline bool fr_point_equal(FrPoint a, FrPoint b) {
  return a.x == b.x && a.y == b.y;
}

static inline bool fr_rect_contains(FrRect rect, FrPoint point) {
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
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
