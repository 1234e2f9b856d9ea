/* Where each state of a pattern lies in its table. All the tables with one shape and one number of
 * tiles share a layout.
 *
 * A state is the cells that the pattern's tiles occupy, the region of the other cells that holds
 * the blank, and the order of the tiles. The first two pick a block, which has a bit for each
 * order. */
#pragma once

#include "base/compiler.h"
#include "puzzle/optimal/order.h"
#include "puzzle/optimal/shape.h"
#include "puzzle/optimal/store.h"

enum {
  FR_MAX_SLIDES = FR_PATTERN_MAX_TILES * FR_N_STRAIGHT_DIRECTIONS,
};

/* The blocks of one set of occupied cells: one for each region, in the order of their first cells.
 */
typedef struct {
  uint8_t regions[(FR_MAX_CELLS + 1) / 2]; /* of each free cell, four bits each */
  uint32_t first_block : 24;
} FrCellSet;

typedef struct {
  FrShape shape;
  int32_t n_tiles;
  uint32_t n_cell_sets, n_blocks, n_groups;
  uint32_t block_bytes; /* whole 64-bit words */

  const FrGroupStep *steps; /* see fr_layout_steps() */
  FrShuffles shuffles;

  /* Cell sets are ranked by their value, as a sum over the low and the high half. */
  int32_t half_cells;
  uint32_t low_ranks[1 << (FR_MAX_CELLS + 1) / 2], high_ranks[1 << (FR_MAX_CELLS + 1) / 2];
  FrCellSet cell_sets[];
} FrLayout;

/* Where a cell set keeps the region of one cell. */
typedef struct {
  uint8_t byte, shift;
} FrRegionSlot;

/* A tile's move from one cell to the next, in the forms that a look-up needs. */
typedef struct {
  FrCells both, before_from, before_to;
  FrRegionSlot blank; /* afterwards */
  uint8_t from;
} FrSlide;

/* `shape` is upright. NULL if the budget ends or has no room. */
const FrLayout *fr_layout_get(FrLease *lease, const FrShape *shape, int32_t n_tiles);

uint32_t fr_layout_count_cell_sets(int32_t n_cells, int32_t n_tiles);

/* Fills in the slides of tiles on `cells` into `region`, and returns their number. */
int32_t fr_layout_list_slides(const FrLayout *layout, FrCells cells, FrCells region,
                              FrSlide slides[FR_MAX_SLIDES]);

static inline size_t fr_layout_table_bytes(const FrLayout *layout) {
  return (size_t)layout->n_blocks * layout->block_bytes;
}

static inline FrCells fr_layout_first_cell_set(const FrLayout *layout) {
  return fr_cells_only(layout->n_tiles) - 1;
}

/* The next greater number with as many bits set. */
static inline FrCells fr_layout_next_cell_set(FrCells cells) {
  const FrCells carried = cells + (cells & -cells);
  return carried | (cells ^ carried) >> (fr_cells_first(cells) + 2);
}

FR_INLINE FrRegionSlot fr_region_slot(int32_t cell) {
  return (FrRegionSlot){(uint8_t)(cell / 2), (uint8_t)(cell % 2 * 4)};
}

FR_INLINE uint32_t fr_layout_block(const FrLayout *layout, FrCells cells, FrRegionSlot blank) {
  const uint32_t rank = layout->low_ranks[cells & (fr_cells_only(layout->half_cells) - 1)] +
                        layout->high_ranks[cells >> layout->half_cells];
  const FrCellSet *set = &layout->cell_sets[rank];
  return set->first_block + (set->regions[blank.byte] >> blank.shift & 15U);
}

/* Slides that take a tile from the same place in the order to the same place are of one kind. */
FR_INLINE uint32_t fr_layout_kind_of_places(int32_t from, int32_t to) {
  return (uint32_t)(from * FR_PATTERN_MAX_TILES + to);
}

FR_INLINE FrSlide fr_slide_make(int32_t from, int32_t to) {
  const FrCells both = fr_cells_only(from) | fr_cells_only(to);
  return (FrSlide){both, fr_cells_only(from) - 1, (fr_cells_only(to) - 1) & ~both,
                   fr_region_slot(from), (uint8_t)from};
}

FR_INLINE uint32_t fr_slide_kind(const FrSlide *slide, FrCells cells) {
  return fr_layout_kind_of_places(fr_cells_count(cells & slide->before_from),
                                  fr_cells_count(cells & slide->before_to));
}

/* What a kind of slide does to each group. */
FR_INLINE const FrGroupStep *fr_layout_steps(const FrLayout *layout, uint32_t kind) {
  return layout->steps + kind * layout->n_groups;
}
