/* Reads one board a line. A bad line is an error for that line alone. */
#pragma once

#include "formats/read.h"

typedef struct FrBatch FrBatch;

/* `hints` may be NULL. */
FrBatch *fr_batch_new(GBytes *bytes, const FrReadHints *hints);
void fr_batch_free(FrBatch *batch);

/* Goes to the next line that is neither blank nor a comment. False at the end. */
bool fr_batch_next(FrBatch *batch);

/* The number of that line, from 1. */
uint32_t fr_batch_line(const FrBatch *batch);

/* The board on that line. The error leaves it to the caller to name the line. */
FrBoard *fr_batch_read(FrBatch *batch, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrBatch, fr_batch_free)
