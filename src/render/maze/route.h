/* A line through a maze's cells, kept from frame to frame since it may be millions of them long. */
#pragma once

#include "render/maze/frame.h"

/* Zeroed, it is empty. */
typedef struct {
  GArray *cells; /* FrPoint; each is in a straight or diagonal line from the one before */
  GArray *nodes; /* FrNodeId, beside the cells of a branch */
  FrPath *path;  /* whose cells they are, or NULL */
} FrRoute;

void fr_route_clear(FrRoute *route);

/* Every cell of `path`. Nothing is done if that is what it holds. */
void fr_route_follow_path(FrRoute *route, FrPoint start, FrPath *path);

/* The cells of the nodes from a root down to `node`, at the cost of what differs from the last. */
void fr_route_follow_branch(FrRoute *route, const FrMazeFrame *frame, FrNodeId node);

/* In the view: the place `position` cells along it. It is not empty. */
FrSpot fr_route_locate(const FrRoute *route, const FrMazeFrame *frame, double position);

/* Draws it from its start to `position`, in the current colour. */
void fr_route_paint(const FrRoute *route, const FrMazeFrame *frame, double position, double width);
