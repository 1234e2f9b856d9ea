/* Takes a run away as a file or on paper, drawn by the same painters as the window. Any thread may
 * call these, even while the run's search goes on. */
#pragma once

#include "export/artwork.h"
#include "formats/picture.h"
#include "run/moment.h"

typedef enum {
  FR_EXPORT_VIEW,      /* the moment itself */
  FR_EXPORT_ANIMATION, /* the search, then the path */
  FR_EXPORT_SHEET,     /* a puzzle's solution as numbered boards */
  FR_EXPORT_HANDOUT,   /* a maze: blank, and on a second page solved if there is a path */
  FR_EXPORT_OVERLAY,   /* a maze's path over the picture that it was read from */
  FR_EXPORT_TRACE,     /* every step of the search, as CSV */
} FrExportKind;

#define FR_N_EXPORT_KINDS (FR_EXPORT_TRACE + 1)

/* Everything is borrowed, and only the kind and the moment's problem are required. The moment's
 * replay is never touched, so its owner may go on using it. */
typedef struct {
  FrExportKind kind;
  FrMoment moment;
  const char *title;    /* plain text that heads a sheet or a handout, such as the file's name */
  const FrTheme *theme; /* for a view or an animation; NULL: light */

  /* For a view: a bounded recording surface to show in place of the whole problem. */
  cairo_surface_t *recording;

  FrPicture *picture; /* for an overlay */
  FrPictureLayout layout;
} FrExport;

/* The extensions that it can be saved with, such as "png", the best first; then NULL. */
const char *const *fr_export_kind_extensions(FrExportKind kind);

/* Whether the name ends with one of the kind's extensions. The error lists them. */
bool fr_export_check_filename(FrExportKind kind, const char *filename, GError **error);

/* Why this kind has nothing to show of this moment (translated, static), or NULL if it has. */
const char *fr_export_find_obstacle(const FrExport *export);

/* Checks all of the above, and writes atomically: after a failure, or G_IO_ERROR_CANCELLED, the
 * file is as it was. */
bool fr_export_save(const FrExport *export, GFile *file, const FrMonitor *monitor, GError **error);

/* For printing: the pages of a sheet or a handout that has no obstacle, on paper whose printable
 * part has this size, in points. `export` must outlive them. */
FrArtwork *fr_export_new_pages(const FrExport *export, double width, double height);
