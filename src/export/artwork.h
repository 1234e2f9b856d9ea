/* Pages that can be painted on any cairo_t, and their encoding as PNG, SVG or PDF. */
#pragma once

#include "render/drawing.h"

#include <gio/gio.h>

/* How to follow and stop a long export. Any field may be NULL. */
typedef struct {
  GCancellable *cancellable;
  void (*progress)(double fraction, void *data); /* on the exporting thread */
  void *data;
} FrExportMonitor;

/* Reports progress. False, with G_IO_ERROR_CANCELLED, if the work is to stop. */
bool fr_export_monitor_update(const FrExportMonitor *monitor, double fraction, GError **error);

/* A kind of artwork starts its own struct with this, and allocates it with g_new0(). */
typedef struct FrArtwork FrArtwork;
struct FrArtwork {
  double width, height; /* of each page */
  double density;       /* pixels for each of those units, in a PNG */
  uint32_t n_pages;     /* only a PDF has any but the first */
  void (*paint)(FrArtwork *artwork, cairo_t *cr, uint32_t page);
  void (*clear)(FrArtwork *artwork); /* may be NULL */
};

void fr_artwork_free(FrArtwork *artwork);

/* `extension` is "png", "svg" or "pdf". A PDF's pages gain `margin` on each side. */
GBytes *fr_artwork_encode(FrArtwork *artwork, const char *extension, double margin,
                          const FrExportMonitor *monitor, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrArtwork, fr_artwork_free)
