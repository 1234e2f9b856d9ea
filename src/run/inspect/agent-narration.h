/* The agents' part of fr_narrate(). */
#pragma once

#include "run/inspect/lens.h"

/* Adds what the lens's step did, which is not step 0. The first clause opens the sentence. */
void fr_narrate_action(const FrLens *lens, GPtrArray *clauses);
