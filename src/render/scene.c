#include "render/scene.h"

#include "render/puzzle-moment.h"

struct FrScene {
  int unused;
};

FrScene *fr_scene_new(void) {
  return g_new0(FrScene, 1);
}

void fr_scene_free(FrScene *scene) {
  g_free(scene);
}

FrCamera fr_scene_fit_camera(const FrProblem *problem, double width, double height) {
  if (problem->domain == FR_DOMAIN_PUZZLE)
    return fr_board_fit_camera(problem->puzzle.start, width, height);
  return fr_camera_fit(width, height, problem->maze->width, problem->maze->height, 0);
}

void fr_scene_paint(FrScene *scene, cairo_t *cr, const FrMoment *moment, const FrCamera *camera,
                    const FrTheme *theme) {
  if (moment->problem->domain == FR_DOMAIN_PUZZLE) {
    FrBoardView view = {0};
    g_autoptr(FrBoard) board = fr_puzzle_moment_view(moment, &view);
    fr_board_paint(cr, &view, camera, theme);
  }
}
