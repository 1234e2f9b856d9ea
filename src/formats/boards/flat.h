/* A board as one list of tiles, whose shape is stated, given or square. */
#pragma once

#include "formats/boards/block.h"

/* The block has one row, or one column. */
FrBoard *fr_block_read_flat(FrBlock *block, GError **error);
