#include "render/maze/maze-painter.h"

#include "maze/edit/timed-edits.h"
#include "render/maze/agent-marks.h"
#include "render/maze/cell-painter.h"
#include "render/maze/pieces.h"
#include "render/maze/route.h"
#include "render/maze/search-marks.h"
#include "render/maze/underlay.h"

#include <math.h>

#define FIT_MARGIN 8
#define HURRIED_MICROSECONDS 5000
#define PAPER_DENSITY 6
#define MOST_CELLS_AS_SHAPES 300000

struct FrMazePainter {
  FrOverview *overview;
  const FrTrace *trace; /* that the next four were made from */
  FrVisits *visits;
  FrRoute branch;
  FrMaze *edited; /* an agent's maze, after the first `n_edits` of its script */
  size_t n_edits;
  FrRoute solution;
  FrUnderlay underlay;
};

FrMazePainter *fr_maze_painter_new(void) {
  FrMazePainter *painter = g_new0(FrMazePainter, 1);
  painter->overview = fr_overview_new();
  return painter;
}

void fr_maze_painter_forget_run(FrMazePainter *painter) {
  painter->trace = NULL;
  g_clear_pointer(&painter->visits, fr_visits_free);
  g_clear_pointer(&painter->edited, fr_maze_free);
  painter->n_edits = 0;
  fr_route_clear(&painter->branch);
}

void fr_maze_painter_free(FrMazePainter *painter) {
  fr_maze_painter_forget_run(painter);
  fr_route_clear(&painter->solution);
  fr_underlay_clear(&painter->underlay);
  fr_overview_free(painter->overview);
  g_free(painter);
}

void fr_maze_painter_note_edit(FrMazePainter *painter, const FrMaze *maze, FrRect dirty) {
  fr_overview_note_edit(painter->overview, maze, dirty);
}

FrCamera fr_maze_fit_camera(const FrMaze *maze, double width, double height) {
  return fr_camera_fit(width, height, maze->width, maze->height, FIT_MARGIN);
}

static const FrMaze *find_maze_at_step(FrMazePainter *painter, const FrMaze *maze,
                                       FrAgentScript script, uint32_t step) {
  size_t n_edits = 0;
  while (n_edits < script.n_edits && script.edits[n_edits].step <= step)
    n_edits++;
  if (n_edits > 0 && n_edits != painter->n_edits) {
    g_clear_pointer(&painter->edited, fr_maze_free);
    painter->edited = fr_maze_at_step(maze, script, step);
    painter->n_edits = n_edits;
  }
  return n_edits > 0 ? painter->edited : maze;
}

static void enter_run(FrMazePainter *painter, FrMazeFrame *frame, const FrMoment *moment) {
  const FrJob *job = moment->job;
  if (painter->trace != job->trace)
    fr_maze_painter_forget_run(painter);
  painter->trace = job->trace;
  frame->step = fr_moment_exact_step(moment);
  /* Until the worker has recorded its roots, there is nothing to read. */
  if (fr_trace_get_step(job->trace, 0).last_node != FR_NO_NODE || moment->step > 0) {
    frame->trace = job->trace;
    frame->beliefs = job->beliefs;
  }
  frame->maze = find_maze_at_step(painter, frame->maze, job->script,
                                  moment->track == FR_TRACK_SEARCH ? moment->step : UINT32_MAX);
}

static void paint_frame(const FrMazeFrame *frame) {
  const FrCamera *camera = frame->camera;
  const double edge = fmax(fr_thin_wall_thickness(camera->scale), 2);
  const FrSpot from = fr_camera_to_view(camera, frame->cells.x, frame->cells.y);
  const FrSpot size = {frame->cells.width * camera->scale, frame->cells.height * camera->scale};
  fr_draw_rounded_rectangle(frame->cr, from.x - edge, from.y - edge, size.x + 2 * edge,
                            size.y + 2 * edge, 2 * edge);
  if (!frame->on_paper)
    cairo_rectangle(frame->cr, from.x + size.x - 1, from.y + 1, 2 - size.x, size.y - 2);
  fr_draw_set_colour(frame->cr, frame->palette.wall);
  cairo_fill(frame->cr);
}

static void choose_detail(FrMazeFrame *frame, const FrMazeView *view) {
  FrSpot unit = {1, 1};
  cairo_user_to_device_distance(frame->cr, &unit.x, &unit.y);
  frame->density = frame->on_paper     ? PAPER_DENSITY
                   : view->density > 0 ? view->density
                                       : (int)MAX(lround(unit.x), 1);
  frame->fine = frame->density > MAX(view->density, 1);
  const double scale = frame->camera->scale * (frame->fine ? frame->density : 1);
  while (frame->level < FR_MAX_LEVEL && scale * (1 << frame->level) < 1)
    frame->level++;
}

