/* Which part of a world (a grid of cells, a tree) is in view. */
#pragma once

#include "base/geometry.h"

typedef struct {
  double x, y;
} FrSpot;

typedef struct {
  double width, height; /* of the view */
  double x, y;          /* where the world's origin lies in the view */
  double scale;         /* view units for each world unit */
} FrCamera;

/* Centres the whole world, leaving `margin` view units around it. Where cells are big enough for it
 * to matter, the scale is whole, so that they are all equal and crisp. */
FrCamera fr_camera_fit(double view_width, double view_height, double world_width,
                       double world_height, double margin);

/* Changes the scale, keeping what is under `anchor` (in the view) in its place. */
void fr_camera_zoom(FrCamera *camera, double scale, FrSpot anchor);

/* Those cells of a grid that are at least partly in view. May be empty. */
FrRect fr_camera_visible_cells(const FrCamera *camera, int32_t width, int32_t height);

/* The cell under a point of the view, which may lie outside the grid. */
FrPoint fr_camera_cell_at(const FrCamera *camera, FrSpot in_view);

static inline FrSpot fr_camera_to_view(const FrCamera *camera, double x, double y) {
  return (FrSpot){camera->x + x * camera->scale, camera->y + y * camera->scale};
}

static inline FrSpot fr_camera_to_world(const FrCamera *camera, FrSpot in_view) {
  return (FrSpot){(in_view.x - camera->x) / camera->scale, (in_view.y - camera->y) / camera->scale};
}
