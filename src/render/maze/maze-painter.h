/* Draws a maze at a moment of its timeline, at a cost that depends on the view and not on the size
 * of the maze or of its search. */
#pragma once

#include "formats/picture.h"
#include "maze/edit/region.h"
#include "render/camera.h"
#include "render/drawing.h"
#include "run/moment.h"

/* Only the maze is required. Everything is borrowed. */
typedef struct {
  const FrMaze *maze;
  FrMoment moment; /* its problem is NULL, or is that maze */

  bool sees_through_fog;
  const FrRegion *reachable; /* shown in place of the search, where it lies */

  cairo_surface_t *picture; /* an image surface to show in place of the cells */
  FrPictureLayout layout;

  int density;     /* pixels to a unit of the view; 0: as the surface has */
  bool on_paper;   /* draw shapes, not pixels, even if the surface does not ask for them */
  bool in_a_hurry; /* leave for a later frame what would make this one late */
} FrMazeView;

/* Keeps what makes the next frame quick. One thread at a time. */
typedef struct FrMazePainter FrMazePainter;

FrMazePainter *fr_maze_painter_new(void);
void fr_maze_painter_free(FrMazePainter *painter);

/* Call before the trace that it last painted is freed, if it is to paint another. */
void fr_maze_painter_forget_run(FrMazePainter *painter);

/* Optional: `maze` differs from the one last painted only within `dirty`. */
void fr_maze_painter_note_edit(FrMazePainter *painter, const FrMaze *maze, FrRect dirty);

/* Shows the whole maze and its frame. */
FrCamera fr_maze_fit_camera(const FrMaze *maze, double width, double height);

/* False if, being in a hurry, it left something for another frame. */
bool fr_maze_paint(FrMazePainter *painter, cairo_t *cr, const FrMazeView *view,
                   const FrCamera *camera, const FrTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrMazePainter, fr_maze_painter_free)
