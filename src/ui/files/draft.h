/* A copy of unsaved work on disk, which outlives a crash. */
#pragma once

#include "formats/contents.h"
#include "run/problem.h"

typedef struct FrDraft FrDraft;

FrDraft *fr_draft_new(void);

/* What is on disk stays there. */
void fr_draft_unref(FrDraft *draft);

/* Writes `work` soon, on another thread. NULL removes the draft. */
void fr_draft_update(FrDraft *draft, FrProblem *work);

/* Takes over a draft of this kind that no running program holds, and reads it. NULL if there is
 * none. */
FrDraft *fr_draft_adopt(FrContentKind kind, FrContents **contents);
