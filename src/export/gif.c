#include "export/gif.h"

#include <cgif.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* One index of the 256 is left to stand for "unchanged". */
#define MAX_COLOURS 255

/* Colours that agree in the top six bits of each channel count as one. */
#define N_SHADES (1U << 18)

/* A shade this near (squared) to a colour already chosen does not need an entry of its own. */
#define CLOSE_ENOUGH 40

#define PIXELS_COMPARED_AT_ONCE 64

typedef struct {
  uint32_t count;
  uint32_t colour;
} Shade;

struct FrGif {
  GOutputStream *out;
  GCancellable *cancellable;
  GError *error; /* the first in writing */
  CGIF *encoder;

  Shade shades[N_SHADES];
  uint8_t palette[MAX_COLOURS + 1][3];
  uint16_t n_colours;
  uint8_t entries[N_SHADES]; /* 1 + each shade's place in the palette, or 0 until it is needed */

  uint32_t *shown; /* the pixels of the last frame */
};

FrGif *fr_gif_new(GOutputStream *out, GCancellable *cancellable) {
  FrGif *gif = g_new0(FrGif, 1);
  gif->out = out;
  gif->cancellable = cancellable;
  return gif;
}

void fr_gif_free(FrGif *gif) {
  g_clear_pointer(&gif->encoder, cgif_close);
  g_clear_error(&gif->error);
  g_free(gif->shown);
  g_free(gif);
}

static uint32_t shade_of(uint32_t colour) {
  return (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
}

/* An RGB24 surface has no padding between its rows. */
static const uint32_t *get_pixels(cairo_surface_t *image, size_t *n_pixels) {
  cairo_surface_flush(image);
  *n_pixels =
      (size_t)cairo_image_surface_get_width(image) * (size_t)cairo_image_surface_get_height(image);
  return (const uint32_t *)(const void *)cairo_image_surface_get_data(image);
}

void fr_gif_sample(FrGif *gif, cairo_surface_t *image) {
  size_t n_pixels = 0;
  const uint32_t *pixels = get_pixels(image, &n_pixels);
  for (size_t i = 0; i < n_pixels; i++) {
    Shade *shade = &gif->shades[shade_of(pixels[i])];
    /* A flat area, rather than the blend at an edge, says which colour a shade really is. */
    if (shade->count++ == 0 || (i >= 2 && pixels[i] == pixels[i - 2]))
      shade->colour = pixels[i];
  }
}

static uint8_t find_nearest(const FrGif *gif, uint32_t colour, int *least) {
  uint8_t nearest = 0;
  *least = G_MAXINT;
  for (uint8_t i = 0; i < gif->n_colours; i++) {
    int distance = 0;
    for (int channel = 0; channel < 3; channel++) {
      const int gap = (uint8_t)(colour >> (16 - 8 * channel)) - gif->palette[i][channel];
      distance += gap * gap;
    }
    if (distance < *least) {
      *least = distance;
      nearest = i;
    }
  }
  return nearest;
}

static int compare_commonest_first(const void *a, const void *b) {
  const uint32_t first = ((const Shade *)a)->count;
  const uint32_t second = ((const Shade *)b)->count;
  return (first < second) - (first > second);
}

static void choose_palette(FrGif *gif) {
  size_t n_used = 0;
  for (size_t i = 0; i < N_SHADES; i++)
    if (gif->shades[i].count > 0)
      gif->shades[n_used++] = gif->shades[i];
  qsort(gif->shades, n_used, sizeof(Shade), compare_commonest_first);
  for (size_t i = 0; i < n_used && gif->n_colours < MAX_COLOURS; i++) {
    const uint32_t colour = gif->shades[i].colour;
    int distance = 0;
    find_nearest(gif, colour, &distance);
    if (distance <= CLOSE_ENOUGH)
      continue;
    for (int channel = 0; channel < 3; channel++)
      gif->palette[gif->n_colours][channel] = (uint8_t)(colour >> (16 - 8 * channel));
    gif->n_colours++;
  }
}

static int pour(void *data, const uint8_t *bytes, size_t length) {
  FrGif *gif = data;
  return gif->error ||
         !g_output_stream_write_all(gif->out, bytes, length, NULL, gif->cancellable, &gif->error);
}

static bool check(FrGif *gif, bool succeeded, GError **error) {
  if (gif->error)
    g_propagate_error(error, g_error_copy(gif->error));
  else if (!succeeded)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The GIF could not be encoded"));
  return succeeded && !gif->error;
}

static bool start(FrGif *gif, cairo_surface_t *image, GError **error) {
  choose_palette(gif);
  gif->encoder = cgif_newgif(&(CGIF_Config){
      .pGlobalPalette = gif->palette[0],
      .numGlobalPaletteEntries = gif->n_colours + 1,
      .attrFlags = CGIF_ATTR_IS_ANIMATED,
      .width = (uint16_t)cairo_image_surface_get_width(image),
      .height = (uint16_t)cairo_image_surface_get_height(image),
      .pWriteFn = pour,
      .pContext = gif,
  });
  return check(gif, gif->encoder != NULL, error);
}

static inline uint8_t index_of(FrGif *gif, uint32_t colour) {
  uint8_t *entry = &gif->entries[shade_of(colour)];
  int distance = 0;
  if (*entry == 0)
    *entry = find_nearest(gif, colour, &distance) + 1;
  return *entry - 1;
}

/* The encoder could find what has changed, but takes ten times as long over it. */
static void index_changes(FrGif *gif, const uint32_t *pixels, size_t n_pixels, uint8_t *indices) {
  const uint8_t unchanged = (uint8_t)gif->n_colours;
  memset(indices, unchanged, n_pixels);
  for (size_t first = 0; first < n_pixels; first += PIXELS_COMPARED_AT_ONCE) {
    const size_t end = MIN(first + PIXELS_COMPARED_AT_ONCE, n_pixels);
    if (memcmp(pixels + first, gif->shown + first, (end - first) * sizeof *pixels) == 0)
      continue;
    for (size_t i = first; i < end; i++) {
      const uint8_t index = index_of(gif, pixels[i]);
      indices[i] = index == index_of(gif, gif->shown[i]) ? unchanged : index;
      gif->shown[i] = pixels[i];
    }
  }
}

bool fr_gif_add_frame(FrGif *gif, cairo_surface_t *image, uint16_t centiseconds, GError **error) {
  if (!gif->encoder && !start(gif, image, error))
    return false;
  size_t n_pixels = 0;
  const uint32_t *pixels = get_pixels(image, &n_pixels);
  g_autofree uint8_t *indices = g_malloc(n_pixels);
  CGIF_FrameConfig frame = {.pImageData = indices, .delay = centiseconds};
  if (gif->shown) {
    index_changes(gif, pixels, n_pixels, indices);
    frame.attrFlags = CGIF_FRAME_ATTR_HAS_SET_TRANS;
    frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.transIndex = (uint8_t)gif->n_colours;
  } else {
    for (size_t i = 0; i < n_pixels; i++)
      indices[i] = index_of(gif, pixels[i]);
    gif->shown = g_memdup2(pixels, n_pixels * sizeof *pixels);
  }
  return check(gif, cgif_addframe(gif->encoder, &frame) == CGIF_OK, error);
}

bool fr_gif_finish(FrGif *gif, GError **error) {
  return check(gif, cgif_close(g_steal_pointer(&gif->encoder)) == CGIF_OK, error);
}
