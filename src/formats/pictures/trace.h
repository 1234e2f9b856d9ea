/* Reads the maze in a decoded picture. */
#pragma once

#include "formats/source.h"

/* Fills in the rest of `contents` from its picture. */
bool fr_picture_trace(FrSource *source, FrContents *contents, GError **error);
