/* A maze to solve on paper, and its solution on the next page. */
#include "export/kinds.h"
#include "export/plate.h"
#include "run/summary.h"

#include <glib/gi18n.h>

typedef struct {
  FrArtwork artwork;
  const FrExport *export;
} Handout;

static char *describe_page(const FrMoment *moment, bool solved) {
  const FrMaze *maze = moment->problem->maze;
  if (solved && moment->job && moment->result)
    return fr_summary_headline(moment->job, moment->result);
  return g_strdup_printf("%d × %d", maze->width, maze->height);
}

static void paint(FrArtwork *artwork, cairo_t *cr, uint32_t page) {
  const FrExport *export = ((Handout *)artwork)->export;
  const bool solved = page > 0;

  /* Without its job, a moment shows the path and none of the search. */
  FrExport bare = {.moment = {export->moment.problem}};
  if (solved) {
    FrPath *path = export->moment.path;
    bare.moment = (FrMoment){bare.moment.problem, .path = path, .track = FR_TRACK_PATH,
                             .step = path->length, .position = path->length};
  }
  g_auto(FrPlate) plate = {0};
  fr_plate_init(&plate, &bare);

  const char *title = export->title ? export->title : _("Maze");
  /* Translators: the heading of a printed maze’s second page; %s is its name. */
  g_autofree char *headline = solved ? g_strdup_printf(_("%s: solution"), title) : g_strdup(title);
  g_autofree char *detail = describe_page(&export->moment, solved);
  fr_caption_paint(cr, headline, detail, artwork->width, plate.theme);
  cairo_translate(cr, 0, FR_CAPTION_HEIGHT);
  fr_plate_paint_scene(&plate, cr, (FrSpot){artwork->width, artwork->height - FR_CAPTION_HEIGHT});
}

FrArtwork *fr_handout_new(const FrExport *export, double width, double height) {
  const FrMoment *moment = &export->moment;
  const bool solved =
      moment->path && (!moment->result || moment->result->status == FR_STATUS_SOLVED);
  Handout *handout = g_new0(Handout, 1);
  *handout = (Handout){{width, height, 1, solved ? 2 : 1, paint}, export};
  return &handout->artwork;
}
