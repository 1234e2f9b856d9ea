#include "puzzle/optimal/table-build.h"

#include "base/parallel.h"
#include "base/vector.h"

#include <stdatomic.h>
#include <string.h>

enum {
  MAX_GROUPS = 8 * 7 * 6 * 5,
  MAX_BLOCK_WORDS = MAX_GROUPS * FR_GROUP_BYTES / 8,
  CELL_SETS_BETWEEN_POLLS = 4096,
  BYTES_PER_CLAIM = 128 * 1024,
  MIN_BYTES_FOR_THREADS = 512 * 1024,
};

/* The slides between two blocks. */
typedef struct {
  uint32_t block : 24;
  uint32_t kind : 7;
  uint32_t keeps_order : 1;
} Edge;

/* A shuffle, undone, of all the members of a group at once: one look-up for each byte. */
typedef struct {
  uint32_t members[FR_GROUP_BYTES][256];
} Unshuffle;

/* A slide changes the colour of a block's cells, so the blocks that grow at one depth are never
 * neighbours. Each pulls from the blocks around it, and no thread writes what another reads. */
typedef struct {
  uint32_t first_edge;
  _Atomic uint16_t due; /* the depth at which it is next to be visited */
  uint16_t grew;        /* the last depth at which it did, plus one */
} Block;

typedef struct {
  const FrLayout *layout;
  FrBudget *budget;
  uint64_t *bits;
  uint64_t *reached; /* laid out as `bits` */
  Block *blocks;     /* with one more, which ends the last one's edges */
  bool *full;
  FrVector edges;
  Unshuffle *unshuffles;

  uint32_t depth;
  _Atomic uint32_t next_block;
  _Atomic uint32_t n_grown, n_started, n_full;
  atomic_bool stopped;
} Build;

static void fill_unshuffles(Unshuffle *unshuffles, const FrShuffles *shuffles) {
  for (int32_t shuffle = 0; shuffle < FR_GROUP_ORDERS; shuffle++) {
    for (uint32_t member = 0; member < FR_GROUP_ORDERS; member++) {
      const uint32_t image = shuffles->members[shuffle][member];
      unshuffles[shuffle].members[image / 8][1U << image % 8] = 1U << member;
    }
    for (int32_t byte = 0; byte < FR_GROUP_BYTES; byte++) {
      uint32_t *members = unshuffles[shuffle].members[byte];
      for (uint32_t set = 1; set < 256; set++)
        members[set] = members[set & -set] | members[set & (set - 1)];
    }
  }
}

FR_INLINE bool add_edges(Build *build, FrCells cells, FrCells region) {
  FrSlide slides[FR_MAX_SLIDES];
  const int32_t n_slides = fr_layout_list_slides(build->layout, cells, region, slides);
  for (int32_t i = 0; i < n_slides; i++) {
    Edge *edge = fr_vector_push(&build->edges, build->budget, Edge);
    if (!edge)
      return false;
    const uint32_t kind = fr_slide_kind(&slides[i], cells);
    const FrCells after = cells ^ slides[i].both;
    *edge = (Edge){
        .block = fr_layout_block(build->layout, after, slides[i].blank) & 0xFFFFFF,
        .kind = kind & 0x7F,
        .keeps_order = kind / FR_PATTERN_MAX_TILES == kind % FR_PATTERN_MAX_TILES,
    };
  }
  return true;
}

FR_HOT static bool link_blocks(Build *build) {
  const FrLayout *layout = build->layout;
  Block *block = build->blocks;
  FrCells cells = fr_layout_first_cell_set(layout);
  for (uint32_t rank = 0; rank < layout->n_cell_sets; rank++) {
    if (rank % CELL_SETS_BETWEEN_POLLS == 0 && fr_budget_poll(build->budget) != FR_LIMIT_NONE)
      return false;
    for (FrCells left = layout->shape.all & ~cells; left;) {
      const FrCells region = fr_shape_region(&layout->shape, cells, fr_cells_first(left));
      if (!add_edges(build, cells, region))
        return false;
      (++block)->first_edge = (uint32_t)build->edges.length;
      left &= ~region;
    }
    cells = fr_layout_next_cell_set(cells);
  }
  return true;
}

