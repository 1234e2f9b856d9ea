/* Under the maze: the tools, and above them the chosen tool's settings or else the legend. */
#pragma once

#include "ui/maze/maze-canvas.h"

#include <adwaita.h>

#define FR_TYPE_TOOL_BAR (fr_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(FrToolBar, fr_tool_bar, FR, TOOL_BAR, AdwBin)

/* Called once, first. Both must outlive the bar's use. */
void fr_tool_bar_watch(FrToolBar *self, FrMazeHand *hand, FrMazeCanvas *canvas);
