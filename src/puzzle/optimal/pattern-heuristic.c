#include "puzzle/optimal/pattern-heuristic.h"

#include "puzzle/optimal/table-set.h"
#include "puzzle/optimal/tier.h"

/* One view is enough to make the estimate change by exactly 1, and two would not tell which way. */
#define VIEW 0

struct FrPatternHeuristic {
  FrLease lease;
  FrTableSet set;
  int32_t n_cells;
};

FrPatternHeuristic *fr_pattern_heuristic_new(const FrBoard *goal, FrSearch *search) {
  g_autoptr(FrPatternHeuristic) heuristic = g_new0(FrPatternHeuristic, 1);
  heuristic->lease.budget = search->budget;
  heuristic->n_cells = goal->n_cells;
  if (!fr_table_set_open_for_search(&heuristic->set, goal, fr_tier_count_tiles(FR_TIER_SMALL, goal),
                                    &heuristic->lease, search)) {
    search->result.limit = fr_store_explain_failure(search->budget);
    return NULL;
  }
  return g_steal_pointer(&heuristic);
}

void fr_pattern_heuristic_free(FrPatternHeuristic *heuristic) {
  fr_lease_clear(&heuristic->lease);
  g_free(heuristic);
}

uint32_t fr_pattern_heuristic_estimate(const FrPatternHeuristic *heuristic, const uint8_t *tiles) {
  FrTableSpot spots[FR_MAX_PARTS];
  return fr_table_set_measure(&heuristic->set, VIEW, tiles, spots);
}

FR_HOT static bool slide_raises(const FrPatternHeuristic *heuristic, const uint8_t *tiles,
                                int32_t blank, int32_t from) {
  const FrTableSet *set = &heuristic->set;
  const uint8_t part = set->partition->part_of[VIEW][set->home_of[tiles[from]]];
  uint8_t cells[FR_MAX_CELLS];
  fr_table_set_locate_tiles(set, tiles, heuristic->n_cells, cells);
  const FrTableSpot before = fr_table_set_find_spot(set, part, cells, blank);
  const FrSlide slide = fr_table_set_turn_slide(set, part, from, blank);
  FrTableSpot after;
  const uint8_t *byte = fr_table_slide(set->tables[part], &before, &slide, &after);
  return fr_spot_has_risen(after, byte);
}

int32_t fr_pattern_heuristic_change(const FrPatternHeuristic *heuristic, const uint8_t *tiles,
                                    int32_t blank, int32_t from) {
  return slide_raises(heuristic, tiles, blank, from) ? 1 : -1;
}
