/* What a step did and why, in one plain, translated sentence. */
#pragma once

#include "run/inspect/lens.h"

/* Of the lens's step; or of the selected state, if there is one. The lens has a trace. */
char *fr_narrate(FrLens *lens);
