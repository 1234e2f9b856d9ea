#include "render/maze/search-marks.h"

#include <math.h>

#define MOST_JUMPS 600
#define SMALLEST_SCALE_FOR_COSTS 18
#define SMALLEST_SCALE_FOR_F 36
#define F_INSET 0.08 /* in cells */

void fr_search_paint_jumps(const FrMazeFrame *frame) {
  cairo_t *cr = frame->cr;
  const double scale = frame->camera->scale;
  const double dot = CLAMP(scale / 3, 3, 10);
  const FrNodeId last = fr_trace_get_step(frame->trace, frame->step).last_node;
  cairo_set_line_width(cr, CLAMP(scale / 14, 1, 2.5));
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  for (FrNodeId id = last > MOST_JUMPS ? last - MOST_JUMPS : 1; id <= last; id++) {
    const FrTraceNode *node = fr_trace_get_node(frame->trace, id);
    const FrFate fate = fr_trace_node_fate(node, frame->step);
    if (node->parent == FR_NO_NODE || fate == FR_FATE_IMPROVED)
      continue;
    const FrSpot from = fr_frame_centre(frame, fr_frame_node_cell(frame, node->parent));
    const FrSpot to = fr_frame_centre(frame, fr_frame_node_cell(frame, id));
    fr_draw_set_colour(cr, frame->theme->accent);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    cairo_stroke(cr);
    if (fate == FR_FATE_OPEN && scale < dot)
      fr_draw_set_colour(cr, frame->palette.open[0]);
    cairo_rectangle(cr, round(to.x - dot / 2), round(to.y - dot / 2), round(dot), round(dot));
    cairo_fill(cr);
  }
}

static void paint_f(const FrMazeFrame *frame, const FrDigits *digits, FrPoint at) {
  const FrNodeId id = fr_trace_find_node(frame->trace, fr_maze_index(frame->maze, at), frame->step);
  if (id == FR_NO_NODE)
    return;
  const FrTraceNode *node = fr_trace_get_node(frame->trace, id);
  const bool on_yellow = fr_trace_node_fate(node, frame->step) == FR_FATE_OPEN;
  const float exact_f = fr_trace_get_f(frame->trace, id);
  const uint32_t f = (uint32_t)exact_f;
  const double width = fr_digits_measure(digits, f);
  /* One that was rounded, or ran into the next cell, would mislead. */
  if ((float)f != exact_f || width > frame->camera->scale * (1 - F_INSET))
    return;
  const FrSpot spot = fr_camera_to_view(frame->camera, at.x + F_INSET, at.y + 0.18);
  fr_draw_set_translucent(frame->cr, on_yellow ? 0x000000 : frame->theme->text, 0.85);
  fr_digits_draw(digits, frame->cr, f, spot.x + width / 2, spot.y);
}

void fr_search_paint_numbers(const FrMazeFrame *frame) {
  const double scale = frame->camera->scale;
  if (scale < SMALLEST_SCALE_FOR_COSTS)
    return;
  /* With diagonals f is seldom whole. */
  const bool shows_f =
      scale >= SMALLEST_SCALE_FOR_F && frame->trace && !frame->beliefs && !frame->maze->diagonals;
  g_auto(FrDigits) digits = {0};
  fr_digits_init(&digits, frame->cr, CLAMP(scale / 4, 9, 16), false);
  const FrRect cells = frame->cells;
  for (FrPoint at = {.y = cells.y}; at.y < cells.y + cells.height; at.y++) {
    for (at.x = cells.x; at.x < cells.x + cells.width; at.x++) {
      const uint8_t cost = fr_maze_cost(frame->maze, at);
      if (cost > FR_CELL_ROAD && (frame->sees_through_fog || !fr_frame_is_fogged(frame, at))) {
        const FrSpot corner = fr_camera_to_view(frame->camera, at.x + 0.76, at.y + 0.72);
        fr_draw_set_translucent(frame->cr, frame->theme->text, 0.8);
        fr_digits_draw(&digits, frame->cr, cost, corner.x, corner.y);
      }
      if (shows_f)
        paint_f(frame, &digits, at);
    }
  }
}
