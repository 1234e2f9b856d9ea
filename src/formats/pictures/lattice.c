#include "formats/pictures/lattice.h"

#include <math.h>

/* Evenly spaced lines along one axis, in pixels from the figure's edge. */
typedef struct {
  double first, pitch;
  int32_t n_cells; /* 0 if no lattice fits */
} Ruler;

/* How often something was seen at each half pixel along an axis. */
typedef struct {
  int32_t *counts;
  int32_t extent;
  int32_t max_line;
  int64_t total;
  double line_sum; /* of the widths of the lines */
} Sightings;

static void sight_line(bool is_ink, int32_t start, int32_t length, void *data) {
  Sightings *sightings = data;
  if (is_ink && length <= sightings->max_line) {
    sightings->counts[2 * start + length]++;
    sightings->total++;
    sightings->line_sum += length;
  }
}

static void sight_edge(bool is_ink, int32_t start, int32_t length, void *data) {
  Sightings *sightings = data;
  sightings->counts[2 * start] += start > 0;
  sightings->total += start > 0;
}

/* What is looked for, and how closely it must keep to a lattice. */
typedef struct {
  FrRunFunc sight;
  double min_pitch, max_pitch, max_aspect;
  double max_misses; /* as a part of all sightings */
} Pattern;

static bool fits(const Sightings *sightings, Ruler ruler, double max_misses) {
  const double tolerance =
      MIN(ruler.pitch / 4, MAX(1.1, ruler.first > 0 ? ruler.first + 1 : ruler.pitch));
  double allowed = (double)sightings->total * max_misses;
  for (int32_t i = 0; i <= 2 * sightings->extent && allowed >= 0; i++)
    if (sightings->counts[i] > 0 && fabs(remainder(i / 2.0 - ruler.first, ruler.pitch)) > tolerance)
      allowed -= sightings->counts[i];
  return allowed >= 0;
}

/* The coarsest lattice that fits. */
static Ruler fit_ruler(const FrInkFigure *figure, FrAxis axis, const Pattern *pattern) {
  const int32_t extent = fr_ink_figure_extent(figure, axis);
  g_autofree int32_t *counts = g_new0(int32_t, 2 * (size_t)extent + 1);
  Sightings sightings = {counts, extent,
                         MIN(2 * figure->line + 1, figure->line + figure->corridor / 2)};
  fr_ink_figure_scan(figure, axis, pattern->sight, &sightings);
  Ruler ruler = {sightings.line_sum / (double)MAX(sightings.total, 1) / 2};
  const double span = extent - 2 * ruler.first;
  for (ruler.n_cells = 1; sightings.total > 0 && span / ruler.n_cells >= pattern->min_pitch;
       ruler.n_cells++) {
    ruler.pitch = span / ruler.n_cells;
    if (ruler.pitch <= pattern->max_pitch && fits(&sightings, ruler, pattern->max_misses))
      return ruler;
  }
  return (Ruler){0};
}

static double position(Ruler ruler, double cell) {
  return ruler.first + cell * ruler.pitch;
}

typedef struct {
  int32_t from, to; /* never empty */
} Range;

/* The pixels whose centres are at most `reach` from `centre`, or else the one under it. */
static Range range_around(double centre, double reach, int32_t extent) {
  const int32_t under = CLAMP((int32_t)centre, 0, extent - 1);
  return (Range){CLAMP((int32_t)ceil(centre - reach - 0.5), 0, under),
                 CLAMP((int32_t)floor(centre + reach + 0.5), under + 1, extent)};
}

typedef struct {
  const FrInkFigure *figure;
  Ruler rulers[2];
} Lattice;

static FrPictureLayout layout_of(const Lattice *lattice) {
  const Ruler *rulers = lattice->rulers;
  return (FrPictureLayout){lattice->figure->bounds.x + rulers[FR_AXIS_X].first,
                           lattice->figure->bounds.y + rulers[FR_AXIS_Y].first,
                           rulers[FR_AXIS_X].pitch, rulers[FR_AXIS_Y].pitch};
}

/* The part of a cell's middle that is ink. */
static double cell_cover(const Lattice *lattice, FrPoint cell) {
  Range ranges[2];
  for (FrAxis axis = FR_AXIS_X; axis <= FR_AXIS_Y; axis++) {
    const Ruler ruler = lattice->rulers[axis];
    ranges[axis] = range_around(position(ruler, (axis == FR_AXIS_X ? cell.x : cell.y) + 0.5),
                                (ruler.pitch - 2 * ruler.first) / 4 - 0.25,
                                fr_ink_figure_extent(lattice->figure, axis));
  }
  int32_t n_ink = 0;
  for (int32_t y = ranges[1].from; y < ranges[1].to; y++)
    for (int32_t x = ranges[0].from; x < ranges[0].to; x++)
      n_ink += fr_ink_figure_pixel(lattice->figure, FR_AXIS_X, x, y) == FR_PIXEL_INK;
  return (double)n_ink / ((ranges[0].to - ranges[0].from) * (ranges[1].to - ranges[1].from));
}

/* The part of an edge that is inked, leaving out its ends and what a spot hides. The edge lies on
 * line `line` of `axis`, beside cell `cell` of the other axis. */
