/* A pattern database: for each state of some tiles and the blank, how many slides of those tiles
 * bring them home.
 *
 * Since the blank's region is part of the state, every slide changes that distance by exactly one.
 * Its lowest bit follows from the cells, so the table keeps just the next bit, which tells whether
 * a slide went up or down (Clausecker and Reinefeld, 2019). */
#pragma once

#include "puzzle/optimal/layout.h"

/* What a table is of. Its tiles are numbered by their home cells, so that it serves any goal. */
typedef struct {
  FrShape shape;  /* upright */
  FrCells homes;  /* of the tiles */
  FrCells region; /* that holds the blank at the goal */
} FrPattern;

typedef struct {
  const FrLayout *layout;
  const uint8_t *bits;
} FrTable;

/* A pattern's state but for the blank, and its distance. */
typedef struct {
  FrCells cells;
  uint16_t group;
  uint8_t member;
  uint8_t distance; /* right in its two lowest bits */
} FrTableSpot;

/* The whole distance of a spot, found by walking down to the goal, which it must be able to reach.
 */
uint32_t fr_table_measure(FrTable table, const FrPattern *pattern, FrTableSpot spot, int32_t blank);

/* The byte that holds a state's bit. */
FR_INLINE const uint8_t *fr_table_locate(FrTable table, FrTableSpot spot, FrRegionSlot blank) {
  const uint32_t block = fr_layout_block(table.layout, spot.cells, blank);
  return table.bits + (block * table.layout->block_bytes + spot.group * (uint32_t)FR_GROUP_BYTES +
                       spot.member / 8U);
}

FR_INLINE uint32_t fr_spot_read_bit(FrTableSpot spot, const uint8_t *byte) {
  return *byte >> spot.member % 8 & 1U;
}

/* The spot of tiles that stand on the cells `places`, in the order of their homes. */
FR_INLINE FrTableSpot fr_table_find_spot(FrTable table, const FrPattern *pattern,
                                         const uint8_t *places, int32_t blank) {
  const FrOrder order = fr_order_from_places(places, table.layout->n_tiles);
  FrTableSpot spot = {.group = order.group, .member = order.member};
  for (int32_t i = 0; i < table.layout->n_tiles; i++)
    spot.cells |= fr_cells_only(places[i]);
  const uint32_t odd =
      (uint32_t)__builtin_parity((spot.cells ^ pattern->homes) & pattern->shape.dark);
  spot.distance =
      (uint8_t)(2 * fr_spot_read_bit(spot, fr_table_locate(table, spot, fr_region_slot(blank))) +
                odd);
  return spot;
}

/* The first half of a slide, which leaves the distance as it was. It returns the byte that
 * fr_spot_settle() needs, so that the caller can do other work while that comes from memory. */
FR_INLINE const uint8_t *fr_table_slide(FrTable table, const FrTableSpot *before,
                                        const FrSlide *slide, FrTableSpot *restrict after) {
  const FrLayout *layout = table.layout;
  const FrGroupStep *step =
      &fr_layout_steps(layout, fr_slide_kind(slide, before->cells))[before->group];
  after->cells = before->cells ^ slide->both;
  after->distance = before->distance;
  after->member = layout->shuffles.members[step->shuffle][before->member];
  after->group = step->group;
  return fr_table_locate(table, *after, slide->blank);
}

/* 1 if a slide raised the distance and 0 if it lowered it. */
FR_INLINE uint32_t fr_spot_has_risen(FrTableSpot spot, const uint8_t *byte) {
  return ((spot.distance - 1U) >> 1 & 1) ^ fr_spot_read_bit(spot, byte);
}

/* The second half of a slide, which updates the distance. Returns fr_spot_has_risen(). */
FR_INLINE uint32_t fr_spot_settle(FrTableSpot *spot, const uint8_t *byte) {
  const uint32_t rose = fr_spot_has_risen(*spot, byte);
  spot->distance = (uint8_t)(spot->distance - 1 + 2 * rose);
  return rose;
}
