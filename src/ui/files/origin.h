/* Where a document came from, or went. */
#pragma once

#include "formats/format.h"

/* All is optional. */
typedef struct {
  GFile *file;
  const FrFormat *format; /* set only if Save may write `file` */
  char *etag;
} FrOrigin;

/* Only a copy, or what is parsed, owns its fields and needs clearing. */
FrOrigin fr_origin_copy(FrOrigin origin);
void fr_origin_clear(FrOrigin *origin);

/* As text, and back. Any other text gives an empty origin. */
char *fr_origin_print(FrOrigin origin);
FrOrigin fr_origin_parse(const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrOrigin, fr_origin_clear)
