/* The maker of each kind of export. An export has no obstacle by the time that it gets here, and
 * outlives its artwork. */
#pragma once

#include "export/export.h"

FrArtwork *fr_view_new(const FrExport *export);
FrArtwork *fr_overlay_new(const FrExport *export);

/* With a `height` of 0, a sheet is one page as tall as it needs to be. */
FrArtwork *fr_sheet_new(const FrExport *export, double width, double height);
FrArtwork *fr_handout_new(const FrExport *export, double width, double height);

bool fr_animation_write(const FrExport *export, GOutputStream *out, const FrMonitor *monitor,
                        GError **error);
bool fr_trace_csv_write(const FrExport *export, GOutputStream *out, const FrMonitor *monitor,
                        GError **error);
