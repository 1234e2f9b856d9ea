/* Chooses two to four solvers, and races them or studies them over many scrambles. */
#pragma once

#include "ui/inspector/tab.h"

#define FR_TYPE_COMPARE_TAB (fr_compare_tab_get_type())
G_DECLARE_FINAL_TYPE(FrCompareTab, fr_compare_tab, FR, COMPARE_TAB, FrTab)
