/* What stands on a maze: its start, its goals, and whoever walks it. */
#pragma once

#include "render/maze/frame.h"

void fr_pieces_paint_endpoints(const FrMazeFrame *frame);
void fr_pieces_paint_walker(const FrMazeFrame *frame, FrSpot at);
