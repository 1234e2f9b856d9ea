/* Pages that can be painted on any cairo_t, and their encoding as PNG, SVG or PDF. */
#pragma once

#include "base/monitor.h"
#include "render/drawing.h"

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

/* `extension` is "png", "svg" or "pdf". Each page gains a white `margin` on every side. */
bool fr_artwork_write(FrArtwork *artwork, const char *extension, double margin, GOutputStream *out,
                      const FrMonitor *monitor, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrArtwork, fr_artwork_free)
