#include "render/maze/underlay.h"

#include <math.h>

void fr_underlay_clear(FrUnderlay *underlay) {
  g_clear_pointer(&underlay->copies, g_ptr_array_unref);
}

static cairo_surface_t *halve(cairo_surface_t *picture) {
  cairo_surface_t *half = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, (cairo_image_surface_get_width(picture) + 1) / 2,
      (cairo_image_surface_get_height(picture) + 1) / 2);
  g_autoptr(cairo_t) cr = cairo_create(half);
  cairo_scale(cr, 0.5, 0.5);
  cairo_set_source_surface(cr, picture, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_paint(cr);
  return half;
}

static cairo_surface_t *find_copy(FrUnderlay *underlay, cairo_surface_t *picture, guint level) {
  if (!underlay->copies || underlay->copies->pdata[0] != picture) {
    fr_underlay_clear(underlay);
    underlay->copies = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    g_ptr_array_add(underlay->copies, cairo_surface_reference(picture));
  }
  GPtrArray *copies = underlay->copies;
  while (copies->len <= level)
    g_ptr_array_add(copies, halve(copies->pdata[copies->len - 1]));
  return copies->pdata[level];
}

void fr_underlay_paint(FrUnderlay *underlay, const FrMazeFrame *frame, cairo_surface_t *picture,
                       FrPictureLayout layout) {
  cairo_t *cr = frame->cr;
  const FrCamera *camera = frame->camera;
  const double zoom = camera->scale * frame->density / layout.cell_width;
  const guint level = frame->on_paper ? 0 : (guint)fmax(ceil(-log2(zoom)), 0);
  cairo_save(cr);
  cairo_translate(cr, camera->x, camera->y);
  cairo_scale(cr, camera->scale / layout.cell_width, camera->scale / layout.cell_height);
  cairo_translate(cr, -layout.x, -layout.y);
  cairo_scale(cr, exp2(level), exp2(level));
  cairo_set_source_surface(cr, find_copy(underlay, picture, level), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), layout.cell_width > 1 || level > 0
                                                     ? CAIRO_FILTER_BILINEAR
                                                     : CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_restore(cr);
}
