#include "puzzle/optimal/table-set.h"

#include "puzzle/optimal/table-file.h"
#include "search/trace-recorder.h"

/* Costs, in states generated, for each set of cells and for each group of its orders. */
enum {
  BUILD_COST_PER_CELL_SET = 40,
  BUILD_COST_PER_GROUP = 6,
  GROUPS_LOADED_PER_STATE = 8,
};

#define MIN_CACHED_GROUPS 2000000

typedef struct {
  const FrBuildOptions *options;
  FrCacheUse *cache;
  uint64_t total_cost, done_cost; /* for the progress */

  /* Of the table in hand. */
  const FrPattern *pattern;
  const FrLayout *layout;
  uint64_t cost;
  bool loaded, built;
} Opening;

static FrItemKey key_of(const FrPattern *pattern) {
  return (FrItemKey){FR_ITEM_TABLE,
                     pattern->shape.width,
                     pattern->shape.height,
                     {pattern->homes, pattern->region}};
}

static uint64_t count_cell_sets(const FrPattern *pattern) {
  return fr_layout_count_cell_sets(fr_shape_count_cells(&pattern->shape),
                                   fr_cells_count(pattern->homes));
}

static uint64_t count_groups(const FrPattern *pattern) {
  return count_cell_sets(pattern) * fr_order_count_groups(fr_cells_count(pattern->homes));
}

bool fr_pattern_is_cached(const FrPattern *pattern) {
  return count_groups(pattern) >= MIN_CACHED_GROUPS;
}

static bool repeats_a_pattern(const FrPartition *partition, int32_t index) {
  const FrPattern *pattern = &partition->parts[index].pattern;
  for (const FrPart *part = partition->parts; part < partition->parts + index; part++)
    if (part->pattern.homes == pattern->homes && part->pattern.region == pattern->region)
      return true;
  return false;
}

static uint64_t estimate_part_cost(const FrPartition *partition, int32_t index) {
  const FrPattern *pattern = &partition->parts[index].pattern;
  if (repeats_a_pattern(partition, index) || fr_store_has(key_of(pattern)))
    return 0;
  if (fr_pattern_is_cached(pattern) && fr_table_file_exists(pattern))
    return count_groups(pattern) / GROUPS_LOADED_PER_STATE;
  return count_cell_sets(pattern) * BUILD_COST_PER_CELL_SET +
         count_groups(pattern) * BUILD_COST_PER_GROUP;
}

uint64_t fr_table_set_estimate_cost(const FrPartition *partition) {
  uint64_t cost = 0;
  for (int32_t i = 0; i < partition->first_part[FR_N_VIEWS]; i++)
    cost += estimate_part_cost(partition, i);
  return cost;
}

static void report_progress(double fraction, void *data) {
  const Opening *opening = data;
  const double done = (double)opening->done_cost + fraction * (double)opening->cost;
  if (opening->options->progress && opening->total_cost > 0)
    opening->options->progress(MIN(done / (double)opening->total_cost, 1),
                               opening->options->progress_data);
}

static bool uses_cache(const Opening *opening) {
  return opening->cache->keeps_all || fr_pattern_is_cached(opening->pattern);
}

static bool load(Opening *opening, FrItem item, const FrBudget *budget) {
  if (!uses_cache(opening))
    return false;
  const double started = fr_budget_elapsed_seconds(budget);
  opening->loaded = fr_table_file_load(opening->pattern, item.data, item.bytes, budget);
  if (opening->loaded)
    opening->cache->loading_seconds += fr_budget_elapsed_seconds(budget) - started;
  return opening->loaded;
}

static bool build(Opening *opening, FrItem item, FrBudget *budget) {
  const FrBuildOptions options = {budget, opening->options->threads, report_progress, opening};
  opening->built = fr_table_build(opening->layout, opening->pattern, &options, item.data);
  return opening->built;
}

