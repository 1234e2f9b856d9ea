/* Draws a search tree: as dots from afar, and from near as cards with each state and its costs. */
#pragma once

#include "render/camera.h"
#include "render/drawing.h"
#include "run/inspect/search-tree.h"

/* The scale at which a card is comfortable to read. */
#define FR_TREE_READING_SCALE 96

/* Shows all of it. */
FrCamera fr_tree_fit_camera(const FrSearchTree *tree, double width, double height);

/* Where a twig lies in the world. A wide tree has its levels spread to suit the camera's view. */
FrSpot fr_tree_locate(const FrSearchTree *tree, const FrTwig *twig, const FrCamera *camera);

/* The twig at a point of the view, or NULL. */
const FrTwig *fr_tree_pick(const FrSearchTree *tree, const FrCamera *camera, FrSpot in_view);

/* Paints no background. */
void fr_tree_paint(cairo_t *cr, const FrSearchTree *tree, FrLens *lens, const FrCamera *camera,
                   const FrTheme *theme);

#define FR_TREE_LEGEND_HEIGHT 44

/* In a box at the origin. */
void fr_tree_paint_legend(cairo_t *cr, double width, const FrTheme *theme);