static double edge_cover(const Lattice *lattice, FrAxis axis, int32_t line, int32_t cell) {
  const FrInkFigure *figure = lattice->figure;
  const Ruler ruler = lattice->rulers[axis];
  const Ruler other = lattice->rulers[!axis];
  const Range through = range_around(position(ruler, line), MIN(ruler.first + 1, ruler.pitch / 4),
                                     fr_ink_figure_extent(figure, axis));
  const double clear = other.pitch / 2 - other.first;
  const Range along = range_around(
      position(other, cell + 0.5),
      clear - (other.first > 0.5 || other.pitch != floor(other.pitch) ? MAX(1, clear / 5) : 0.25),
      fr_ink_figure_extent(figure, !axis));
  int32_t n_inked = 0;
  int32_t n_seen = 0;
  for (int32_t i = along.from; i < along.to; i++) {
    unsigned seen = 0;
    for (int32_t j = through.from; j < through.to; j++)
      seen |= 1U << fr_ink_figure_pixel(figure, axis, j, i);
    const bool is_inked = seen & 1U << FR_PIXEL_INK;
    n_inked += is_inked;
    n_seen += is_inked || seen == 1U << FR_PIXEL_FLOOR;
  }
  return n_seen > 0 ? (double)n_inked / n_seen : 0;
}

static bool is_gap(FrPoint cell, FrDirection side, const void *lattice) {
  if (side == FR_DIRECTION_UP || side == FR_DIRECTION_DOWN)
    return edge_cover(lattice, FR_AXIS_Y, cell.y + (side == FR_DIRECTION_DOWN), cell.x) < 0.5;
  return edge_cover(lattice, FR_AXIS_X, cell.x + (side == FR_DIRECTION_RIGHT), cell.y) < 0.5;
}

static bool is_doubtful(double cover) {
  return cover > 0.3 && cover < 0.7;
}

/* A line with a break in it may be a wall with a door, which only pixels can show. */
static bool read_edges(const Lattice *lattice, FrMaze *maze) {
  const uint32_t n_cells = fr_maze_count_cells(maze);
  FrCell *cell = fr_maze_edit_cells(maze);
  uint32_t n_blotted = 0;
  uint32_t n_broken = 0;
  for (FrPoint at = {0, 0}; at.y < maze->height; at.y++)
    for (at.x = 0; at.x < maze->width; at.x++, cell++) {
      const double inside = cell_cover(lattice, at);
      const double right =
          at.x + 1 < maze->width ? edge_cover(lattice, FR_AXIS_X, at.x + 1, at.y) : 0;
      const double below =
          at.y + 1 < maze->height ? edge_cover(lattice, FR_AXIS_Y, at.y + 1, at.x) : 0;
      if (is_doubtful(right) || is_doubtful(below))
        return false;
      n_blotted += inside > 0.1 && inside < 1;
      n_broken += (right > 0.5 && right < 1) || (below > 0.5 && below < 1);
      *cell =
          (FrCell)((inside < 1 ? FR_CELL_ROAD : FR_CELL_WALL) |
                   (right > 0.5 ? FR_CELL_THIN_RIGHT : 0) | (below > 0.5 ? FR_CELL_THIN_BELOW : 0));
    }
  /* A few cells may hold a letter or an arrow. */
  return n_blotted <= MIN(n_cells / 4, 2 + n_cells / 100) && n_broken <= n_cells / 10;
}

static FrMaze *fit_lattice(Lattice *lattice, const Pattern *pattern) {
  for (FrAxis axis = FR_AXIS_X; axis <= FR_AXIS_Y; axis++)
    lattice->rulers[axis] = fit_ruler(lattice->figure, axis, pattern);
  const Ruler across = lattice->rulers[FR_AXIS_X];
  const Ruler down = lattice->rulers[FR_AXIS_Y];
  if (MIN(across.n_cells, down.n_cells) < 2 ||
      MAX(across.pitch, down.pitch) > pattern->max_aspect * MIN(across.pitch, down.pitch))
    return NULL;
  return fr_maze_new(across.n_cells, down.n_cells, FR_CELL_ROAD, NULL);
}

FrMaze *fr_lattice_read_lines(const FrInkFigure *figure, FrPictureLayout *layout,
                              FrBorder *border) {
  Lattice lattice = {figure};
  const Pattern lines = {sight_line, MAX(2.9, 1.5 * figure->line), INFINITY, 2.5, 0.05};
  g_autoptr(FrMaze) maze = fit_lattice(&lattice, &lines);
  if (!maze || !read_edges(&lattice, maze))
    return NULL;
  *layout = layout_of(&lattice);
  *border = fr_border_survey(maze->width, maze->height, is_gap, &lattice);
  return g_steal_pointer(&maze);
}

FrMaze *fr_lattice_read_blocks(const FrInkFigure *figure, FrPictureLayout *layout) {
  Lattice lattice = {figure};
  /* Smoothing rounds the corners, which puts many edges off the lattice. */
  const double narrowest = MIN(figure->line, figure->corridor);
  const Pattern blocks = {sight_edge, MAX(1.95, 0.7 * narrowest), 1.6 * narrowest + 1, 1.9, 0.2};
  g_autoptr(FrMaze) maze = fit_lattice(&lattice, &blocks);
  if (!maze)
    return NULL;
  FrCell *cells = fr_maze_edit_cells(maze);
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    const double cover = cell_cover(&lattice, fr_maze_point(maze, i));
    if (cover > 0.2 && cover < 0.8)
      return NULL;
    cells[i] = cover > 0.5 ? FR_CELL_WALL : FR_CELL_ROAD;
  }
  *layout = layout_of(&lattice);
  return g_steal_pointer(&maze);
}
