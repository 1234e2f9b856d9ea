/* The tables of one partition, ready for look-ups: found in memory, loaded from the cache, or
 * built. */
#pragma once

#include "puzzle/optimal/partition.h"
#include "puzzle/optimal/table-build.h"

typedef struct {
  const FrPartition *partition;
  FrTable tables[FR_MAX_PARTS];
  uint8_t home_of[FR_MAX_CELLS]; /* by tile */
} FrTableSet;

/* What opening a set did with the cache. */
typedef struct {
  bool must_save;         /* in: save even the tables that were in memory already */
  bool keeps_all;         /* in: use the cache even for tables that are quick to build */
  double loading_seconds; /* added to */
  GError *save_error;     /* the first; the set works all the same */
} FrCacheUse;

/* Whether a pattern's table is slow enough to build to be kept in the cache. */
bool fr_pattern_is_cached(const FrPattern *pattern);

/* The work of opening the set now, as the number of states that a search generates in that time. */
uint64_t fr_table_set_estimate_cost(const FrPartition *partition);

/* The set lasts as long as the lease. False if the budget ends or has no room. */
bool fr_table_set_open(FrTableSet *set, const FrBoard *goal, int32_t n_tiles, FrLease *lease,
                       const FrBuildOptions *options, FrCacheUse *cache);

/* The same on a search's behalf, which is told of progress and loading time. */
bool fr_table_set_open_for_search(FrTableSet *set, const FrBoard *goal, int32_t n_tiles,
                                  FrLease *lease, FrSearch *search);

/* Fills in the cell of each tile, by its home. */
FR_INLINE void fr_table_set_locate_tiles(const FrTableSet *set, const uint8_t *tiles,
                                         int32_t n_cells, uint8_t cells[FR_MAX_CELLS]) {
  for (int32_t cell = 0; cell < n_cells; cell++)
    cells[set->home_of[tiles[cell]]] = (uint8_t)cell;
}

/* `cells` is from fr_table_set_locate_tiles(). */
FR_INLINE FrTableSpot fr_table_set_find_spot(const FrTableSet *set, int32_t index,
                                             const uint8_t *cells, int32_t blank) {
  const FrPart *part = &set->partition->parts[index];
  uint8_t places[FR_PATTERN_MAX_TILES];
  for (int32_t i = 0; i < set->tables[index].layout->n_tiles; i++)
    places[i] = part->symmetry.image[cells[part->homes[i]]];
  return fr_table_find_spot(set->tables[index], &part->pattern, places,
                            part->symmetry.image[blank]);
}

/* A slide between cells of the board, as a part's table sees it. */
FR_INLINE FrSlide fr_table_set_turn_slide(const FrTableSet *set, int32_t index, int32_t from,
                                          int32_t to) {
  const uint8_t *image = set->partition->parts[index].symmetry.image;
  return fr_slide_make(image[from], image[to]);
}

/* The sum of a view's distances. It also fills in the spots of the view's parts. */
uint32_t fr_table_set_measure(const FrTableSet *set, int32_t view, const uint8_t *tiles,
                              FrTableSpot spots[FR_MAX_PARTS]);
