#include "maze/edit/tools.h"

#include "maze/edit/region.h"

#define THIN_WALLS (FR_CELL_THIN_RIGHT | FR_CELL_THIN_BELOW)

/* Each cell becomes (cell & ~clear) ^ flip. */
typedef struct {
  FrCell clear, flip;
} Stamp;

static FrCell stamp_cell(FrCell cell, Stamp stamp) {
  return (FrCell)((cell & ~stamp.clear) ^ stamp.flip);
}

static void stamp_row(FrCell *cells, FrPoint first, int32_t count, const void *data) {
  const Stamp stamp = *(const Stamp *)data;
  for (int32_t i = 0; i < count; i++)
    cells[i] = stamp_cell(cells[i], stamp);
}

static Stamp stamp_of(FrPaint ink) {
  return ink == FR_PAINT_ERASER ? (Stamp){UINT8_MAX, FR_CELL_ROAD}
                                : (Stamp){FR_CELL_COST_MASK, ink};
}

static void stamp_area(FrMazeEditor *editor, FrRect area, Stamp stamp) {
  fr_maze_editor_paint(editor, area, stamp_row, &stamp);
}

/* The edges along the top of `length` cells from `first` rightwards. */
static void paint_top_edges(FrMazeEditor *editor, FrPoint first, int32_t length, bool present) {
  stamp_area(editor, (FrRect){first.x, first.y - 1, length, 1},
             (Stamp){FR_CELL_THIN_BELOW, present ? FR_CELL_THIN_BELOW : 0});
}

/* The edges along the left of `length` cells from `first` downwards. */
static void paint_left_edges(FrMazeEditor *editor, FrPoint first, int32_t length, bool present) {
  stamp_area(editor, (FrRect){first.x - 1, first.y, 1, length},
             (Stamp){FR_CELL_THIN_RIGHT, present ? FR_CELL_THIN_RIGHT : 0});
}

void fr_maze_paint_solid_box(FrMazeEditor *editor, FrRect box, FrPaint ink) {
  stamp_area(editor, box, stamp_of(ink));
  if (ink == FR_PAINT_ERASER && box.width > 0 && box.height > 0) {
    paint_top_edges(editor, (FrPoint){box.x, box.y}, box.width, false);
    paint_left_edges(editor, (FrPoint){box.x, box.y}, box.height, false);
  }
}

