/* The places on a track that are worth jumping to. */
#pragma once

#include "run/moment.h"

/* A trace's marks, and a path's stages. */
typedef enum {
  FR_LANDMARK_LAYER = FR_MARK_LAYER,
  FR_LANDMARK_ITERATION = FR_MARK_ITERATION,
  FR_LANDMARK_BACKTRACK = FR_MARK_BACKTRACK,
  FR_LANDMARK_SOLUTION = FR_MARK_SOLUTION,
  FR_LANDMARK_REPLAN = FR_MARK_REPLAN,
  FR_LANDMARK_STAGE,
} FrLandmark;

#define FR_N_LANDMARKS (FR_LANDMARK_STAGE + 1)

/* Translated. */
const char *fr_landmark_title(FrLandmark kind);

/* The step of the nearest one after the moment, or before it, or -1. */
int64_t fr_landmark_find(const FrMoment *moment, FrLandmark kind, bool forward);
