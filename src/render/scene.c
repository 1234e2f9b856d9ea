#include "render/scene.h"

#include "render/maze/maze-painter.h"
#include "render/puzzle-moment.h"

struct FrScene {
  FrMazePainter *maze_painter;
};

FrScene *fr_scene_new(void) {
  FrScene *scene = g_new(FrScene, 1);
  scene->maze_painter = fr_maze_painter_new();
  return scene;
}

void fr_scene_free(FrScene *scene) {
  fr_maze_painter_free(scene->maze_painter);
  g_free(scene);
}

FrCamera fr_scene_fit_camera(const FrProblem *problem, double width, double height) {
  if (problem->domain == FR_DOMAIN_PUZZLE)
    return fr_board_fit_camera(problem->puzzle.start, width, height);
  return fr_maze_fit_camera(problem->maze, width, height);
}

void fr_scene_paint(FrScene *scene, cairo_t *cr, const FrMoment *moment, const FrCamera *camera,
                    const FrTheme *theme) {
  if (moment->problem->domain == FR_DOMAIN_PUZZLE) {
    FrBoardView view = {0};
    g_autoptr(FrBoard) board = fr_puzzle_moment_view(moment, &view);
    fr_board_paint(cr, &view, camera, theme);
  } else {
    const FrMazeView view = {moment->problem->maze, *moment};
    fr_maze_paint(scene->maze_painter, cr, &view, camera, theme);
  }
}
