#include "render/maze/route.h"

#include "render/maze/stencil.h"

#include <math.h>

/* Past this many corners in view, Cairo's stroke would take more than a frame. */
#define MOST_CORNERS_STROKED 2000

typedef struct {
  FrSpot at;
  bool joined; /* to the corner before */
} Corner;

void fr_route_clear(FrRoute *route) {
  g_clear_pointer(&route->cells, g_array_unref);
  g_clear_pointer(&route->nodes, g_array_unref);
  g_clear_pointer(&route->path, fr_path_unref);
}

static FrPoint *cell_at(const FrRoute *route, guint index) {
  return &g_array_index(route->cells, FrPoint, index);
}

void fr_route_follow_path(FrRoute *route, FrPoint start, FrPath *path) {
  if (route->path == path && fr_point_equal(*cell_at(route, 0), start))
    return;
  fr_route_clear(route);
  route->path = fr_path_ref(path);
  route->cells = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(FrPoint)), path->length + 1);
  *cell_at(route, 0) = start;
  for (uint32_t i = 0; i < path->length; i++)
    *cell_at(route, i + 1) = fr_point_step(*cell_at(route, i), path->moves[i]);
}

void fr_route_follow_branch(FrRoute *route, const FrMazeFrame *frame, FrNodeId node) {
  if (!route->nodes) {
    route->cells = g_array_new(FALSE, FALSE, sizeof(FrPoint));
    route->nodes = g_array_new(FALSE, FALSE, sizeof(FrNodeId));
  }

  /* A parent is older than its child, so both branches can be climbed together until they meet. */
  g_autoptr(GArray) climbed = g_array_new(FALSE, FALSE, sizeof(FrNodeId));
  guint kept = route->nodes->len;
  for (;; node = fr_trace_get_node(frame->trace, node)->parent) {
    while (kept > 0 && g_array_index(route->nodes, FrNodeId, kept - 1) > node)
      kept--;
    if (node == FR_NO_NODE || (kept > 0 && g_array_index(route->nodes, FrNodeId, kept - 1) == node))
      break;
    g_array_append_val(climbed, node);
  }

  g_array_set_size(route->nodes, kept + climbed->len);
  g_array_set_size(route->cells, kept + climbed->len);
  for (guint i = climbed->len; i-- > 0; kept++) {
    const FrNodeId next = g_array_index(climbed, FrNodeId, i);
    g_array_index(route->nodes, FrNodeId, kept) = next;
    *cell_at(route, kept) = fr_frame_node_cell(frame, next);
  }
}

FrSpot fr_route_locate(const FrRoute *route, const FrMazeFrame *frame, double position) {
  const guint last = route->cells->len - 1;
  const guint index = (guint)fmin(position, last);
  const FrSpot from = fr_frame_centre(frame, *cell_at(route, index));
  const FrSpot to = fr_frame_centre(frame, *cell_at(route, MIN(index + 1, last)));
  const double part = fmin(position - index, 1);
  return (FrSpot){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

static bool may_be_seen(FrRect view, FrPoint a, FrPoint b) {
  return MAX(a.x, b.x) >= view.x && MIN(a.x, b.x) < view.x + view.width &&
         MAX(a.y, b.y) >= view.y && MIN(a.y, b.y) < view.y + view.height;
}

static bool goes_straight_on(FrPoint a, FrPoint b, FrPoint c) {
  return b.x - a.x == c.x - b.x && b.y - a.y == c.y - b.y;
}

static void add_corner(GArray *corners, FrSpot at, bool joined) {
  const Corner corner = {at, joined};
  g_array_append_val(corners, corner);
}

/* Leaves out what is straight, out of view, or too fine to be seen. */
static GArray *find_corners(const FrRoute *route, const FrMazeFrame *frame, double position) {
  GArray *corners = g_array_new(FALSE, FALSE, sizeof(Corner));
  const FrPoint *cells = cell_at(route, 0);
  const guint last = (guint)fmin(position, route->cells->len - 1);
  const int32_t finest = (int32_t)(1.5 / frame->camera->scale / (frame->fine ? frame->density : 1));
  FrPoint from = cells[0];
  bool joined = false;
  for (guint i = 1; i <= last; i++) {
    const FrPoint to = cells[i];
    if (i < last && (MAX(ABS(to.x - from.x), ABS(to.y - from.y)) < finest ||
                     goes_straight_on(cells[i - 1], to, cells[i + 1])))
      continue;
    const bool seen = may_be_seen(frame->cells, from, to);
    if (seen && !joined)
      add_corner(corners, fr_frame_centre(frame, from), false);
    if (seen)
      add_corner(corners, fr_frame_centre(frame, to), true);
    joined = seen;
    from = to;
  }
  add_corner(corners, fr_frame_centre(frame, from), joined);
  add_corner(corners, fr_route_locate(route, frame, position), true);
  return corners;
}

static void stroke(const GArray *corners, cairo_t *cr, double width) {
  for (guint i = 0; i < corners->len; i++) {
    const Corner corner = g_array_index(corners, Corner, i);
    (corner.joined ? cairo_line_to : cairo_move_to)(cr, corner.at.x, corner.at.y);
  }
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

static void stencil_through(const GArray *corners, const FrMazeFrame *frame, double width) {
  g_auto(FrStencil) stencil = fr_stencil_new(frame, fmin(width, fmax(frame->camera->scale, 1)));
  for (guint i = 1; i < corners->len; i++) {
    const Corner to = g_array_index(corners, Corner, i);
    if (to.joined)
      fr_stencil_dab_line(&stencil, g_array_index(corners, Corner, i - 1).at, to.at);
  }
  fr_stencil_paint(&stencil, frame->cr);
}

void fr_route_paint(const FrRoute *route, const FrMazeFrame *frame, double position, double width) {
  g_autoptr(GArray) corners = find_corners(route, frame, position);
  if (corners->len <= MOST_CORNERS_STROKED || frame->fine)
    stroke(corners, frame->cr,
           corners->len <= MOST_CORNERS_STROKED ? width
                                                : fmin(width, fmax(frame->camera->scale / 2, 0.7)));
  else
    stencil_through(corners, frame, width);
}
