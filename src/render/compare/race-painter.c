#include "render/compare/race-painter.h"

#include "render/compare/series.h"
#include "render/scene.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define CAPTION_HEIGHT 40
#define STATUS_SIZE 12
#define GAP 6
#define NARROWEST_LANE 260 /* if there is room: the name may be wider than the picture */

struct FrRacePainter {
  FrRace *race;
  FrScene *scenes[FR_RACE_MAX_SOLVERS];
};

/* The lanes fill a grid row by row. */
typedef struct {
  int n_columns;
  double width, height; /* of a lane */
  FrCamera camera;
} Grid;

FrRacePainter *fr_race_painter_new(FrRace *race) {
  FrRacePainter *painter = g_new0(FrRacePainter, 1);
  painter->race = g_object_ref(race);
  for (size_t i = 0; i < fr_race_count_entries(race); i++)
    painter->scenes[i] = fr_scene_new();
  return painter;
}

void fr_race_painter_free(FrRacePainter *painter) {
  for (size_t i = 0; i < fr_race_count_entries(painter->race); i++)
    fr_scene_free(painter->scenes[i]);
  g_object_unref(painter->race);
  g_free(painter);
}

/* Whichever makes the pictures largest. */
static Grid choose_grid(const FrProblem *problem, int n_lanes, double width, double height) {
  const bool is_maze = problem->domain == FR_DOMAIN_MAZE;
  const double aspect = is_maze
                            ? (double)problem->maze->height / problem->maze->width
                            : (double)problem->puzzle.start->height / problem->puzzle.start->width;
  Grid best = {0};
  for (int n_columns = n_lanes; n_columns > 0; n_columns--) {
    const int n_rows = (n_lanes + n_columns - 1) / n_columns;
    const double lane_width = floor(width / n_columns);
    const double room = fmax(floor(height / n_rows) - CAPTION_HEIGHT, 1);
    const double picture = fmin(room, ceil(lane_width * aspect));
    if (picture >= best.height - CAPTION_HEIGHT)
      best = (Grid){n_columns,
                    fmin(lane_width, fmax(ceil(picture / aspect) + 4 * GAP, NARROWEST_LANE)),
                    picture + CAPTION_HEIGHT};
  }
  best.camera =
      fr_scene_fit_camera(problem, fmax(best.width - GAP, 1), best.height - CAPTION_HEIGHT);
  return best;
}

static char *tell_status(FrRace *race, size_t lane, const FrMoment *moment, uint32_t expansions) {
  const FrResult *result = fr_race_get_entries(race)[lane].result;
  const uint64_t total = fr_race_count_expansions(race, lane);
  const bool ended = result && expansions >= MIN(total, fr_race_get_length(race));
  if (!moment->job)
    return g_strdup(result ? fr_result_verdict(result) : _("Waiting"));
  g_autofree char *count = fr_format_count(ended || !result ? total : MIN(total, expansions));
  if (!result)
    return g_strdup_printf(_("Searching: %s so far"), count);
  if (!ended)
    return g_strdup_printf(_("Expansion %s"), count);
  if (result->status == FR_STATUS_SOLVED)
    return g_strdup_printf(_("Solved at expansion %s"), count);
  /* Translators: such as "Out of time after 1,234", which counts expansions. */
  return g_strdup_printf(_("%s after %s"), fr_result_verdict(result), count);
}

static void paint_lane(FrRacePainter *painter, cairo_t *cr, size_t lane, uint32_t expansions,
                       const Grid *grid, const FrTheme *theme) {
  const FrMoment moment = fr_race_get_moment(painter->race, lane, expansions);
  g_autofree char *title =
      fr_solver_title(&fr_race_get_entries(painter->race)[lane].solver, moment.problem);
  g_autofree char *status = tell_status(painter->race, lane, &moment, expansions);
  fr_series_paint_title(cr, lane, title, (FrSpot){grid->width / 2, 12}, grid->width - GAP, 1,
                        theme);
  fr_draw_set_colour(cr, theme->dim_text);
  fr_draw_text(cr, status, grid->width / 2, 30, STATUS_SIZE, false, 0.5);

  cairo_translate(cr, GAP / 2.0, CAPTION_HEIGHT);
  cairo_rectangle(cr, 0, 0, grid->camera.width, grid->camera.height);
  cairo_clip(cr);
  fr_scene_paint(painter->scenes[lane], cr, &moment, &grid->camera, theme);
}

void fr_race_paint(FrRacePainter *painter, cairo_t *cr, uint32_t expansions, double width,
                   double height, const FrTheme *theme) {
  const int n_lanes = (int)fr_race_count_entries(painter->race);
  const Grid grid = choose_grid(fr_race_get_problem(painter->race), n_lanes, width, height);
  const int n_rows = (n_lanes + grid.n_columns - 1) / grid.n_columns;
  for (int lane = 0; lane < n_lanes; lane++) {
    const div_t place = div(lane, grid.n_columns);
    cairo_save(cr);
    cairo_translate(cr, round((width - grid.n_columns * grid.width) / 2) + place.rem * grid.width,
                    round((height - n_rows * grid.height) / 2) + place.quot * grid.height);
    paint_lane(painter, cr, (size_t)lane, expansions, &grid, theme);
    cairo_restore(cr);
  }
}
