/* The live path: what Automatic takes in each frame of a gesture that follows a pause. */
#include "bench/mazes/sizes.h"
#include "maze/edit/tools.h"
#include "search/solving.h"

#include <math.h>

enum {
  SIDE = 1024,
  N_FRAMES = 200,
  BRUSH_SIZE = 3,
};

typedef enum {
  DRAG_GOAL,
  DRAG_START,
  PAINT_WALL,
  ERASE,
  STRETCH_LINE,
  N_GESTURES,
} Gesture;

/* The pointer goes once round the maze, at about 14 cells a frame. */
static FrPoint find_pointer(int frame) {
  const double angle = 2 * G_PI * frame / N_FRAMES;
  return (FrPoint){(int32_t)(SIDE * (0.5 + 0.45 * cos(angle))),
                   (int32_t)(SIDE * (0.5 + 0.45 * sin(angle)))};
}

static void make_gesture(FrMazeEditor *editor, Gesture gesture, int frame) {
  const FrPoint at = find_pointer(frame);
  const FrBrush brush = {gesture == ERASE ? FR_PAINT_ERASER : FR_PAINT_WALL, BRUSH_SIZE};
  if (gesture == DRAG_GOAL) {
    fr_maze_editor_move_goal(editor, fr_maze_goal(fr_maze_editor_get_maze(editor), 0), at);
  } else if (gesture == DRAG_START) {
    fr_maze_editor_move_start(editor, at);
  } else if (gesture == STRETCH_LINE) {
    fr_maze_editor_roll_back(editor);
    fr_maze_paint_line(editor, (FrPoint){SIDE / 2, SIDE / 2}, at, brush);
  } else {
    fr_maze_paint_line(editor, find_pointer(frame - 1), at, brush);
  }
}

static void time_gesture(const FrMaze *original, Gesture gesture) {
  g_autoptr(FrMazeEditor) editor =
      fr_maze_editor_new(fr_maze_copy(original), FR_DEFAULT_HISTORY_BYTES);
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new_live();
  g_autoptr(FrBudget) pause = fr_budget_new((FrLimits){0}, NULL);
  fr_maze_workspace_look_ahead(workspace, maze, pause);

  double total = 0;
  double longest = 0;
  for (int frame = 0; frame < N_FRAMES; frame++) {
    const double started = cpu_seconds();
    make_gesture(editor, gesture, frame);
    g_auto(FrResult) result = solve_maze(maze, fr_solver_named(FR_DOMAIN_MAZE, "auto"), workspace);
    const double seconds = cpu_seconds() - started;
    total += seconds;
    longest = fmax(longest, seconds);
  }
  g_print(" | %5.2f %5.2f", total * 1e3 / N_FRAMES, longest * 1e3);
}

void time_live_path(void) {
  g_print("Mean and longest milliseconds: dragging the goal, dragging the start, painting a wall, "
          "erasing, stretching a line\n");
  for (size_t i = 0; i < 2 * N_LANDSCAPES; i++) {
    g_autoptr(FrMaze) maze = make_maze(landscapes[i / 2], SIDE);
    maze->diagonals = i % 2;
    g_print("%-12s %d directions", landscapes[i / 2], maze->diagonals ? 8 : 4);
    for (Gesture gesture = DRAG_GOAL; gesture < N_GESTURES; gesture++)
      time_gesture(maze, gesture);
    g_print("\n");
  }
}