static inline void note_growth(Build *build, uint32_t index) {
  Block *block = &build->blocks[index];
  const uint16_t next_depth = (uint16_t)(build->depth + 1);
  block->grew = next_depth;
  for (uint32_t i = block->first_edge; i < block[1].first_edge; i++) {
    Block *neighbour = &build->blocks[fr_vector_at(&build->edges, Edge, i).block];
    atomic_store_explicit(&neighbour->due, next_depth, memory_order_relaxed);
  }
}

FR_INLINE void pull_shuffled(const Build *build, const uint8_t *source, uint32_t kind,
                             uint32_t *restrict groups, uint32_t n_groups) {
  const FrGroupStep *steps = fr_layout_steps(build->layout, kind);
  const Unshuffle *unshuffles = build->unshuffles;
  for (uint32_t group = 0; group < n_groups; group++) {
    const uint8_t *bytes = source + steps[group].group * FR_GROUP_BYTES;
    const Unshuffle *unshuffle = &unshuffles[steps[group].shuffle];
    groups[group] |= unshuffle->members[0][bytes[0]] | unshuffle->members[1][bytes[1]] |
                     unshuffle->members[2][bytes[2]];
  }
}

FR_INLINE uint32_t count_words(uint32_t n_groups) {
  return (n_groups * FR_GROUP_BYTES + 7) / 8;
}

/* Fills in `orders` with those that one slide takes into a block that has just grown. */
FR_INLINE void pull(const Build *build, const Block *block, uint64_t *orders, uint32_t n_groups) {
  const uint32_t n_words = count_words(n_groups);
  uint32_t groups[MAX_GROUPS];
  uint64_t kept[MAX_BLOCK_WORDS];
  memset(groups, 0, n_groups * sizeof *groups);
  memset(kept, 0, n_words * sizeof *kept);

  for (uint32_t i = block->first_edge; i < block[1].first_edge; i++) {
    const Edge edge = fr_vector_at(&build->edges, Edge, i);
    if (build->blocks[edge.block].grew != build->depth)
      continue;
    const uint64_t *source = build->reached + (size_t)edge.block * n_words;
    if (edge.keeps_order)
      for (uint32_t word = 0; word < n_words; word++)
        kept[word] |= source[word];
    else
      pull_shuffled(build, (const uint8_t *)source, edge.kind, groups, n_groups);
  }

  /* The bits that pad a block count as reached, so that a full block is all ones. */
  uint8_t *bytes = (uint8_t *)orders;
  for (uint32_t group = 0; group < n_groups; group++)
    memcpy(bytes + group * FR_GROUP_BYTES, &(uint32_t){GUINT32_TO_LE(groups[group])}, 4);
  memset(bytes + n_groups * FR_GROUP_BYTES, 0xFF, n_words * 8 - n_groups * FR_GROUP_BYTES);
  for (uint32_t word = 0; word < n_words; word++)
    orders[word] |= kept[word];
}

/* Returns whether the block grew. */
FR_INLINE bool visit(Build *build, uint32_t index, uint32_t n_groups) {
  const uint32_t n_words = count_words(n_groups);
  uint64_t orders[MAX_BLOCK_WORDS + 1];
  pull(build, &build->blocks[index], orders, n_groups);

  uint64_t *restrict reached = build->reached + (size_t)index * n_words;
  uint64_t *restrict bits = build->bits + (size_t)index * n_words;
  uint64_t any_new = 0;
  uint64_t all_reached = UINT64_MAX;
  for (uint32_t word = 0; word < n_words; word++) {
    orders[word] &= ~reached[word];
    reached[word] |= orders[word];
    any_new |= orders[word];
    all_reached &= reached[word];
  }
  if (build->depth & 2)
    for (uint32_t word = 0; word < n_words; word++)
      bits[word] |= orders[word];
  build->full[index] = all_reached == UINT64_MAX;
  return any_new != 0;
}

