#include "formats/border.h"

#include "formats/plane.h"

typedef struct {
  FrPoint cell;
  FrDirection side;
} Place;

/* Clockwise from the top left. A corner cell has two places. */
static Place place_at(int32_t width, int32_t height, uint32_t index) {
  int32_t along = (int32_t)index % (2 * (width + height));
  if (along < width)
    return (Place){{along, 0}, FR_DIRECTION_UP};
  along -= width;
  if (along < height)
    return (Place){{width - 1, along}, FR_DIRECTION_RIGHT};
  along -= height;
  if (along < width)
    return (Place){{width - 1 - along, height - 1}, FR_DIRECTION_DOWN};
  return (Place){{0, height - 1 - (along - width)}, FR_DIRECTION_LEFT};
}

FrBorder fr_border_survey(int32_t width, int32_t height, FrGapFunc is_gap, const void *data) {
  FrBorder border = {.length = (uint32_t)(2 * (width + height))};
  g_autofree bool *open = g_new(bool, border.length);
  uint32_t closed = 0;
  for (uint32_t i = 0; i < border.length; i++) {
    const Place place = place_at(width, height, i);
    open[i] = is_gap(place.cell, place.side, data);
    border.n_open += open[i];
    if (!open[i])
      closed = i;
  }
  uint32_t run = 0;
  for (uint32_t i = closed + 1; i <= closed + border.length; i++) {
    if (open[i % border.length]) {
      run++;
      continue;
    }
    if (run > 0 && border.n_gaps++ < 2)
      border.middles[border.n_gaps - 1] = place_at(width, height, i - 1 - run / 2).cell;
    run = 0;
  }
  const FrPoint a = border.middles[0];
  const FrPoint b = border.middles[1];
  if (border.n_gaps >= 2 && (a.y > b.y || (a.y == b.y && a.x > b.x))) {
    border.middles[0] = b;
    border.middles[1] = a;
  }
  return border;
}

static bool is_open_cell(FrPoint cell, FrDirection side, const void *maze) {
  return fr_maze_cost(maze, cell) != FR_CELL_WALL;
}

FrBorder fr_border_of_cells(const FrMaze *maze) {
  return fr_border_survey(maze->width, maze->height, is_open_cell, maze);
}

/* Two separate gaps have no way between them along the border, so any way is through the inside. */
static bool connects(const FrMaze *maze, FrPoint from, FrPoint to) {
  g_auto(FrPlane) cells = {g_memdup2(maze->cells, fr_maze_count_cells(maze)), maze->width,
                           maze->height};
  fr_plane_flood(cells, from, FR_CELL_WALL);
  return *fr_plane_at(cells, to.x, to.y) == FR_CELL_WALL;
}

bool fr_border_is_frame(const FrMaze *maze) {
  const FrBorder border = fr_border_of_cells(maze);
  return border.n_open == 0 || (border.n_gaps == 2 && border.n_open * 4 <= border.length &&
                                connects(maze, border.middles[0], border.middles[1]));
}
