/* A maze seen from afar: how dark each block of cells is. At level k a block is 2^k cells a side.
 * Only what is looked at is worked out, and only what is edited is worked out again. */
#pragma once

#include "maze/maze.h"

#define FR_MAX_LEVEL 8

typedef struct FrOverview FrOverview;

FrOverview *fr_overview_new(void);
void fr_overview_free(FrOverview *overview);

/* `maze` differs from the last one seen only within `dirty`. Unannounced changes cost more. */
void fr_overview_note_edit(FrOverview *overview, const FrMaze *maze, FrRect dirty);

/* Call it for every painting, even at level 0. Readies `blocks` of the level; false if the
 * monotonic clock reached `deadline` first. */
bool fr_overview_prepare(FrOverview *overview, const FrMaze *maze, int level, FrRect blocks,
                         int64_t deadline);

/* One row of a level that was prepared, from 0 for road to 255 for wall. */
const uint8_t *fr_overview_row(const FrOverview *overview, int level, int32_t y);

/* How many blocks of a level it takes to cover `cells` in a row. */
static inline int32_t fr_level_span(int32_t cells, int level) {
  return ((cells - 1) >> level) + 1;
}

/* The blocks of a level that cover a rectangle of cells, which is not empty. */
static inline FrRect fr_level_blocks(FrRect cells, int level) {
  const FrPoint first = {cells.x >> level, cells.y >> level};
  return (FrRect){first.x, first.y, fr_level_span(cells.x + cells.width, level) - first.x,
                  fr_level_span(cells.y + cells.height, level) - first.y};
}
