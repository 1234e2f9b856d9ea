/* Writes RGB24 image surfaces of one size as an animated GIF. All frames share one palette, which
 * lets each be stored as its difference from the last. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct FrGif FrGif;

FrGif *fr_gif_new(GOutputStream *out, GCancellable *cancellable);
void fr_gif_free(FrGif *gif);

/* Before the first frame: the palette is the commonest colours of these samples. */
void fr_gif_sample(FrGif *gif, cairo_surface_t *image);

bool fr_gif_add_frame(FrGif *gif, cairo_surface_t *image, uint16_t centiseconds, GError **error);

/* After one frame or more. */
bool fr_gif_finish(FrGif *gif, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrGif, fr_gif_free)
