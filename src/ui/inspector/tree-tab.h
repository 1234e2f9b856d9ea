/* The search tree, in the pane or enlarged over the middle of the page. */
#pragma once

#include "ui/inspector/tab.h"

#define FR_TYPE_TREE_TAB (fr_tree_tab_get_type())
G_DECLARE_FINAL_TYPE(FrTreeTab, fr_tree_tab, FR, TREE_TAB, FrTab)
