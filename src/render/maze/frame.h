/* What the parts of the maze painter are told about the one picture that they are making. */
#pragma once

#include "maze/agents/beliefs.h"
#include "maze/edit/region.h"
#include "render/camera.h"
#include "render/drawing.h"
#include "render/maze/palette.h"
#include "search/trace.h"

typedef struct {
  cairo_t *cr;
  const FrCamera *camera;
  const FrTheme *theme;
  FrMazePalette palette;
  int density;   /* pixels to a unit of the view */
  int level;     /* of the blocks that are coloured: see overview.h */
  bool on_paper; /* shapes are wanted, not pixels */
  bool fine;     /* it is a still picture, and detail matters more than speed */

  const FrMaze *maze;
  FrRect cells; /* those in view; not empty */

  const FrTrace *trace;     /* NULL when no search is shown */
  const FrBeliefs *beliefs; /* NULL unless it is an agent's */
  uint32_t step;            /* an exact step of the trace */
  bool sees_through_fog;
  const FrRegion *reachable; /* may be NULL */
} FrMazeFrame;

static inline FrSpot fr_frame_centre(const FrMazeFrame *frame, FrPoint cell) {
  return fr_camera_to_view(frame->camera, cell.x + 0.5, cell.y + 0.5);
}

static inline FrPoint fr_frame_node_cell(const FrMazeFrame *frame, FrNodeId node) {
  return fr_maze_point(frame->maze, fr_trace_get_node(frame->trace, node)->state);
}

static inline bool fr_frame_is_fogged(const FrMazeFrame *frame, FrPoint cell) {
  return frame->beliefs && fr_beliefs_first_seen(frame->beliefs, cell) > frame->step;
}
