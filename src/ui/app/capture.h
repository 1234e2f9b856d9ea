/* An export of what a page shows now, which stays whole whatever the page goes on to do. */
#pragma once

#include "export/export.h"
#include "ui/page.h"

typedef struct {
  FrExport export; /* owns what it points to, through `run` or directly */
  FrRun *run;
} FrCapture;

/* FR_EXPORT_SHEET stands for a handout too, on the maze's page. NULL, having
 * told the user why, if the page has nothing of that kind to show. */
FrCapture *fr_capture_new(FrPage *page, FrExportKind kind);
void fr_capture_free(FrCapture *capture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrCapture, fr_capture_free)
