/* One moment, as a figure for a slide. */
#include "export/kinds.h"
#include "export/plate.h"

#include <math.h>

#define SIDE 720
#define PIXELS_PER_CELL 4 /* what a big maze or board is given, to keep its cells apart */
#define MOST_DENSITY 8

typedef struct {
  FrArtwork artwork;
  FrPlate plate;
  cairo_surface_t *recording;
} View;

static void paint(FrArtwork *artwork, cairo_t *cr, uint32_t page) {
  View *view = (View *)artwork;
  const FrSpot size = fr_plate_begin(&view->plate, cr, (FrSpot){artwork->width, artwork->height});
  if (view->recording) {
    cairo_set_source_surface(cr, view->recording, 0, 0);
    cairo_paint(cr);
  } else {
    fr_plate_paint_scene(&view->plate, cr, size);
  }
}

static void clear(FrArtwork *artwork) {
  fr_plate_clear(&((View *)artwork)->plate);
}

static double choose_density(const FrProblem *problem) {
  const FrBoard *board = problem->puzzle.start;
  const int32_t cells = problem->domain == FR_DOMAIN_PUZZLE
                            ? 4 * MAX(board->width, board->height)
                            : MAX(problem->maze->width, problem->maze->height);
  return CLAMP(ceil((double)cells * PIXELS_PER_CELL / SIDE), 2, MOST_DENSITY);
}

FrArtwork *fr_view_new(const FrExport *export) {
  View *view = g_new0(View, 1);
  fr_plate_init(&view->plate, export);
  view->recording = export->recording;

  cairo_rectangle_t extents;
  const FrSpot size =
      view->recording && cairo_recording_surface_get_extents(view->recording, &extents)
          ? fr_plate_surround(&view->plate, (FrSpot){extents.width, extents.height})
          : fr_plate_measure(&view->plate, SIDE);
  const double density = view->recording ? 2 : choose_density(export->moment.problem);
  view->artwork = (FrArtwork){size.x, size.y, density, 1, paint, clear};
  return &view->artwork;
}
