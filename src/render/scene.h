/* A whole puzzle or maze at any moment of one run, for pictures that have no camera of their own:
 * exports, print and races. It paints exactly as the window does. */
#pragma once

#include "render/camera.h"
#include "render/drawing.h"
#include "run/moment.h"

/* Keeps what makes the next moment of the same run quick to paint. One thread at a time. */
typedef struct FrScene FrScene;

FrScene *fr_scene_new(void);
void fr_scene_free(FrScene *scene);

/* The camera that shows the whole problem in a box. */
FrCamera fr_scene_fit_camera(const FrProblem *problem, double width, double height);

/* Paints no background. A moment with only its problem set shows that problem unsolved. */
void fr_scene_paint(FrScene *scene, cairo_t *cr, const FrMoment *moment, const FrCamera *camera,
                    const FrTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrScene, fr_scene_free)