FR_INLINE void visit_range(Build *build, uint32_t first, uint32_t end, uint32_t n_groups) {
  uint32_t n_grown = 0;
  uint32_t n_started = 0;
  uint32_t n_full = 0;
  for (uint32_t index = first; index < end; index++) {
    const Block *block = &build->blocks[index];
    if (atomic_load_explicit(&block->due, memory_order_relaxed) != build->depth ||
        build->full[index] || !visit(build, index, n_groups))
      continue;
    n_grown++;
    n_started += block->grew == 0;
    n_full += build->full[index];
    note_growth(build, index);
  }
  build->n_grown += n_grown;
  build->n_started += n_started;
  build->n_full += n_full;
}

FR_HOT static void visit_blocks(uint32_t worker, void *data) {
  Build *build = data;
  const FrLayout *layout = build->layout;
  const uint32_t claim = BYTES_PER_CLAIM / MAX(layout->block_bytes, 64);
  uint32_t first;
  while ((first = atomic_fetch_add(&build->next_block, claim)) < layout->n_blocks) {
    if (fr_budget_poll(build->budget) != FR_LIMIT_NONE) {
      build->stopped = true;
      return;
    }
    /* Small blocks gain much from loops whose length the compiler knows. */
    const uint32_t end = MIN(first + claim, layout->n_blocks);
    if (layout->n_groups == 1)
      visit_range(build, first, end, 1);
    else if (layout->n_groups == 5)
      visit_range(build, first, end, 5);
    else if (layout->n_groups == 5 * 6)
      visit_range(build, first, end, 5 * 6);
    else
      visit_range(build, first, end, layout->n_groups);
  }
}

static bool search_from_goal(Build *build, const FrPattern *pattern,
                             const FrBuildOptions *options) {
  const FrLayout *layout = build->layout;
  const uint32_t goal =
      fr_layout_block(layout, pattern->homes, fr_region_slot(fr_cells_first(pattern->region)));
  build->reached[(size_t)goal * count_words(layout->n_groups)] = GUINT64_TO_LE(1);
  note_growth(build, goal);

  const bool small = fr_layout_table_bytes(layout) < MIN_BYTES_FOR_THREADS;
  do {
    build->depth++;
    build->next_block = 0;
    build->n_grown = 0;
    fr_parallel_run(small ? 1 : options->threads, visit_blocks, build);
    if (options->progress)
      options->progress((build->n_started + build->n_full) / (2.0 * layout->n_blocks),
                        options->progress_data);
  } while (build->n_grown > 0 && !build->stopped);
  return !build->stopped;
}

bool fr_table_build(const FrLayout *layout, const FrPattern *pattern, const FrBuildOptions *options,
                    uint64_t *bits) {
  const size_t table_bytes = fr_layout_table_bytes(layout);
  const size_t bytes = table_bytes + FR_GROUP_ORDERS * sizeof(Unshuffle) +
                       (layout->n_blocks + 1) * (sizeof(Block) + sizeof(bool));
  Build build = {.layout = layout, .budget = options->budget};
  build.bits = bits;
  build.reached = fr_budget_alloc(options->budget, bytes);
  if (!build.reached)
    return false;
  build.unshuffles = (Unshuffle *)((char *)build.reached + table_bytes);
  build.blocks = (Block *)(build.unshuffles + FR_GROUP_ORDERS);
  build.full = (bool *)(build.blocks + layout->n_blocks + 1);

  fill_unshuffles(build.unshuffles, &layout->shuffles);
  const bool built = link_blocks(&build) && search_from_goal(&build, pattern, options);
  fr_vector_clear(&build.edges, options->budget);
  fr_budget_release(options->budget, build.reached, bytes);
  return built;
}
