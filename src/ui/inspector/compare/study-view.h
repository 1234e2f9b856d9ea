/* A study over many scrambles: a plot and a table of whichever figure the user picks. */
#pragma once

#include "ui/inspector/compare/comparison-view.h"

#define FR_TYPE_STUDY_VIEW (fr_study_view_get_type())
G_DECLARE_FINAL_TYPE(FrStudyView, fr_study_view, FR, STUDY_VIEW, FrComparisonView)

/* Starts the study. */
FrComparisonView *fr_study_view_new(const FrStudyPlan *plan);
