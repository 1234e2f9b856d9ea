#include "render/maze/agent-marks.h"

#include <math.h>

#define TRAIL_STEPS 300
#define MOST_PLANNED_CELLS 1500
#define SMALLEST_SCALE_FOR_TRAIL 4
#define SMALLEST_SCALE_FOR_CHALK 10
#define SMALLEST_SCALE_FOR_VALUES 14

FrSpot fr_agent_locate(const FrMazeFrame *frame, double position) {
  const uint32_t last = fr_trace_count_exact_steps(frame->trace);
  const uint32_t step = (uint32_t)fmin(ceil(position), last);
  const FrAgentStep taken = fr_beliefs_get_step(frame->beliefs, step);
  const FrSpot to = fr_frame_centre(frame, taken.to);
  if (step == 0 || taken.action != FR_ACTION_MOVE)
    return to;
  const FrSpot from = fr_frame_centre(frame, taken.from);
  const double left = fmax(step - position, 0);
  return (FrSpot){to.x + (from.x - to.x) * left, to.y + (from.y - to.y) * left};
}

/* Steps back run beside the steps forward that they undo, and are dashed. */
static void paint_trail(const FrMazeFrame *frame, bool backward) {
  cairo_t *cr = frame->cr;
  const double scale = frame->camera->scale;
  const double aside = backward ? scale / 5 : 0;
  const uint32_t oldest = frame->step > TRAIL_STEPS ? frame->step - TRAIL_STEPS : 0;
  for (uint32_t step = frame->step; step > oldest; step--) {
    const FrAgentStep taken = fr_beliefs_get_step(frame->beliefs, step);
    if (taken.action == FR_ACTION_RESTART)
      break;
    if (taken.action != FR_ACTION_MOVE || taken.backward != backward)
      continue;
    const FrSpot from = fr_frame_centre(frame, taken.from);
    const FrSpot to = fr_frame_centre(frame, taken.to);
    cairo_move_to(cr, from.x + aside, from.y + aside);
    cairo_line_to(cr, to.x + aside, to.y + aside);
  }
  const double dash = scale / 4;
  cairo_save(cr);
  fr_draw_set_colour(cr, backward ? frame->palette.backward : frame->palette.forward);
  cairo_set_line_width(cr, CLAMP(scale / (backward ? 10 : 7), 1, 6));
  cairo_set_line_cap(cr, backward ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_SQUARE);
  cairo_set_dash(cr, &dash, backward, 0);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void paint_plan(const FrMazeFrame *frame) {
  cairo_t *cr = frame->cr;
  g_autoptr(GArray) plan = fr_beliefs_dup_plan(frame->beliefs, frame->step, MOST_PLANNED_CELLS);
  for (guint i = 0; i < plan->len; i++) {
    const FrSpot at = fr_frame_centre(frame, g_array_index(plan, FrPoint, i));
    cairo_line_to(cr, at.x, at.y);
  }
  const double width = CLAMP(frame->camera->scale / 8, 2, 5);
  const double dash = 2 * width;
  cairo_save(cr);
  fr_draw_set_colour(cr, frame->palette.plan);
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash(cr, &dash, 1, 0);
  cairo_stroke(cr);
  cairo_restore(cr);
}

/* Short strokes across each passage's mouth. */
static void add_chalk(const FrMazeFrame *frame, FrPoint at, const FrCellBelief *belief) {
  const double scale = frame->camera->scale;
  const FrSpot centre = fr_frame_centre(frame, at);
  for (FrDirection side = 0; side < (FrDirection)FR_N_STRAIGHT_DIRECTIONS; side++) {
    const FrPoint out = fr_point_step((FrPoint){0, 0}, side);
    for (int mark = 0; mark < belief->chalk[side]; mark++) {
      const double reach = scale * (0.42 - 0.13 * mark);
      const FrSpot across = {out.y * scale / 5, out.x * scale / 5};
      cairo_move_to(frame->cr, centre.x + out.x * reach - across.x,
                    centre.y + out.y * reach - across.y);
      cairo_rel_line_to(frame->cr, 2 * across.x, 2 * across.y);
    }
  }
}

static void paint_chalk(const FrMazeFrame *frame) {
  const FrRect cells = frame->cells;
  for (FrPoint at = {.y = cells.y}; at.y < cells.y + cells.height; at.y++) {
    for (at.x = cells.x; at.x < cells.x + cells.width; at.x++) {
      if (fr_frame_is_fogged(frame, at))
        continue;
      const FrCellBelief belief = fr_beliefs_get_cell(frame->beliefs, at, frame->step);
      add_chalk(frame, at, &belief);
    }
  }
  fr_draw_set_colour(frame->cr, frame->theme->text);
  cairo_set_line_width(frame->cr, fmax(frame->camera->scale / 20, 1));
  cairo_set_line_cap(frame->cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke(frame->cr);
}

/* Values that it has learned stand out from its first guesses. */
static void paint_values(const FrMazeFrame *frame) {
  g_auto(FrDigits) digits = {0};
  fr_digits_init(&digits, frame->cr, CLAMP(frame->camera->scale * 0.42, 7.5, 20), false);
  const FrRect cells = frame->cells;
  for (FrPoint at = {.y = cells.y}; at.y < cells.y + cells.height; at.y++) {
    for (at.x = cells.x; at.x < cells.x + cells.width; at.x++) {
      const FrCellBelief belief = fr_beliefs_get_cell(frame->beliefs, at, frame->step);
      const bool is_wall = belief.seen && belief.cost == FR_CELL_WALL;
      if (is_wall || belief.value == FR_NO_DISTANCE || !(belief.seen || belief.learned) ||
          fr_digits_measure(&digits, belief.value) > frame->camera->scale)
        continue;
      const FrSpot centre = fr_frame_centre(frame, at);
      fr_draw_set_translucent(frame->cr, frame->theme->text, belief.learned ? 1 : 0.5);
      fr_digits_draw(&digits, frame->cr, belief.value, centre.x, centre.y);
    }
  }
}

void fr_agent_paint_marks(const FrMazeFrame *frame, FrAgentKind kind) {
  const double scale = frame->camera->scale;
  const bool keeps_values =
      kind == FR_AGENT_LRTA || kind == FR_AGENT_DSTAR_LITE || kind == FR_AGENT_FLOOD_FILL;
  const bool shows_values = keeps_values && scale >= SMALLEST_SCALE_FOR_VALUES;
  /* The trail would strike the numbers out. */
  if (scale >= SMALLEST_SCALE_FOR_TRAIL && !shows_values) {
    paint_trail(frame, false);
    paint_trail(frame, true);
  }
  paint_plan(frame);
  if (shows_values)
    paint_values(frame);
  if (kind == FR_AGENT_TREMAUX && scale >= SMALLEST_SCALE_FOR_CHALK)
    paint_chalk(frame);
}
