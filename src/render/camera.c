#include "render/camera.h"

#include <glib.h>
#include <math.h>

/* Below this, rounding the scale down would waste too much of the view. */
#define SMALLEST_WHOLE_SCALE 4

FrCamera fr_camera_fit(double view_width, double view_height, double world_width,
                       double world_height, double margin) {
  double scale = fmin(fmax(view_width - 2 * margin, 1) / world_width,
                      fmax(view_height - 2 * margin, 1) / world_height);
  if (scale >= SMALLEST_WHOLE_SCALE)
    scale = floor(scale);
  return (FrCamera){view_width, view_height, round((view_width - world_width * scale) / 2),
                    round((view_height - world_height * scale) / 2), scale};
}

void fr_camera_zoom(FrCamera *camera, double scale, FrSpot anchor) {
  const FrSpot fixed = fr_camera_to_world(camera, anchor);
  camera->scale = scale;
  camera->x = round(anchor.x - fixed.x * scale);
  camera->y = round(anchor.y - fixed.y * scale);
}

FrPoint fr_camera_cell_at(const FrCamera *camera, FrSpot in_view) {
  const FrSpot at = fr_camera_to_world(camera, in_view);
  return (FrPoint){(int32_t)floor(at.x), (int32_t)floor(at.y)};
}

FrRect fr_camera_visible_cells(const FrCamera *camera, int32_t width, int32_t height) {
  const FrPoint first = fr_camera_cell_at(camera, (FrSpot){0, 0});
  const FrPoint last = fr_camera_cell_at(camera, (FrSpot){camera->width, camera->height});
  const int32_t x = CLAMP(first.x, 0, width);
  const int32_t y = CLAMP(first.y, 0, height);
  return (FrRect){x, y, CLAMP(last.x + 1, x, width) - x, CLAMP(last.y + 1, y, height) - y};
}
