/* A copy of unsaved work on disk, which outlives a crash. */
#pragma once

#include "formats/contents.h"
#include "run/problem.h"
#include "ui/files/origin.h"

typedef struct FrDraft FrDraft;

FrDraft *fr_draft_new(void);

/* What is on disk stays there. */
void fr_draft_unref(FrDraft *draft);

/* Writes `work` and its origin soon, on another thread. NULL removes the draft. */
void fr_draft_update(FrDraft *draft, FrProblem *work, FrOrigin origin);

/* The origin of what is on disk. */
FrOrigin fr_draft_dup_origin(const FrDraft *draft);

/* Takes over a draft of this kind that no running program holds, and reads it. NULL if there is
 * none. */
FrDraft *fr_draft_adopt(FrContentKind kind, FrContents **contents);
