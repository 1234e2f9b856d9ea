#include "maze/edit/selection.h"

#include "maze/edit/transform.h"
#include "maze/goal-index.h"

#include <string.h>

typedef struct {
  const FrMaze *clip; /* NULL for road */
  FrRect area;
} Paste;

/* The thin walls round the area are not the clip's, and stay as they are. */
static void paste_row(FrCell *restrict cells, FrPoint first, int32_t count, const void *data) {
  const Paste *paste = data;
  const FrPoint from = {first.x - paste->area.x, first.y - paste->area.y};
  FrCell source[FR_MAZE_MAX_SIDE];
  if (paste->clip)
    memcpy(source, &paste->clip->cells[fr_maze_index(paste->clip, from)], (size_t)count);
  else
    memset(source, FR_CELL_ROAD, (size_t)count);

  if (from.x + count == paste->area.width)
    source[count - 1] |= cells[count - 1] & FR_CELL_THIN_RIGHT;
  const FrCell kept = from.y == paste->area.height - 1 ? FR_CELL_THIN_BELOW : 0;
  for (int32_t i = 0; i < count; i++)
    cells[i] = source[i] | (cells[i] & kept);
}

FrMaze *fr_maze_copy_area(const FrMaze *maze, FrRect area) {
  return fr_maze_cropped(maze, fr_rect_intersect(area, fr_maze_bounds(maze)), NULL);
}

FrMaze *fr_maze_cut_area(FrMazeEditor *editor, FrRect area) {
  FrMaze *clip = fr_maze_copy_area(fr_maze_editor_get_maze(editor), area);
  if (clip)
    fr_maze_editor_paint(editor, area, paste_row, &(Paste){NULL, area});
  return clip;
}

void fr_maze_paste(FrMazeEditor *editor, const FrMaze *clip, FrPoint at) {
  const FrRect area = {at.x, at.y, clip->width, clip->height};
  fr_maze_editor_paint(editor, area, paste_row, &(Paste){clip, area});
}

typedef struct {
  FrRect area;
  FrPoint shift;
} Move;

static FrPoint carry(FrPoint at, const void *data) {
  const Move *move = data;
  return fr_rect_contains(move->area, at) ? (FrPoint){at.x + move->shift.x, at.y + move->shift.y}
                                          : at;
}

static bool can_carry(const FrMaze *maze, const FrGoalIndex *goals, const Move *move, FrPoint at) {
  if (!fr_rect_contains(move->area, at))
    return true;
  const FrPoint to = carry(at, move);
  return fr_maze_contains(maze, to) && (fr_rect_contains(move->area, to) ||
                                        !(fr_point_equal(to, maze->start) ||
                                          fr_goal_index_contains(goals, fr_maze_index(maze, to))));
}

void fr_maze_move_area(FrMazeEditor *editor, FrRect area, FrPoint to) {
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  const Move move = {fr_rect_intersect(area, fr_maze_bounds(maze)), {to.x - area.x, to.y - area.y}};
  if (move.shift.x == 0 && move.shift.y == 0)
    return;
  g_autoptr(FrMaze) clip = fr_maze_cut_area(editor, area);
  if (!clip)
    return;

  /* All or none, since one that stayed behind could be in the way of another. */
  g_autofree FrGoalIndex *goals = fr_goal_index_new(maze);
  bool carries = can_carry(maze, goals, &move, maze->start);
  for (guint i = 0; carries && i < maze->goals->len; i++)
    carries = can_carry(maze, goals, &move, fr_maze_goal(maze, i));
  if (carries)
    fr_maze_editor_place_endpoints(editor, carry, &move);
  fr_maze_paste(editor, clip, carry((FrPoint){move.area.x, move.area.y}, &move));
}
