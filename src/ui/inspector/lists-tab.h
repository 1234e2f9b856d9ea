/* The open and closed lists, or an agent's tables, under a sentence about the step. */
#pragma once

#include "ui/inspector/tab.h"

#define FR_TYPE_LISTS_TAB (fr_lists_tab_get_type())
G_DECLARE_FINAL_TYPE(FrListsTab, fr_lists_tab, FR, LISTS_TAB, FrTab)
