/* What a file turned out to hold, and how it was read. */
#pragma once

#include "formats/format.h"
#include "formats/picture.h"
#include "formats/scenarios.h"

/* It owns every field but `format`. Take what you keep with g_steal_pointer(). */
struct FrContents {
  FrContentKind kind;
  const FrFormat *format;
  char *description; /* translated sentences that say how it was read */
  char *etag;        /* for fr_save(); NULL unless it came from a file */

  FrBoard *board;
  FrBoard *goal; /* NULL unless the file has one */

  FrMaze *maze; /* its start or goals may be missing: see fr_maze_check_endpoints() */

  FrPicture *picture;         /* NULL unless the maze was read from one */
  FrPictureLayout layout;     /* where the cells lie on the picture */
  FrPictureSettings settings; /* as they were used, with nothing left automatic */

  FrScenarios *scenarios;
};

void fr_contents_free(FrContents *contents);

/* Adds a translated sentence to the description. */
void fr_contents_describe(FrContents *contents, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrContents, fr_contents_free)
