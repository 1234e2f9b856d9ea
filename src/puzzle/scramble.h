/* Scrambled boards that can always reach their goal. A seed gives the same board everywhere. */
#pragma once

#include "base/random.h"
#include "puzzle/board.h"

/* In place of a number of steps: uniform over all the boards that can reach the goal. */
#define FR_SCRAMBLE_FULLY_RANDOM UINT32_MAX

/* A random walk of `steps` moves back from `goal`, which never undoes its last move. */
FrBoard *fr_scramble(const FrBoard *goal, uint32_t steps, FrRandom *random);
