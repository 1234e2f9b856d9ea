#include "export/plate.h"

#include "render/maze/legend.h"
#include "run/compare/figures.h"
#include "run/summary.h"

#include <math.h>

#define MARGIN 16
#define MIN_WIDTH 420

void fr_plate_init(FrPlate *plate, const FrExport *export) {
  *plate = (FrPlate){export->moment, export->theme ? export->theme : fr_theme_get(false, false),
                     fr_scene_new()};
  FrMoment *moment = &plate->moment;
  moment->replay = moment->path ? fr_replay_new(moment->problem, moment->path) : NULL;
}

void fr_plate_clear(FrPlate *plate) {
  g_clear_pointer(&plate->moment.replay, fr_replay_free);
  g_clear_pointer(&plate->scene, fr_scene_free);
}

static double legend_height(const FrPlate *plate) {
  return plate->moment.problem->domain == FR_DOMAIN_MAZE && plate->moment.job ? FR_LEGEND_HEIGHT
                                                                              : 0;
}

static double caption_height(const FrPlate *plate) {
  return plate->moment.job || plate->moment.path ? FR_CAPTION_HEIGHT : 0;
}

FrSpot fr_plate_measure(const FrPlate *plate, double side) {
  const FrProblem *problem = plate->moment.problem;
  const FrBoard *board = problem->puzzle.start;
  const FrSpot cells = problem->domain == FR_DOMAIN_PUZZLE
                           ? (FrSpot){board->width, board->height}
                           : (FrSpot){problem->maze->width, problem->maze->height};
  const double scale = side / fmax(cells.x, cells.y);
  return fr_plate_surround(plate, (FrSpot){fmax(ceil(cells.x * scale), MIN_WIDTH),
                                           ceil(cells.y * scale) + legend_height(plate)});
}

FrSpot fr_plate_surround(const FrPlate *plate, FrSpot picture) {
  return (FrSpot){picture.x + 2 * MARGIN, picture.y + caption_height(plate) + 2 * MARGIN};
}

static void paint_line(cairo_t *cr, const char *text, double y, double size, bool bold,
                       double width) {
  g_autoptr(PangoLayout) layout = fr_draw_new_layout(cr, text ? text : "", size, bold);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_width(layout, pango_units_from_double(width));
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  cairo_move_to(cr, 0, y);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

void fr_caption_paint(cairo_t *cr, const char *headline, const char *detail, double width,
                      const FrTheme *theme) {
  fr_draw_set_colour(cr, theme->text);
  paint_line(cr, headline, 0, 16, true, width);
  fr_draw_set_colour(cr, theme->dim_text);
  paint_line(cr, detail, 22, 12, false, width);
}

static void paint_caption(const FrPlate *plate, cairo_t *cr, double width) {
  const FrMoment *moment = &plate->moment;
  const FrJob *job = moment->job;
  g_autofree char *solver = job ? fr_solver_title(&job->solver, moment->problem) : NULL;
  g_autofree char *result = job && moment->result ? fr_summary_headline(job, moment->result) : NULL;
  g_autofree char *place = job || moment->path ? fr_summary_place(moment) : NULL;
  g_autofree char *detail = result ? g_strjoin(" · ", result, place, NULL) : g_strdup(place);
  fr_caption_paint(cr, solver ? solver : place, solver ? detail : NULL, width, plate->theme);
}

FrSpot fr_plate_begin(const FrPlate *plate, cairo_t *cr, FrSpot size) {
  fr_draw_set_colour(cr, plate->theme->background);
  cairo_paint(cr);
  cairo_translate(cr, MARGIN, MARGIN);
  paint_caption(plate, cr, size.x - 2 * MARGIN);
  cairo_translate(cr, 0, caption_height(plate));
  return (FrSpot){size.x - 2 * MARGIN, size.y - caption_height(plate) - 2 * MARGIN};
}

void fr_plate_paint_scene(FrPlate *plate, cairo_t *cr, FrSpot size) {
  const FrCamera camera =
      fr_scene_fit_camera(plate->moment.problem, size.x, size.y - legend_height(plate));
  fr_scene_paint(plate->scene, cr, &plate->moment, &camera, plate->theme);
  if (legend_height(plate) == 0)
    return;
  cairo_save(cr);
  cairo_translate(cr, 0, camera.height);
  fr_maze_legend_paint(cr, &(FrMazeView){plate->moment.problem->maze, plate->moment}, size.x,
                       plate->theme);
  cairo_restore(cr);
}
