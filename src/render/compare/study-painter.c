#include "render/compare/study-painter.h"

#include "render/compare/series.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEFT_MARGIN 84
#define RIGHT_MARGIN 24
#define TOP_MARGIN 30
#define BOTTOM_MARGIN 40
#define TEXT_SIZE 12
#define MAX_GRID_LINES 7

typedef struct {
  const FrStudy *study;
  FrFigure figure;
  double width, height;
  double base;            /* of the logarithm; 0 for a linear axis */
  double low, high, step; /* after the logarithm */
} Plot;

static double level_of(const Plot *plot, size_t row, size_t solver) {
  const double value = fr_study_cell(plot->study, row, solver)->means.values[plot->figure];
  if (plot->base <= 0)
    return value;
  return value > 0 ? log(value) / log(plot->base) : (double)NAN;
}

static double choose_base(FrFigure figure) {
  if (figure == FR_FIGURE_LENGTH || figure == FR_FIGURE_COST || figure == FR_FIGURE_BRANCHING)
    return 0;
  return figure == FR_FIGURE_MEMORY ? 2 : 10;
}

static void fit_axis(Plot *plot) {
  double low = (double)NAN;
  double high = (double)NAN;
  for (size_t row = 0; row < plot->study->n_rows; row++) {
    for (size_t solver = 0; solver < plot->study->plan.n_solvers; solver++) {
      low = fmin(low, level_of(plot, row, solver));
      high = fmax(high, level_of(plot, row, solver));
    }
  }
  if (isnan(low))
    low = high = 0;

  /* The steps run 1, 2, 5, 10 and so on. */
  plot->step = plot->figure == FR_FIGURE_BRANCHING ? 0.1 : 1;
  for (int i = 0; (high - low) / plot->step > MAX_GRID_LINES - 1; i++)
    plot->step *= i % 3 == 1 ? 2.5 : 2;
  plot->low = floor(low / plot->step) * plot->step;
  plot->high = fmax(ceil(high / plot->step) * plot->step, plot->low + plot->step);
}

static double x_of(const Plot *plot, size_t row) {
  return LEFT_MARGIN + (plot->width - LEFT_MARGIN - RIGHT_MARGIN) * ((double)row + 0.5) /
                           (double)plot->study->n_rows;
}

static double y_of(const Plot *plot, double level) {
  return TOP_MARGIN + (plot->height - TOP_MARGIN - BOTTOM_MARGIN) * (plot->high - level) /
                          (plot->high - plot->low);
}

static void paint_axes(cairo_t *cr, const Plot *plot, const FrTheme *theme) {
  for (long line = 0; line <= lround((plot->high - plot->low) / plot->step); line++) {
    const double level = plot->low + (double)line * plot->step;
    const double y = round(y_of(plot, level));
    g_autofree char *label =
        fr_figure_format(plot->figure, plot->base > 0 ? pow(plot->base, level) : level);
    fr_draw_set_colour(cr, fr_colour_mix(theme->background, theme->text, line ? 0.12 : 0.4));
    cairo_rectangle(cr, LEFT_MARGIN, y, plot->width - LEFT_MARGIN - RIGHT_MARGIN, 1);
    cairo_fill(cr);
    fr_draw_set_colour(cr, theme->dim_text);
    fr_draw_text(cr, label, LEFT_MARGIN - 8, y, TEXT_SIZE, false, 1);
  }
  for (size_t row = 0; row < plot->study->n_rows; row++) {
    g_autofree char *label = fr_format_count(fr_study_depth(plot->study, row));
    fr_draw_text(cr, label, x_of(plot, row), plot->height - BOTTOM_MARGIN + 13, TEXT_SIZE, false,
                 0.5);
  }
  g_autofree char *title = g_strdup_printf(
      plot->base > 0 ? _("%s: the mean, on a logarithmic scale") : _("%s: the mean"),
      fr_figure_title(plot->figure));
  fr_draw_text(cr, title, LEFT_MARGIN, 12, TEXT_SIZE, false, 0);
  fr_draw_text(cr, _("Moves in the shortest solution"),
               (LEFT_MARGIN + plot->width - RIGHT_MARGIN) / 2, plot->height - 10, TEXT_SIZE, false,
               0.5);
}

static void paint_series(cairo_t *cr, const Plot *plot, size_t solver, const FrTheme *theme) {
  for (size_t row = 0; row < plot->study->n_rows; row++) {
    const double level = level_of(plot, row, solver);
    if (isnan(level))
      cairo_new_sub_path(cr);
    else
      cairo_line_to(cr, x_of(plot, row), y_of(plot, level));
  }
  fr_draw_set_colour(cr, fr_series_colour(solver, theme));
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
  for (size_t row = 0; row < plot->study->n_rows; row++) {
    const double level = level_of(plot, row, solver);
    if (!isnan(level))
      fr_series_paint_marker(cr, solver, (FrSpot){x_of(plot, row), y_of(plot, level)}, theme);
  }
}

void fr_study_paint(cairo_t *cr, const FrStudy *study, FrFigure figure, double width, double height,
                    const FrTheme *theme) {
  Plot plot = {study, figure, width, height, choose_base(figure)};
  fit_axis(&plot);
  paint_axes(cr, &plot, theme);
  for (size_t solver = 0; solver < study->plan.n_solvers; solver++)
    paint_series(cr, &plot, solver, theme);
}
