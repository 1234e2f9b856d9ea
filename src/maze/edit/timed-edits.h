/* Drawing on a maze while an agent walks it. The run keeps the maze that it began in, and a GArray
 * of FrTimedEdit that leads from there to the maze in the editor. */
#pragma once

#include "maze/agents/agents.h"

/* Extends `edits` so that they turn `original` into `edited`, stamping what is new with `step`.
 * Edits with later stamps are brought forward to it, since the walk that they belonged to is
 * dropped. False, changing nothing, if the size, the start or the goals differ. */
bool fr_timed_edits_catch_up(GArray *edits, const FrMaze *original, const FrMaze *edited,
                             uint32_t step);

/* The maze as it was once the agent had taken `step` steps. */
FrMaze *fr_maze_at_step(const FrMaze *original, FrAgentScript script, uint32_t step);
