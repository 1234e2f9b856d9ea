#include "render/maze/pieces.h"

#include "render/maze/stencil.h"

#include <glib/gi18n.h>
#include <math.h>

/* More in view would hide the maze, and take more than a frame. They become dots. */
#define MOST_GOALS_LETTERED 40
#define MOST_DOTS_AS_SHAPES 1000
#define MOST_FINE_DOTS_AS_SHAPES 30000

static void paint_disc(cairo_t *cr, FrSpot at, double radius, FrColour colour) {
  cairo_new_path(cr);
  cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
  fr_draw_set_colour(cr, colour);
  cairo_fill_preserve(cr);
  fr_draw_set_colour(cr, 0xFFFFFF);
  cairo_set_line_width(cr, CLAMP(radius / 6, 1.5, 3));
  cairo_stroke(cr);
}

static void paint_lettered(const FrMazeFrame *frame, FrPoint cell, FrColour colour,
                           const char *letter) {
  if (!fr_rect_contains(frame->cells, cell))
    return;
  const FrSpot at = fr_frame_centre(frame, cell);
  const double radius = CLAMP(frame->camera->scale * 0.32, 8, 26);
  paint_disc(frame->cr, at, radius, colour);
  fr_draw_text(frame->cr, letter, at.x, at.y, radius * 1.2, true, 0.5);
}

static void paint_goals_as_dots(const FrMazeFrame *frame, guint n_in_view) {
  const bool as_shapes =
      n_in_view <= (frame->fine ? MOST_FINE_DOTS_AS_SHAPES : MOST_DOTS_AS_SHAPES);
  const double size = fmax(frame->camera->scale * 0.4, as_shapes ? 3 : 0);
  g_auto(FrStencil) stencil = as_shapes ? (FrStencil){0} : fr_stencil_new(frame, size);
  fr_draw_set_colour(frame->cr, frame->theme->goal);
  for (guint i = 0; i < frame->maze->goals->len; i++) {
    const FrPoint goal = fr_maze_goal(frame->maze, i);
    if (!fr_rect_contains(frame->cells, goal))
      continue;
    const FrSpot at = fr_frame_centre(frame, goal);
    if (as_shapes) {
      cairo_arc(frame->cr, at.x, at.y, size / 2, 0, 2 * G_PI);
      cairo_fill(frame->cr);
    } else {
      fr_stencil_dab(&stencil, at);
    }
  }
  if (!as_shapes)
    fr_stencil_paint(&stencil, frame->cr);
}

void fr_pieces_paint_endpoints(const FrMazeFrame *frame) {
  const FrMaze *maze = frame->maze;
  guint n_in_view = 0;
  for (guint i = 0; i < maze->goals->len; i++)
    n_in_view += fr_rect_contains(frame->cells, fr_maze_goal(maze, i));
  if (n_in_view > MOST_GOALS_LETTERED)
    paint_goals_as_dots(frame, n_in_view);

  /* Translators: one letter each, for a maze’s start and goal. */
  paint_lettered(frame, maze->start, frame->theme->start, C_("start", "S"));
  for (guint i = 0; n_in_view <= MOST_GOALS_LETTERED && i < maze->goals->len; i++)
    paint_lettered(frame, fr_maze_goal(maze, i), frame->theme->goal, C_("goal", "G"));
}

void fr_pieces_paint_walker(const FrMazeFrame *frame, FrSpot at) {
  paint_disc(frame->cr, at, CLAMP(frame->camera->scale * 0.24, 5, 16), frame->theme->path);
}
