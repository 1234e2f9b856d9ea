#include "puzzle/optimal/table.h"

FR_HOT static uint32_t walk_down(FrTable table, const FrPattern *pattern, FrTableSpot spot,
                                 int32_t blank) {
  for (uint32_t distance = 0;; distance++) {
    const FrCells region = fr_shape_region(&pattern->shape, spot.cells, blank);
    if (spot.cells == pattern->homes && region == pattern->region && !spot.group && !spot.member)
      return distance;

    FrSlide slides[FR_MAX_SLIDES];
    FrTableSpot spots[FR_MAX_SLIDES];
    const uint8_t *bytes[FR_MAX_SLIDES];
    const int32_t n_slides = fr_layout_list_slides(table.layout, spot.cells, region, slides);
    for (int32_t i = 0; i < n_slides; i++) {
      bytes[i] = fr_table_slide(table, &spot, &slides[i], &spots[i]);
      __builtin_prefetch(bytes[i]);
    }

    int32_t down = 0;
    while (down < n_slides && fr_spot_settle(&spots[down], bytes[down]))
      down++;
    g_assert(down < n_slides);
    spot = spots[down];
    blank = slides[down].from;
  }
}

uint32_t fr_table_measure(FrTable table, const FrPattern *pattern, FrTableSpot spot,
                          int32_t blank) {
  return walk_down(table, pattern, spot, blank);
}
