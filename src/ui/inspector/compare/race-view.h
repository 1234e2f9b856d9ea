/* A race, played on the page's timeline. */
#pragma once

#include "run/playback.h"
#include "ui/inspector/compare/comparison-view.h"

#define FR_TYPE_RACE_VIEW (fr_race_view_get_type())
G_DECLARE_FINAL_TYPE(FrRaceView, fr_race_view, FR, RACE_VIEW, FrComparisonView)

/* Starts the race and shows it on `playback`, as a reel that the view owns. */
FrComparisonView *fr_race_view_new(FrProblem *problem, const FrSolver *solvers, size_t n_solvers,
                                   FrPlayback *playback);
