#include "render/maze/cell-colours.h"

#define MOST_CELLS_READ_EXACTLY 120000
#define THIN_WALLS (FR_CELL_THIN_RIGHT | FR_CELL_THIN_BELOW)

/* Out of FR_BLEND_ALL. */
#define THIN_FOG 130
#define TERRAIN_THROUGH_SEARCH 90
#define WALLS_THROUGH_SEARCH 150

typedef struct {
  const FrMazeFrame *frame;
  const FrVisits *visits;
  float per_step; /* turns steps into an age */
} Colourist;

bool fr_frame_wants_visits(const FrMazeFrame *frame) {
  return frame->trace &&
         (frame->level > 0 ||
          (!frame->fine && frame->cells.width * frame->cells.height > MOST_CELLS_READ_EXACTLY));
}

static inline FrColour tint_closed(const Colourist *colourist, FrColour floor, bool backward,
                                   uint32_t when) {
  const float age = (float)(colourist->frame->step - when) * colourist->per_step;
  return fr_colour_blend(floor, colourist->frame->palette.closed[backward],
                         fr_closed_strength(age));
}

static inline FrColour tint_by_visit(const Colourist *colourist, FrColour floor,
                                     FrBlockVisit visit) {
  const FrMazeFrame *frame = colourist->frame;
  if (fr_visit_step(visit.closed) <= frame->step)
    return tint_closed(colourist, floor, fr_visit_is_backward(visit.closed),
                       fr_visit_step(visit.closed));
  if (fr_visit_step(visit.opened) <= frame->step)
    return frame->palette.open[fr_visit_is_backward(visit.opened)];
  return floor;
}

static inline FrColour tint_by_trace(const Colourist *colourist, FrColour floor, uint32_t cell) {
  const FrMazeFrame *frame = colourist->frame;
  const FrNodeId id = fr_trace_find_node(frame->trace, cell, frame->step);
  if (id == FR_NO_NODE)
    return floor;
  const FrTraceNode *node = fr_trace_get_node(frame->trace, id);
  if (frame->beliefs)
    return tint_closed(colourist, floor, node->backward, id - 1);
  switch (fr_trace_node_fate(node, frame->step)) {
  case FR_FATE_OPEN:
    return frame->palette.open[node->backward];
  case FR_FATE_EXPANDED:
    return tint_closed(colourist, floor, node->backward, fr_trace_node_exit_step(node));
  default:
    return frame->palette.dropped;
  }
}

static inline FrColour add_fog(const FrMazeFrame *frame, FrColour colour) {
  return frame->sees_through_fog ? fr_colour_blend(colour, frame->palette.fog, THIN_FOG)
                                 : frame->palette.fog;
}

/* An agent knows a thin wall once it has stood on either side of it. */
static uint32_t find_known_thin_walls(const FrMazeFrame *frame, FrPoint at, FrCell cell) {
  if (!(cell & THIN_WALLS) || !frame->beliefs || frame->sees_through_fog)
    return cell & THIN_WALLS;
  const uint32_t index = fr_maze_index(frame->maze, at);
  if (fr_trace_find_node(frame->trace, index, frame->step))
    return cell & THIN_WALLS;
  uint32_t known = 0;
  if (cell & FR_CELL_THIN_RIGHT && fr_trace_find_node(frame->trace, index + 1, frame->step))
    known |= FR_CELL_THIN_RIGHT;
  if (cell & FR_CELL_THIN_BELOW &&
      fr_trace_find_node(frame->trace, index + (uint32_t)frame->maze->width, frame->step))
    known |= FR_CELL_THIN_BELOW;
  return known;
}

static void colour_cells(const Colourist *colourist, int32_t y, FrColour *out) {
  const FrMazeFrame *frame = colourist->frame;
  const FrVisitRow row = fr_visits_get_row(colourist->visits, 0, y);
  for (FrPoint at = {frame->cells.x, y}; at.x < frame->cells.x + frame->cells.width; at.x++) {
    const uint32_t index = fr_maze_index(frame->maze, at);
    const FrCell cell = frame->maze->cells[index];
    const uint8_t cost = cell & FR_CELL_COST_MASK;
    const FrColour floor = frame->palette.floor[cost];
    FrColour colour = floor;
    if (frame->reachable && fr_region_contains(frame->reachable, at))
      colour = frame->palette.reachable;
    else if (fr_frame_is_fogged(frame, at))
      colour = add_fog(frame, floor);
    else if (cost != FR_CELL_WALL && frame->trace)
      colour = row.visits ? tint_by_visit(colourist, floor, row.visits[at.x >> row.shift])
                          : tint_by_trace(colourist, floor, index);
    if (cost > FR_CELL_ROAD && colour != frame->palette.fog)
      colour = fr_colour_blend(colour, floor, TERRAIN_THROUGH_SEARCH);
    *out++ = colour | find_known_thin_walls(frame, at, cell) << FR_THIN_WALLS_SHIFT;
  }
}

/* A block's first cell is a wall in most mazes, so its diagonal neighbour is asked too. */
static bool reaches_block(const FrMazeFrame *frame, FrPoint block, int level) {
  const FrPoint first = {block.x << level, block.y << level};
  const FrPoint next = fr_point_step(first, FR_DIRECTION_DOWN_RIGHT);
  return fr_region_contains(frame->reachable, first) ||
         (fr_maze_contains(frame->maze, next) && fr_region_contains(frame->reachable, next));
}

static void colour_blocks(const Colourist *colourist, const FrCellColours *grid,
                          const uint8_t *shades, int32_t y, FrColour *out) {
  const FrMazeFrame *frame = colourist->frame;
  const FrColour road = frame->palette.floor[FR_CELL_ROAD];
  const FrVisitRow row = fr_visits_get_row(colourist->visits, grid->level, y);
  for (int32_t x = grid->blocks.x; x < grid->blocks.x + grid->blocks.width; x++) {
    FrColour colour =
        row.visits ? tint_by_visit(colourist, road, row.visits[x >> row.shift]) : road;
    if (frame->reachable && reaches_block(frame, (FrPoint){x, y}, grid->level))
      colour = frame->palette.reachable;
    const bool touched = colour != road;
    const uint32_t shade = shades[x] + (shades[x] >> 7U);
    colour = fr_colour_blend(colour, frame->palette.wall,
                             touched ? shade * WALLS_THROUGH_SEARCH / FR_BLEND_ALL : shade);
    *out++ = frame->beliefs && !touched ? add_fog(frame, colour) : colour;
  }
}

FrCellColours fr_cell_colours_new(const FrMazeFrame *frame, const FrOverview *overview,
                                  const FrVisits *visits) {
  const Colourist colourist = {frame, visits, 1.0F / (float)MAX(frame->step, 1)};
  FrCellColours grid = {frame->level};
  grid.blocks = fr_level_blocks(frame->cells, grid.level);
  grid.colours = g_new(FrColour, (size_t)grid.blocks.width * (size_t)grid.blocks.height);
  FrColour *out = grid.colours;
  for (int32_t y = grid.blocks.y; y < grid.blocks.y + grid.blocks.height; y++) {
    if (grid.level == 0)
      colour_cells(&colourist, y, out);
    else
      colour_blocks(&colourist, &grid, fr_overview_row(overview, grid.level, y), y, out);
    out += grid.blocks.width;
  }
  return grid;
}
