/* What the board looks like at a moment of a puzzle's timeline. */
#pragma once

#include "render/board-painter.h"
#include "run/moment.h"

/* The board at the moment's whole step. */
FrBoard *fr_puzzle_moment_dup_board(const FrMoment *moment);

/* Fills in the boards, the slide and the outline of `view`, and returns its board to be freed. */
FrBoard *fr_puzzle_moment_view(const FrMoment *moment, FrBoardView *view);
