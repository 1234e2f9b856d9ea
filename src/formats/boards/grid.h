/* A board as rows of tiles, in which the blank may be a gap. */
#pragma once

#include "formats/boards/block.h"

/* The block has several rows. */
FrBoard *fr_block_read_grid(FrBlock *block, GError **error);
