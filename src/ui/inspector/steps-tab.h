/* Every step of the timeline as a list, and a way to copy the solution. */
#pragma once

#include "ui/inspector/tab.h"

#define FR_TYPE_STEPS_TAB (fr_steps_tab_get_type())
G_DECLARE_FINAL_TYPE(FrStepsTab, fr_steps_tab, FR, STEPS_TAB, FrTab)
