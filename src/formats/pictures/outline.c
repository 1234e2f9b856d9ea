/* The outside is wherever a square that is too large for the openings can slide from the margin. */
#include "formats/pictures/outline.h"

#include <stdlib.h>

enum {
  INSIDE,  /* floor, until it is explored */
  OUTSIDE, /* as fr_plane_dilate() leaves it */
  WALL,
  POCKET,
  MAIN, /* the largest stretch of floor inside */
};

enum {
  MAX_RADIUS = 256,
  MAX_OPENING_PIXELS = 4096,
};

static void mark_ink(FrPlane plane, FrPlane pixels, int32_t pad) {
  for (int32_t y = 0; y < pixels.height; y++)
    for (int32_t x = 0; x < pixels.width; x++)
      if (fr_is_ink(pixels, x, y))
        *fr_plane_at(plane, x + pad, y + pad) = WALL;
}

static void mark_outside(FrPlane plane, FrPlane pixels, int32_t radius, int32_t pad) {
  enum {
    REACHED = 2
  };
  mark_ink(plane, pixels, pad);
  fr_plane_dilate(plane, WALL, radius);
  fr_plane_flood(plane, (FrPoint){0, 0}, REACHED);
  fr_plane_dilate(plane, REACHED, radius);
  mark_ink(plane, pixels, pad);
}

/* Returns its size. */
static size_t mark_main_floor(FrPlane plane) {
  size_t largest = 0;
  FrPoint seed = FR_NO_POINT;
  for (FrPoint at = {0, 0}; at.y < plane.height; at.y++)
    for (at.x = 0; at.x < plane.width; at.x++) {
      const size_t size =
          *fr_plane_at(plane, at.x, at.y) == INSIDE ? fr_plane_flood(plane, at, POCKET) : 0;
      if (size > largest) {
        largest = size;
        seed = at;
      }
    }
  return largest > 0 ? fr_plane_flood(plane, seed, MAIN) : 0;
}

static bool touches_outside(FrPlane plane, FrPoint at) {
  const uint8_t *here = fr_plane_at(plane, at.x, at.y);
  return *here != OUTSIDE && (here[-1] == OUTSIDE || here[1] == OUTSIDE ||
                              here[-plane.width] == OUTSIDE || here[plane.width] == OUTSIDE);
}

static int32_t distance(FrPoint a, FrPoint b) {
  return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

/* Moves the points that chain to the first one to the front, and returns how many they are. */
static guint gather_opening(FrPoint *points, guint n_points, int32_t reach) {
  guint n = 1;
  for (guint i = 0; i < n; i++)
    for (guint j = n; j < n_points; j++)
      if (distance(points[i], points[j]) <= reach) {
        const FrPoint near = points[j];
        points[j] = points[n];
        points[n++] = near;
      }
  return n;
}

static FrPoint middle_of(const FrPoint *points, guint n) {
  FrPoint sum = {0, 0};
  for (guint i = 0; i < n; i++)
    sum = (FrPoint){sum.x + points[i].x, sum.y + points[i].y};
  const FrPoint mean = {sum.x / (int32_t)n, sum.y / (int32_t)n};
  FrPoint middle = points[0];
  for (guint i = 1; i < n; i++)
    if (distance(points[i], mean) < distance(middle, mean))
      middle = points[i];
  return middle;
}

static void find_openings(GArray *rim, int32_t reach, FrBorder *border) {
  for (guint done = 0; done < rim->len && rim->len <= MAX_OPENING_PIXELS;) {
    FrPoint *points = &g_array_index(rim, FrPoint, done);
    const guint n = gather_opening(points, rim->len - done, reach);
    if (border->n_gaps++ < 2)
      border->middles[border->n_gaps - 1] = middle_of(points, n);
    done += n;
  }
}

bool fr_outline_seal(const FrInkFigure *figure, FrMaze *maze, FrBorder *border, GError **error) {
  const int32_t radius = CLAMP(figure->open_span * 3 / 2, 2, MAX_RADIUS);
  const int32_t pad = radius + 1;
  g_auto(FrPlane) plane = {0};
  if (!fr_plane_init(&plane, maze->width + 2 * pad, maze->height + 2 * pad, error))
    return false;
  mark_outside(plane, figure->pixels, radius, pad);
  const size_t floor_size = mark_main_floor(plane);

  FrBorder found = {0};
  size_t ink_size = 0;
  g_autoptr(GArray) rim = g_array_new(FALSE, FALSE, sizeof(FrPoint));
  for (FrPoint at = {0, 0}; at.y < maze->height; at.y++)
    for (at.x = 0; at.x < maze->width; at.x++) {
      const uint8_t kind = *fr_plane_at(plane, at.x + pad, at.y + pad);
      ink_size += kind == WALL;
      if (!touches_outside(plane, (FrPoint){at.x + pad, at.y + pad}))
        continue;
      found.length++;
      if (kind == MAIN)
        g_array_append_val(rim, at);
    }
  /* Scattered or solid shapes are obstacles in an open field. */
  found.n_open = rim->len;
  if (found.n_open * 4 > found.length || floor_size * 4 < ink_size || floor_size == 0)
    return true;

  FrCell *cell = fr_maze_edit_cells(maze);
  for (int32_t y = 0; y < maze->height; y++)
    for (int32_t x = 0; x < maze->width; x++, cell++)
      if (*fr_plane_at(plane, x + pad, y + pad) == OUTSIDE)
        *cell = FR_CELL_WALL;
  find_openings(rim, MAX(2, figure->corridor / 2), &found);
  *border = found;
  return true;
}
