/* The sections of bench-maze-sizes that have files of their own, and what all of them use. */
#pragma once

#include "bench/mazes/clock.h"
#include "bench/mazes/landscapes.h"

void time_live_path(void);
