#include "formats/pictures/trace.h"

#include "formats/endpoints.h"
#include "formats/pictures/lattice.h"
#include "formats/pictures/outline.h"

#include <glib/gi18n.h>
#include <math.h>

static FrMaze *copy_pixels(FrPlane pixels, FrRect part, FrPictureLayout *layout, GError **error) {
  FrMaze *maze = fr_maze_new(part.width, part.height, FR_CELL_WALL, error);
  if (!maze)
    return NULL;
  FrCell *cells = fr_maze_edit_cells(maze);
  for (int32_t y = 0; y < part.height; y++, cells += part.width)
    for (int32_t x = 0; x < part.width; x++)
      cells[x] = fr_is_ink(pixels, part.x + x, part.y + y) ? FR_CELL_WALL : FR_CELL_ROAD;
  *layout = (FrPictureLayout){part.x, part.y, 1, 1};
  return maze;
}

static bool has_margin_all_round(const FrInkFigure *figure) {
  const FrRect bounds = figure->bounds;
  return bounds.x > 0 && bounds.y > 0 && bounds.x + bounds.width < figure->pixels.width &&
         bounds.y + bounds.height < figure->pixels.height;
}

/* Whether a spot is within the frame, or beside it as a mark at an opening would be. */
static bool is_by_figure(const FrInkFigure *figure, FrColourSpot spot) {
  const FrRect bounds = figure->bounds;
  return spot.n_pixels == 0 ||
         fr_rect_contains((FrRect){bounds.x - 1, bounds.y - 1, bounds.width + 2, bounds.height + 2},
                          (FrPoint){(int32_t)spot.x, (int32_t)spot.y});
}

static bool read_pixel_cells(const FrInkMap *map, const FrInkFigure *figure, FrContents *contents,
                             FrBorder *border, GError **error) {
  const FrRect whole = {0, 0, map->pixels.width, map->pixels.height};
  const bool is_cropped =
      figure->is_framed &&
      (!map->has_pixel_marks || (has_margin_all_round(figure) && is_by_figure(figure, map->green) &&
                                 is_by_figure(figure, map->red)));
  FrMaze *maze = contents->maze =
      copy_pixels(map->pixels, is_cropped ? figure->bounds : whole, &contents->layout, error);
  if (!maze)
    return false;
  *border = fr_border_of_cells(maze);
  fr_contents_describe(contents, _("Read as a %d×%d maze, with a pixel for each cell."),
                       maze->width, maze->height);
  return true;
}

static bool read_lattice(const FrInkFigure *figure, FrContents *contents, FrBorder *border) {
  /* Walls as wide as the corridors are cells themselves. */
  const bool is_blocky = 5 * figure->corridor <= 7 * figure->line + 2;
  FrMaze *maze = is_blocky ? fr_lattice_read_blocks(figure, &contents->layout) : NULL;
  if (maze) {
    *border = fr_border_of_cells(maze);
    fr_contents_describe(contents, _("Read as a picture of %d×%d blocks."), maze->width,
                         maze->height);
  } else if ((maze = fr_lattice_read_lines(figure, &contents->layout, border))) {
    fr_contents_describe(contents, _("Read as a drawing of %d×%d cells with thin walls."),
                         maze->width, maze->height);
  }
  contents->maze = maze;
  return maze != NULL;
}

static bool read_free_form(const FrInkFigure *figure, FrContents *contents, FrBorder *border,
                           GError **error) {
  const FrRect whole = {0, 0, figure->pixels.width, figure->pixels.height};
  FrMaze *maze = contents->maze = copy_pixels(figure->pixels, whole, &contents->layout, error);
  if (!maze)
    return false;
  *border = fr_border_of_cells(maze);
  fr_contents_describe(contents, _("Read as %d×%d pixels, since it shows no grid of cells."),
                       maze->width, maze->height);
  return border->n_open * 8 < border->length || fr_outline_seal(figure, maze, border, error);
}

/* The cell under a spot. One in the margin stands for the nearest opening. */
static FrPoint locate_spot(const FrContents *contents, FrBorder border, double x, double y) {
  const FrMaze *maze = contents->maze;
  const FrPoint under = fr_picture_layout_cell_at(contents->layout, x, y);
  if (fr_maze_cost(maze, under) != FR_CELL_WALL)
    return under;
  FrPoint nearest = FR_NO_POINT;
  double least = INFINITY;
  const uint32_t n_candidates = border.n_gaps == 1 || border.n_gaps == 2 ? border.n_gaps : 0;
  for (uint32_t i = 0; i < (n_candidates > 0 ? n_candidates : fr_maze_count_cells(maze)); i++) {
    const FrPoint cell = n_candidates > 0 ? border.middles[i] : fr_maze_point(maze, i);
    const double distance = (double)(cell.x - under.x) * (cell.x - under.x) +
                            (double)(cell.y - under.y) * (cell.y - under.y);
    if (distance < least && fr_maze_cost(maze, cell) != FR_CELL_WALL) {
      least = distance;
      nearest = cell;
    }
  }
  return nearest;
}

static void add_pixel_goals(const FrInkMap *map, FrContents *contents) {
  FrMaze *maze = contents->maze;
  for (int32_t y = 0; y < map->pixels.height; y++)
    for (int32_t x = 0; x < map->pixels.width; x++) {
      if (*fr_plane_at(map->pixels, x, y) != FR_PIXEL_RED)
        continue;
      const FrPoint goal = fr_picture_layout_cell_at(contents->layout, x, y);
      if (fr_maze_contains(maze, goal))
        g_array_append_val(maze->goals, goal);
    }
}

static void place_spots(const FrInkMap *map, FrBorder border, FrContents *contents) {
  FrMaze *maze = contents->maze;
  if (map->green.n_pixels > 0) {
    maze->start = locate_spot(contents, border, map->green.x, map->green.y);
    fr_contents_describe(contents, _("Green marks the start."));
  }
  if (map->red.n_pixels == 0)
    return;
  if (map->has_pixel_marks)
    add_pixel_goals(map, contents);
  const FrPoint goal =
      maze->goals->len > 0 ? FR_NO_POINT : locate_spot(contents, border, map->red.x, map->red.y);
  if (fr_maze_contains(maze, goal))
    fr_maze_add_goal(maze, goal);
  fr_contents_describe(contents, _("Red marks the goal."));
}

bool fr_picture_trace(FrSource *source, FrContents *contents, GError **error) {
  g_auto(FrInkMap) map = {0};
  if (!fr_ink_map_init(&map, fr_picture_get_pixbuf(contents->picture), source, error))
    return false;
  contents->settings = map.settings;
  const FrInkFigure figure = fr_ink_figure_measure(map.pixels);
  FrBorder border = {0};
  const bool is_read = map.has_pixel_marks || (figure.corridor == 1 && figure.open_span <= 4)
                           ? read_pixel_cells(&map, &figure, contents, &border, error)
                           : (figure.is_framed && read_lattice(&figure, contents, &border)) ||
                                 (fr_source_advance(source, 0.9, error) &&
                                  read_free_form(&figure, contents, &border, error));
  if (!is_read)
    return false;
  if (map.settings.ink == FR_INK_LIGHT)
    fr_contents_describe(contents, _("The walls are the light parts."));
  place_spots(&map, border, contents);
  fr_endpoints_use_gaps(contents->maze, border, contents);
  return true;
}
