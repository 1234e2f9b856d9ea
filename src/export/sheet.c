/* A solution as numbered boards, each with an arrow on the tile to slide next. */
#include "export/kinds.h"
#include "export/plate.h"
#include "render/board-painter.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define TILE_SIDE 20
#define GAP 10
#define LABEL_HEIGHT 18
#define MAX_COLUMNS 6
#define MAX_PIXELS_A_SIDE 30000 /* Cairo's images end at 32,767 */

typedef struct {
  FrArtwork artwork;
  const FrExport *export;
  FrReplay *replay;
  uint32_t columns, rows; /* of boards on a page */
  FrSpot board_size;
} Sheet;

static char *describe_move(const FrBoard *board, const FrPath *path, uint32_t index) {
  static const char *const tile_arrows[FR_N_STRAIGHT_DIRECTIONS] = {"↓", "↑", "←", "→"};
  if (index == path->length)
    return g_strdup(_("End"));
  const FrDirection move = path->moves[index];
  /* Translators: the number of a move, the tile that slides, and an arrow. */
  return g_strdup_printf(_("%u. Slide %u %s"), index + 1,
                         board->tiles[fr_board_neighbour(board, board->blank, move)],
                         tile_arrows[move]);
}

static void paint_board(Sheet *sheet, cairo_t *cr, uint32_t index, const FrTheme *theme) {
  const FrMoment *moment = &sheet->export->moment;
  const FrPath *path = moment->path;
  const FrBoardView view = {
      fr_replay_seek(sheet->replay, index).board,
      moment->problem->puzzle.goal,
      .has_hint = index < path->length,
      .hint = index < path->length ? path->moves[index] : FR_DIRECTION_UP,
  };
  const FrCamera camera = fr_board_fit_camera(view.board, sheet->board_size.x, sheet->board_size.y);
  fr_board_paint(cr, &view, &camera, theme);

  g_autofree char *label = describe_move(view.board, path, index);
  fr_draw_set_colour(cr, theme->text);
  fr_draw_text(cr, label, sheet->board_size.x / 2, sheet->board_size.y + LABEL_HEIGHT / 2.0, 9,
               false, 0.5);
}

static void paint_heading(const Sheet *sheet, cairo_t *cr, uint32_t page, const FrTheme *theme) {
  const FrExport *export = sheet->export;
  const FrMoment *moment = &export->moment;
  const uint32_t n_pages = sheet->artwork.n_pages;
  g_autofree char *result =
      moment->job && moment->result ? fr_summary_headline(moment->job, moment->result) : NULL;
  g_autofree char *place =
      n_pages > 1 ? g_strdup_printf(_("Page %u of %u"), page + 1, n_pages) : NULL;
  g_autofree char *detail = result ? g_strjoin(" · ", result, place, NULL) : g_strdup(place);
  fr_caption_paint(cr, export->title ? export->title : _("Sliding puzzle"), detail,
                   sheet->artwork.width, theme);
}

static void paint(FrArtwork *artwork, cairo_t *cr, uint32_t page) {
  Sheet *sheet = (Sheet *)artwork;
  const FrTheme *theme = fr_theme_get(false, false);
  paint_heading(sheet, cr, page, theme);

  const uint32_t per_page = sheet->columns * sheet->rows;
  const uint32_t first = page * per_page;
  for (uint32_t i = 0; i < per_page && first + i <= sheet->export->moment.path->length; i++) {
    const uint32_t row = i / sheet->columns;
    cairo_save(cr);
    cairo_translate(cr, i % sheet->columns * (sheet->board_size.x + GAP),
                    FR_CAPTION_HEIGHT + row * (sheet->board_size.y + LABEL_HEIGHT + GAP));
    paint_board(sheet, cr, first + i, theme);
    cairo_restore(cr);
  }
}

static void clear(FrArtwork *artwork) {
  fr_replay_free(((Sheet *)artwork)->replay);
}

FrArtwork *fr_sheet_new(const FrExport *export, double width, double height) {
  const FrMoment *moment = &export->moment;
  const FrBoard *board = moment->problem->puzzle.start;
  const uint32_t n_boards = moment->path->length + 1;

  const double fitting = floor((width + GAP) / (board->width * TILE_SIDE + GAP));
  const uint32_t columns = (uint32_t)CLAMP(fitting, 1, MAX_COLUMNS);
  const double board_width = (width + GAP) / columns - GAP;
  const double room = height > 0 ? height - FR_CAPTION_HEIGHT : (double)INFINITY;
  const double board_height = fmin(board_width * board->height / board->width, room - LABEL_HEIGHT);
  const double row_height = board_height + LABEL_HEIGHT + GAP;

  const uint32_t all_rows = (n_boards + columns - 1) / columns;
  const uint32_t rows = (uint32_t)fmax(1, fmin(all_rows, floor((room + GAP) / row_height)));
  const double page_height = height > 0 ? height : FR_CAPTION_HEIGHT + rows * row_height - GAP;
  Sheet *sheet = g_new0(Sheet, 1);
  *sheet = (Sheet){
      {width, page_height, fmin(3, MAX_PIXELS_A_SIDE / page_height), (all_rows + rows - 1) / rows,
       paint, clear},
      export,
      fr_replay_new(moment->problem, moment->path),
      columns,
      rows,
      {board_width, board_height},
  };
  return &sheet->artwork;
}
