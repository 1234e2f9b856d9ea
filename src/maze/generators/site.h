/* Where a maze is built: its cells, the random numbers, the budget and the recording. */
#pragma once

#include "base/random.h"
#include "maze/generators/generation-recorder.h"
#include "maze/generators/generators.h"

struct FrSite {
  FrMaze *maze;
  FrCell *cells; /* written through fr_site_set() */
  FrRandom random;
  FrBudget *budget;
  GCancellable *cancellable;
  FrLimit limit; /* once it is set, the generator gives up */
  uint32_t unpolled_work;

  bool records;
  FrGeneration *generation; /* from fr_site_begin() on, if it records */
};

/* What the cells hold now is the blank maze. */
static inline void fr_site_begin(FrSite *site) {
  if (site->records)
    site->generation = fr_generation_new(site->maze);
}

static inline void fr_site_set(FrSite *site, uint32_t index, FrCell cell) {
  const FrCell flips = site->cells[index] ^ cell;
  site->cells[index] = cell;
  if (site->generation && flips &&
      !fr_generation_add_step(site->generation, site->budget, site->maze, index, flips))
    site->limit = FR_LIMIT_MEMORY;
}

/* Counts work, in cells, and polls the budget now and then. False once the generator must stop. */
static inline bool fr_site_work(FrSite *site, uint32_t amount) {
  site->unpolled_work += amount;
  if (G_UNLIKELY(site->unpolled_work >= 16384) && !site->limit) {
    site->unpolled_work = 0;
    site->limit = fr_budget_poll(site->budget);
  }
  return !site->limit;
}

/* Zeroed, and released through the site's budget. NULL, with the limit set, if it does not fit. */
static inline void *fr_site_alloc(FrSite *site, size_t bytes) {
  void *block = fr_budget_alloc(site->budget, bytes);
  if (!block)
    site->limit = FR_LIMIT_MEMORY;
  return block;
}

static inline bool fr_site_chance(FrSite *site, uint32_t percent) {
  return fr_random_below(&site->random, 100) < percent;
}
