/* The sections of bench-maze-sizes, and what all of them use. */
#pragma once

#include "bench/mazes/clock.h"
#include "bench/mazes/gauge.h"
#include "bench/mazes/landscapes.h"

void time_generators(void);
void time_editing(void);
void time_solvers(void);
void time_recording(void);
void time_largest(void);
void time_agents(void);
void time_comparisons(void);
void time_live_path(void);