static bool paint_cells(FrMazePainter *painter, const FrMazeFrame *frame, const FrMazeView *view) {
  const int64_t deadline =
      view->in_a_hurry ? g_get_monotonic_time() + HURRIED_MICROSECONDS : INT64_MAX;
  const int level = frame->level;
  bool whole = fr_overview_prepare(painter->overview, frame->maze, level,
                                   fr_level_blocks(frame->cells, level), deadline);
  if (fr_frame_wants_visits(frame) && !painter->visits)
    painter->visits = fr_visits_new(frame->trace, frame->maze->width, frame->maze->height);
  FrVisits *visits = fr_frame_wants_visits(frame) ? painter->visits : NULL;
  if (visits && !fr_visits_prepare(visits, level, frame->step, deadline))
    whole = false;

  const FrCellColours grid = fr_cell_colours_new(frame, painter->overview, visits);
  paint_frame(frame);
  if (frame->on_paper && level == 0 &&
      frame->cells.width * frame->cells.height <= MOST_CELLS_AS_SHAPES)
    fr_cells_paint_shapes(frame, &grid);
  else
    fr_cells_paint_pixels(frame, &grid);
  g_free(grid.colours);
  return whole;
}

static double route_width(const FrMazeFrame *frame) {
  return CLAMP(frame->camera->scale / 4, 2, 9);
}

/* These three draw the lines of a moment, and give the place of its walker. */
static FrSpot paint_solution(FrMazePainter *painter, const FrMazeFrame *frame,
                             const FrMoment *moment) {
  FrRoute *route = &painter->solution;
  fr_route_follow_path(route, frame->maze->start, moment->path);
  if (moment->position < moment->path->length) {
    fr_draw_set_translucent(frame->cr, frame->palette.forward, 0.45);
    fr_route_paint(route, frame, moment->path->length, route_width(frame));
  }
  fr_draw_set_colour(frame->cr, frame->palette.forward);
  fr_route_paint(route, frame, moment->position, route_width(frame));
  return fr_route_locate(route, frame, moment->position);
}

static FrSpot paint_branch(FrMazePainter *painter, const FrMazeFrame *frame, FrNodeId node) {
  FrRoute *route = &painter->branch;
  fr_route_follow_branch(route, frame, node);
  const bool backward = fr_trace_get_node(frame->trace, node)->backward;
  fr_draw_set_colour(frame->cr, backward ? frame->palette.backward : frame->palette.forward);
  fr_route_paint(route, frame, route->cells->len - 1, route_width(frame));
  return fr_frame_centre(frame, fr_frame_node_cell(frame, node));
}

static FrSpot paint_walk(const FrMazeFrame *frame, const FrMoment *moment, FrNodeId node) {
  fr_agent_paint_marks(frame, moment->job->solver.algorithm->agent);
  if (node != FR_NO_NODE && (moment->selected || moment->step > frame->step))
    return fr_frame_centre(frame, fr_frame_node_cell(frame, node));
  return fr_agent_locate(frame, moment->position);
}

/* False if the moment has no walker. */
static bool paint_lines(FrMazePainter *painter, const FrMazeFrame *frame, const FrMoment *moment,
                        FrSpot *walker) {
  if (frame->trace && moment->job->solver.algorithm->solve_maze == fr_maze_solve_jump_points)
    fr_search_paint_jumps(frame);
  if (moment->track == FR_TRACK_PATH && moment->path) {
    *walker = paint_solution(painter, frame, moment);
    return moment->position > 0 && moment->position < moment->path->length;
  }
  if (moment->track == FR_TRACK_PATH || !frame->trace)
    return false;
  const FrNodeId node = fr_moment_node(moment);
  if (frame->beliefs)
    *walker = paint_walk(frame, moment, node);
  else if (node != FR_NO_NODE)
    *walker = paint_branch(painter, frame, node);
  return frame->beliefs || node != FR_NO_NODE;
}

static bool is_paper(cairo_t *cr) {
  const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));
  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG ||
         type == CAIRO_SURFACE_TYPE_PS;
}

bool fr_maze_paint(FrMazePainter *painter, cairo_t *cr, const FrMazeView *view,
                   const FrCamera *camera, const FrTheme *theme) {
  const FrMaze *maze = view->maze;
  FrMazeFrame frame = {
      .cr = cr,
      .camera = camera,
      .theme = theme,
      .palette = fr_maze_palette_for(theme),
      .on_paper = view->on_paper || is_paper(cr),
      .maze = maze,
      .cells = fr_camera_visible_cells(camera, maze->width, maze->height),
      .sees_through_fog = view->sees_through_fog,
      .reachable = view->reachable,
  };
  if (frame.cells.width == 0 || frame.cells.height == 0)
    return true;
  choose_detail(&frame, view);
  if (view->moment.job && view->moment.job->trace)
    enter_run(painter, &frame, &view->moment);

  cairo_save(cr);
  bool whole = true;
  if (view->picture) {
    fr_underlay_paint(&painter->underlay, &frame, view->picture, view->layout);
  } else {
    fr_underlay_clear(&painter->underlay);
    whole = paint_cells(painter, &frame, view);
    fr_search_paint_numbers(&frame);
  }

  FrSpot walker = {0};
  const bool has_walker = paint_lines(painter, &frame, &view->moment, &walker);
  fr_pieces_paint_endpoints(&frame);
  if (has_walker)
    fr_pieces_paint_walker(&frame, walker);
  cairo_restore(cr);
  return whole;
}
