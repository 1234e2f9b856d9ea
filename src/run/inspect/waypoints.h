/* Boards that are remembered on the way down a puzzle's search tree. Depth-first search goes
 * millions of moves deep, which is too far to play from the root in every frame. */
#pragma once

#include "puzzle/board.h"
#include "search/trace.h"

/* For one trace. Any thread may use it. */
typedef struct FrWaypoints FrWaypoints;

FrWaypoints *fr_waypoints_new(void);
void fr_waypoints_free(FrWaypoints *waypoints);

/* The board that `node` stands for. Without waypoints it is played from the root. */
FrBoard *fr_waypoints_find_board(FrWaypoints *waypoints, FrPuzzle puzzle, const FrTrace *trace,
                                 FrNodeId node);
