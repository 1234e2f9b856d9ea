/* What is drawn over the cells of an agent's walk. */
#pragma once

#include "maze/agents/agents.h"
#include "render/maze/frame.h"

/* Its latest steps, its plan, and the values or chalk marks that it keeps. */
void fr_agent_paint_marks(const FrMazeFrame *frame, FrAgentKind kind);

/* In the view: where it stands at `position`, which may lie between two steps. */
FrSpot fr_agent_locate(const FrMazeFrame *frame, double position);
