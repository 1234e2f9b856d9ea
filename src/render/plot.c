#include "render/plot.h"

#include <glib/gi18n.h>
#include <math.h>

#define POINT_SPACING 3
#define MARK_SPACING 6
#define MARK_HEIGHT 7

static FrTrace *trace_shown(const FrMoment *moment) {
  return moment->track == FR_TRACK_SEARCH && moment->job ? moment->job->trace : NULL;
}

const char *fr_plot_title(const FrMoment *moment) {
  static const char *const titles[] = {
      [FR_PLOT_OPEN_SIZE] = N_("Size of the open list"),
      [FR_PLOT_DEPTH] = N_("Depth"),
      [FR_PLOT_BOUND] = N_("Lower bound"),
      [FR_PLOT_BEST_LENGTH] = N_("Length of the best solution"),
      [FR_PLOT_CELLS_SEEN] = N_("Cells seen"),
  };
  if (trace_shown(moment))
    return _(titles[fr_trace_get_style(trace_shown(moment)).plot]);
  if (moment->track != FR_TRACK_PATH || !moment->replay)
    return NULL;
  return moment->problem->domain == FR_DOMAIN_PUZZLE ? _("Manhattan distance")
                                                     : _("Distance to the goal");
}

static double value_at(const FrMoment *moment, uint32_t step) {
  if (trace_shown(moment))
    return fr_trace_get_step(trace_shown(moment), MAX(step, 1)).plotted;
  return fr_replay_outline(moment->replay, step);
}

static void add_outline(cairo_t *cr, const FrMoment *moment, uint32_t length, double width,
                        double height) {
  const uint32_t n_spans = MIN(length, (uint32_t)(width / POINT_SPACING) + 1);
  g_autofree double *values = g_new(double, n_spans + 1);
  double highest = 1;
  for (uint32_t i = 0; i <= n_spans; i++) {
    values[i] = value_at(moment, (uint32_t)((uint64_t)i * length / n_spans));
    highest = fmax(highest, values[i]);
  }
  cairo_move_to(cr, 0, height);
  for (uint32_t i = 0; i <= n_spans; i++)
    cairo_line_to(cr, width * i / n_spans, height * (1 - values[i] / highest));
  cairo_line_to(cr, width, height);
  cairo_close_path(cr);
}

static void paint_outline(cairo_t *cr, const FrMoment *moment, uint32_t length, double width,
                          double height, const FrTheme *theme) {
  const double now = round(width * moment->position / length);
  const FrColour colours[] = {fr_colour_mix(theme->accent, theme->background, 0.42),
                              fr_colour_mix(theme->dim_text, theme->background, 0.72)};
  add_outline(cr, moment, length, width, height);
  cairo_path_t *outline = cairo_copy_path(cr);
  for (int future = 0; future < 2; future++) {
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_rectangle(cr, future ? now : 0, 0, future ? width - now : now, height);
    cairo_clip(cr);
    cairo_append_path(cr, outline);
    fr_draw_set_colour(cr, colours[future]);
    cairo_fill(cr);
    cairo_restore(cr);
  }
  cairo_path_destroy(outline);
}

static void paint_tick(cairo_t *cr, double x, double top, double height, FrColour colour) {
  cairo_rectangle(cr, round(x), top, 1, height - top);
  fr_draw_set_colour(cr, colour);
  cairo_fill(cr);
}

/* Marks too close to tell apart would only be a smear, so then none but solutions are drawn. */
static void paint_trace_marks(cairo_t *cr, const FrTrace *trace, uint32_t length, double width,
                              double height, const FrTheme *theme) {
  const uint32_t n_marks = fr_trace_count_marks(trace);
  const uint32_t room = (uint32_t)(width / MARK_SPACING);
  for (uint32_t i = n_marks - MIN(n_marks, room); i < n_marks; i++) {
    const FrTraceMark mark = fr_trace_get_mark(trace, i);
    const double x = width * MIN(mark.step, length) / length;
    if (mark.kind == FR_MARK_SOLUTION)
      paint_tick(cr, x, 0, height, theme->path);
    else if (n_marks <= room)
      paint_tick(cr, x, height - MARK_HEIGHT, height, theme->dim_text);
  }

  const uint32_t exact = fr_trace_count_exact_steps(trace);
  if (exact > 0 && exact < length)
    paint_tick(cr, width * exact / length, 0, height, theme->goal);
}

static void paint_stages(cairo_t *cr, const FrPath *path, double width, double height,
                         const FrTheme *theme) {
  const guint n_stages = path->stages ? path->stages->len : 0;
  for (guint i = 1; i < n_stages && n_stages <= width / MARK_SPACING; i++)
    paint_tick(cr, width * g_array_index(path->stages, FrStage, i).first_move / path->length, 0,
               height, theme->dim_text);
}

void fr_plot_paint(cairo_t *cr, const FrMoment *moment, uint32_t length, double width,
                   double height, const FrTheme *theme) {
  if (length == 0 || width < 1 || !fr_plot_title(moment))
    return;
  paint_outline(cr, moment, length, width, height, theme);
  if (trace_shown(moment))
    paint_trace_marks(cr, trace_shown(moment), length, width, height, theme);
  else
    paint_stages(cr, moment->path, width, height, theme);
}
