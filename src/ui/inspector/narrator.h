/* A card with the sentence about the step. Its height never changes, so nothing below it jumps. */
#pragma once

#include "run/inspect/lens.h"

#include <adwaita.h>

#define FR_TYPE_NARRATOR (fr_narrator_get_type())
G_DECLARE_FINAL_TYPE(FrNarrator, fr_narrator, FR, NARRATOR, AdwBin)

/* The lens has a trace. */
void fr_narrator_tell(FrNarrator *self, FrLens *lens);
