/* Keeps up with a changing maze, on a worker thread: finds its shortest path or, if it has none,
 * the region that can be reached. In a pause it gets ready for the next change.
 *
 * Signal: "reported". */
#pragma once

#include "maze/edit/region.h"
#include "run/job.h"

#define FR_TYPE_SCOUT (fr_scout_get_type())
G_DECLARE_FINAL_TYPE(FrScout, fr_scout, FR, SCOUT, GObject)

typedef struct {
  FrJob job; /* its problem is the maze that the rest is about, which may be an edit or two old */
  FrResult result;
  FrRegion *reachable; /* NULL unless there is no way through */
} FrScoutReport;

FrScout *fr_scout_new(void);

/* Copies `maze`. A search that is under way finishes first, and only the newest request waits. */
void fr_scout_request(FrScout *self, const FrMaze *maze, FrLimits limits);

/* Drops the report, and whatever is under way. */
void fr_scout_recall(FrScout *self);

/* NULL until there is one. Valid until the next signal or recall. */
const FrScoutReport *fr_scout_get_report(FrScout *self);
