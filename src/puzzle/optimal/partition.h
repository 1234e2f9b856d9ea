/* How the tiles are shared out among patterns.
 *
 * A view is a set of parts that holds each tile once, so that their distances add up. There are two
 * views, and a search takes the larger sum. Tiles are named by their home cells, so a partition
 * depends on the goal's blank alone; and each part is turned so as to share its table with its
 * mirror images. */
#pragma once

#include "puzzle/optimal/table.h"

enum {
  FR_N_VIEWS = 2,
  FR_MAX_PARTS = 16, /* in both views */
};

typedef struct {
  FrPattern pattern;
  FrSymmetry symmetry;                 /* from the board to the pattern */
  uint8_t homes[FR_PATTERN_MAX_TILES]; /* of the pattern's tiles, on the board */
} FrPart;

typedef struct {
  FrPart parts[FR_MAX_PARTS];
  int32_t first_part[FR_N_VIEWS + 1];        /* of each view, and the number of parts */
  uint8_t part_of[FR_N_VIEWS][FR_MAX_CELLS]; /* by home cell */
  uint8_t blank_class;                       /* the same for goals that are mirror images */
} FrPartition;

/* The partition into patterns of at most `n_tiles` tiles, which is at least 3. It is never freed.
 */
const FrPartition *fr_partition_get(const FrBoard *goal, int32_t n_tiles);
