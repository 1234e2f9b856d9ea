/* Asks for a picture to cut tiles from, and loads it off the main thread. */
#pragma once

#include "render/drawing.h"

#include <gtk/gtk.h>

/* `owner` is the callback's source object. */
void fr_tile_picture_choose(GtkWidget *owner, GAsyncReadyCallback callback, void *data);

/* An image surface. NULL without an error if the user declined. */
cairo_surface_t *fr_tile_picture_choose_finish(GAsyncResult *result, GError **error);
