/* The painting tools. Each adds to the editor's open stroke, may reach outside the maze, and never
 * buries the start or a goal. */
#pragma once

#include "maze/edit/editor.h"

/* What a tool lays down: one of these, or a cost from 1 to 9. */
typedef uint8_t FrPaint;
enum {
  FR_PAINT_WALL = FR_CELL_WALL,
  FR_PAINT_ERASER = FR_CELL_MAX_COST + 1, /* road, with no thin wall on any side */
};

typedef struct {
  FrPaint ink;
  int32_t size; /* the side of its square, at least 1 */
} FrBrush;

/* The cells that the brush covers when it is held over `at`. */
FrRect fr_brush_footprint(FrBrush brush, FrPoint at);

/* A dab, one segment of a drag, or the line tool. Its cells join side to side, so a wall does not
 * leak and an erased line can be walked. */
void fr_maze_paint_line(FrMazeEditor *editor, FrPoint from, FrPoint to, FrBrush brush);

/* The outline of `box`, as thick inwards as the brush. */
void fr_maze_paint_box(FrMazeEditor *editor, FrRect box, FrBrush brush);
void fr_maze_paint_solid_box(FrMazeEditor *editor, FrRect box, FrPaint ink);

/* The cells of one cost that are joined to `at`, up to any thin walls. */
void fr_maze_paint_fill(FrMazeEditor *editor, FrPoint at, FrPaint ink);

/* One thin wall. `side` is straight. */
void fr_maze_paint_edge(FrMazeEditor *editor, FrPoint at, FrDirection side, bool present);

/* Thin walls along the edges between two corners. Corner x,y is at the top left of cell x,y. */
void fr_maze_paint_thin_line(FrMazeEditor *editor, FrPoint from, FrPoint to, bool present);

/* Thin walls round the cells of `box`. */
void fr_maze_paint_thin_box(FrMazeEditor *editor, FrRect box, bool present);

/* Walls become road, and all else becomes wall. In an area with thin walls and no solid ones, it is
 * the edges between its cells that change over. */
void fr_maze_invert(FrMazeEditor *editor, FrRect area);