void fr_maze_paint_box(FrMazeEditor *editor, FrRect box, FrBrush brush) {
  const int32_t across = MIN(brush.size, box.width);
  const int32_t down = MIN(brush.size, box.height);
  const FrRect sides[] = {
      {box.x, box.y, box.width, down},
      {box.x, box.y + box.height - down, box.width, down},
      {box.x, box.y, across, box.height},
      {box.x + box.width - across, box.y, across, box.height},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
    fr_maze_paint_solid_box(editor, sides[i], brush.ink);
}

/* A straight line as a staircase: a level run in each row, which begins below the end of the run
 * before. It is the same whichever end it is drawn from. */
typedef struct {
  FrPoint top, bottom;
} Staircase;

static Staircase staircase_between(FrPoint a, FrPoint b) {
  return a.y <= b.y ? (Staircase){a, b} : (Staircase){b, a};
}

/* The column in which it comes down into row `y`; past its ends, their columns. */
static int32_t staircase_entry(Staircase stairs, int32_t y) {
  if (y <= stairs.top.y || y > stairs.bottom.y)
    return y <= stairs.top.y ? stairs.top.x : stairs.bottom.x;
  const int64_t across = (int64_t)stairs.bottom.x - stairs.top.x;
  const int64_t down = (int64_t)stairs.bottom.y - stairs.top.y;
  const int64_t offset = (ABS(across) * (2 * ((int64_t)y - stairs.top.y) - 1) + down) / (2 * down);
  return (int32_t)(stairs.top.x + (across < 0 ? -offset : offset));
}

/* One row high, and as wide as the staircase is over the rows `first` to `last`. */
static FrRect staircase_run(Staircase stairs, int32_t first, int32_t last) {
  return fr_rect_spanning((FrPoint){staircase_entry(stairs, first), first},
                          (FrPoint){staircase_entry(stairs, last + 1), first});
}

FrRect fr_brush_footprint(FrBrush brush, FrPoint at) {
  const int32_t reach = (brush.size - 1) / 2;
  return (FrRect){at.x - reach, at.y - reach, brush.size, brush.size};
}

/* Row by row, so that a broad brush paints no cell twice. */
void fr_maze_paint_line(FrMazeEditor *editor, FrPoint from, FrPoint to, FrBrush brush) {
  const Staircase stairs = staircase_between(from, to);
  const int32_t before = -fr_brush_footprint(brush, (FrPoint){0, 0}).x;
  const int32_t after = brush.size - 1 - before;
  const int32_t last = MIN(stairs.bottom.y + after, fr_maze_editor_get_maze(editor)->height - 1);
  for (int32_t y = MAX(stairs.top.y - before, 0); y <= last; y++) {
    const FrRect run = staircase_run(stairs, y - after, y + before);
    fr_maze_paint_solid_box(editor, (FrRect){run.x - before, y, run.width + brush.size - 1, 1},
                            brush.ink);
  }
}

void fr_maze_paint_thin_line(FrMazeEditor *editor, FrPoint from, FrPoint to, bool present) {
  const Staircase stairs = staircase_between(from, to);
  const int32_t last = MIN(stairs.bottom.y, fr_maze_editor_get_maze(editor)->height);
  for (int32_t y = MAX(stairs.top.y, 0); y <= last; y++) {
    const FrRect run = staircase_run(stairs, y, y);
    paint_top_edges(editor, (FrPoint){run.x, y}, run.width - 1, present);
    if (y < stairs.bottom.y)
      paint_left_edges(editor, (FrPoint){staircase_entry(stairs, y + 1), y}, 1, present);
  }
}

void fr_maze_paint_edge(FrMazeEditor *editor, FrPoint at, FrDirection side, bool present) {
  const FrPoint beyond = fr_point_step(at, side);
  const FrPoint later = {MAX(at.x, beyond.x), MAX(at.y, beyond.y)};
  if (at.x == beyond.x)
    paint_top_edges(editor, later, 1, present);
  else
    paint_left_edges(editor, later, 1, present);
}

void fr_maze_paint_thin_box(FrMazeEditor *editor, FrRect box, bool present) {
  paint_top_edges(editor, (FrPoint){box.x, box.y}, box.width, present);
  paint_top_edges(editor, (FrPoint){box.x, box.y + box.height}, box.width, present);
  paint_left_edges(editor, (FrPoint){box.x, box.y}, box.height, present);
  paint_left_edges(editor, (FrPoint){box.x + box.width, box.y}, box.height, present);
}

typedef struct {
  const FrRegion *region;
  int32_t height;
  FrPaint ink;
} Fill;

static void fill_row(FrCell *restrict cells, FrPoint first, int32_t count, const void *data) {
  const Fill fill = *(const Fill *)data;
  const Stamp stamp = stamp_of(fill.ink);
  uint8_t inside[FR_MAZE_MAX_SIDE + FR_REGION_TILE_SIDE];
  fr_region_read_row(fill.region, first, count, inside);
  for (int32_t i = 0; i < count; i++)
    cells[i] = inside[i] ? stamp_cell(cells[i], stamp) : cells[i];
  if (fill.ink != FR_PAINT_ERASER)
    return;

  /* The thin walls above the region and on its left belong to the cells outside it. */
  for (int32_t i = 0; i + 1 < count; i++)
    cells[i] &= (FrCell) ~(inside[i + 1] * FR_CELL_THIN_RIGHT);
  if (first.y + 1 == fill.height)
    return;
  fr_region_read_row(fill.region, (FrPoint){first.x, first.y + 1}, count, inside);
  for (int32_t i = 0; i < count; i++)
    cells[i] &= (FrCell) ~(inside[i] * FR_CELL_THIN_BELOW);
}

void fr_maze_paint_fill(FrMazeEditor *editor, FrPoint at, FrPaint ink) {
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  if (fr_maze_cost(maze, at) == ink)
    return;
  g_autoptr(FrRegion) region = fr_region_new(maze);
  fr_region_flood(region, maze, at, FR_FLOOD_SAME_COST, NULL);
  const FrRect box = region->bounds;
  fr_maze_editor_paint(editor, (FrRect){box.x - 1, box.y - 1, box.width + 1, box.height + 1},
                       fill_row, &(Fill){region, maze->height, ink});
}

static void invert_row(FrCell *cells, FrPoint first, int32_t count, const void *data) {
  for (int32_t i = 0; i < count; i++)
    cells[i] = (FrCell)((cells[i] & THIN_WALLS) | ((cells[i] & FR_CELL_COST_MASK) == FR_CELL_WALL));
}

static bool has_only_thin_walls(const FrMaze *maze, FrRect area) {
  FrCell any = 0;
  uint8_t lowest_cost = FR_CELL_MAX_COST;
  for (int32_t y = area.y; y < area.y + area.height && lowest_cost != FR_CELL_WALL; y++) {
    const FrCell *row = &maze->cells[fr_maze_index(maze, (FrPoint){area.x, y})];
    for (int32_t i = 0; i < area.width; i++) {
      const uint8_t cost = row[i] & FR_CELL_COST_MASK;
      any |= row[i];
      lowest_cost = MIN(lowest_cost, cost);
    }
  }
  return lowest_cost != FR_CELL_WALL && any & THIN_WALLS;
}

void fr_maze_invert(FrMazeEditor *editor, FrRect area) {
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  area = fr_rect_intersect(area, fr_maze_bounds(maze));
  if (!has_only_thin_walls(maze, area)) {
    fr_maze_editor_paint(editor, area, invert_row, NULL);
    return;
  }
  const FrRect inner = {area.x, area.y, area.width - 1, area.height - 1};
  stamp_area(editor, inner, (Stamp){.flip = THIN_WALLS});
  stamp_area(editor, (FrRect){area.x, area.y + inner.height, inner.width, 1},
             (Stamp){.flip = FR_CELL_THIN_RIGHT});
  stamp_area(editor, (FrRect){area.x + inner.width, area.y, 1, inner.height},
             (Stamp){.flip = FR_CELL_THIN_BELOW});
}
