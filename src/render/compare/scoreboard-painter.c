#include "render/compare/scoreboard-painter.h"

#include "render/compare/series.h"

#include <math.h>

#define HEADING_HEIGHT 42
#define ROW_HEIGHT 22
#define TITLE_WIDTH 76
#define WIDEST_COLUMN 200
#define GAP 8
#define PADDING 6
#define TEXT_SIZE 13
#define ASIDE_SIZE 11.5
#define ASIDE_WIDTH 52
#define NARROWEST_WITH_ASIDE 125

int fr_scoreboard_measure_height(const FrScoreboard *board) {
  return HEADING_HEIGHT + (int)board->rows->len * ROW_HEIGHT;
}

/* In a box at the origin. */
static void paint_score(cairo_t *cr, const FrScore *score, FrColour colour, double width,
                        const FrTheme *theme) {
  fr_draw_set_colour(cr, fr_colour_mix(theme->background, theme->text, 0.04));
  cairo_rectangle(cr, 0, 1, width, ROW_HEIGHT - 2);
  cairo_fill(cr);
  if (score->bar > 0) {
    fr_draw_set_colour(cr, fr_colour_mix(theme->background, colour, theme->dark ? 0.42 : 0.3));
    cairo_rectangle(cr, 0, 1, ceil(score->bar * width), ROW_HEIGHT - 2);
    cairo_fill(cr);
  }
  double right = width - PADDING;
  if (score->aside && width >= NARROWEST_WITH_ASIDE) {
    fr_draw_set_colour(cr, theme->dim_text);
    const double taken =
        fr_draw_text(cr, score->aside, right, ROW_HEIGHT / 2.0, ASIDE_SIZE, false, 1);
    right -= fmax(taken + PADDING, ASIDE_WIDTH);
  }
  fr_draw_set_colour(cr, theme->text);
  fr_draw_text(cr, score->text, right, ROW_HEIGHT / 2.0, TEXT_SIZE, false, 1);
}

void fr_scoreboard_paint(cairo_t *cr, const FrScoreboard *board, double width,
                         const FrTheme *theme) {
  const double n_columns = (double)board->n_solvers;
  const double pitch = floor(fmin((width - TITLE_WIDTH) / n_columns, WIDEST_COLUMN));
  const double left = round((width + TITLE_WIDTH - n_columns * pitch) / 2);
  fr_draw_set_colour(cr, theme->dim_text);
  fr_draw_text(cr, board->corner, left, HEADING_HEIGHT / 2.0, TEXT_SIZE, true, 1);
  for (size_t i = 0; i < board->n_solvers; i++)
    fr_series_paint_title(
        cr, i, board->solvers[i],
        (FrSpot){left + ((double)i + 0.5) * pitch + GAP / 2.0, HEADING_HEIGHT / 2.0}, pitch - GAP,
        2, theme);

  for (guint index = 0; index < board->rows->len; index++) {
    const FrScoreRow *row = &g_array_index(board->rows, FrScoreRow, index);
    const double top = HEADING_HEIGHT + index * ROW_HEIGHT;
    fr_draw_set_colour(cr, theme->dim_text);
    fr_draw_text(cr, row->title, left, top + ROW_HEIGHT / 2.0, TEXT_SIZE, false, 1);
    for (size_t i = 0; i < board->n_solvers; i++) {
      cairo_save(cr);
      cairo_translate(cr, left + (double)i * pitch + GAP, top);
      paint_score(cr, &row->scores[i], fr_series_colour(i, theme), pitch - GAP, theme);
      cairo_restore(cr);
    }
  }
}
