#include "render/tree/thumbnail.h"

#include <math.h>

#define DIGIT_SIZE 0.7 /* of a cell */

void fr_thumbnail_pen_init(FrThumbnailPen *pen, cairo_t *cr, double cell) {
  pen->cell = cell;
  fr_digits_init(&pen->digits, cr, cell * DIGIT_SIZE, false);
}

void fr_thumbnail_pen_clear(FrThumbnailPen *pen) {
  fr_digits_clear(&pen->digits);
}

void fr_thumbnail_paint(const FrThumbnailPen *pen, cairo_t *cr, const FrBoard *board, double x,
                        double y, const FrTheme *theme) {
  const double cell = pen->cell;
  const double left = round(x - (board->width * cell + 1) / 2);
  const double top = round(y - (board->height * cell + 1) / 2);
  fr_draw_set_colour(cr, fr_colour_mix(theme->background, theme->text, 0.25));
  cairo_rectangle(cr, left, top, board->width * cell + 1, board->height * cell + 1);
  cairo_fill(cr);

  fr_draw_set_colour(cr, theme->background);
  for (int32_t i = 0; i < board->n_cells; i++) {
    const FrPoint at = fr_board_point(board, i);
    if (i != board->blank)
      cairo_rectangle(cr, left + at.x * cell + 1, top + at.y * cell + 1, cell - 1, cell - 1);
  }
  cairo_fill(cr);

  fr_draw_set_colour(cr, theme->text);
  for (int32_t i = 0; i < board->n_cells; i++) {
    const FrPoint at = fr_board_point(board, i);
    if (i != board->blank)
      fr_digits_draw(&pen->digits, cr, board->tiles[i], left + (at.x + 0.5) * cell + 0.5,
                     top + (at.y + 0.5) * cell + 0.5);
  }
}
