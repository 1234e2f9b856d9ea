/* The search tree on a canvas. A drag pans, a click selects, a double click zooms in to read, and
 * the arrow keys walk the tree.
 *
 * Signal: "chosen" (guint node). */
#pragma once

#include "run/inspect/lens.h"
#include "ui/widgets/canvas.h"

#define FR_TYPE_TREE_CANVAS (fr_tree_canvas_get_type())
G_DECLARE_FINAL_TYPE(FrTreeCanvas, fr_tree_canvas, FR, TREE_CANVAS, FrCanvas)

/* Borrows the lens, which shows a search, until it is cleared. */
void fr_tree_canvas_show(FrTreeCanvas *self, FrLens *lens, uint32_t max_twigs);
void fr_tree_canvas_clear(FrTreeCanvas *self);

/* What is in view, over the legend. NULL while it is clear. */
cairo_surface_t *fr_tree_canvas_record(FrTreeCanvas *self);