static FrItem make_table(FrBudget *budget, void *data) {
  Opening *opening = data;
  const size_t bytes = fr_layout_table_bytes(opening->layout);
  const FrItem item = {fr_budget_alloc(budget, bytes), bytes};
  if (item.data && (load(opening, item, budget) || build(opening, item, budget)))
    return item;
  fr_budget_release(budget, item.data, bytes);
  return (FrItem){0};
}

static bool open_table(Opening *opening, const FrPartition *partition, int32_t index,
                       FrLease *lease, FrTable *table) {
  const FrPattern *pattern = &partition->parts[index].pattern;
  opening->pattern = pattern;
  opening->loaded = opening->built = false;
  opening->layout = fr_layout_get(lease, &pattern->shape, fr_cells_count(pattern->homes));
  if (!opening->layout)
    return false;
  *table = (FrTable){opening->layout, fr_lease_get(lease, key_of(pattern), make_table, opening)};
  if (!table->bits)
    return false;

  FrCacheUse *cache = opening->cache;
  const bool unsaved = opening->built || (cache->must_save && !opening->loaded &&
                                          !repeats_a_pattern(partition, index));
  if (unsaved && uses_cache(opening) && !cache->save_error)
    fr_table_file_save(pattern, table->bits, fr_layout_table_bytes(table->layout), lease->budget,
                       &cache->save_error);
  return true;
}

bool fr_table_set_open(FrTableSet *set, const FrBoard *goal, int32_t n_tiles, FrLease *lease,
                       const FrBuildOptions *options, FrCacheUse *cache) {
  const FrPartition *partition = fr_partition_get(goal, n_tiles);
  set->partition = partition;
  for (int32_t cell = 0; cell < goal->n_cells; cell++)
    set->home_of[goal->tiles[cell]] = (uint8_t)cell;

  Opening opening = {options, cache, .total_cost = fr_table_set_estimate_cost(partition)};
  for (int32_t i = 0; i < partition->first_part[FR_N_VIEWS]; i++) {
    opening.cost = opening.total_cost > 0 ? estimate_part_cost(partition, i) : 0;
    if (!open_table(&opening, partition, i, lease, &set->tables[i]))
      return false;
    opening.done_cost += opening.cost;
  }
  return true;
}

static void report_to_trace(double fraction, void *trace) {
  fr_trace_report_tables(trace, fraction);
}

bool fr_table_set_open_for_search(FrTableSet *set, const FrBoard *goal, int32_t n_tiles,
                                  FrLease *lease, FrSearch *search) {
  const FrBuildOptions options = {search->budget, search->options.threads, report_to_trace,
                                  search->trace};
  FrCacheUse cache = {0};
  const bool opened = fr_table_set_open(set, goal, n_tiles, lease, &options, &cache);
  fr_trace_report_tables(search->trace, 1);
  search->result.loading_seconds += cache.loading_seconds;

  /* A cache that cannot be written costs only time, on the next run. */
  if (cache.save_error)
    g_debug("%s", cache.save_error->message);
  g_clear_error(&cache.save_error);
  return opened;
}

uint32_t fr_table_set_measure(const FrTableSet *set, int32_t view, const uint8_t *tiles,
                              FrTableSpot spots[FR_MAX_PARTS]) {
  const FrPartition *partition = set->partition;
  uint8_t cells[FR_MAX_CELLS] = {0};
  fr_table_set_locate_tiles(set, tiles, fr_shape_count_cells(&set->tables[0].layout->shape), cells);
  const int32_t blank = cells[set->home_of[FR_BLANK]];

  uint32_t sum = 0;
  for (int32_t i = partition->first_part[view]; i < partition->first_part[view + 1]; i++) {
    const FrPart *part = &partition->parts[i];
    spots[i] = fr_table_set_find_spot(set, i, cells, blank);
    sum += fr_table_measure(set->tables[i], &part->pattern, spots[i], part->symmetry.image[blank]);
  }
  return sum;
}
