#include "puzzle/optimal/layout.h"

#define CELL_SETS_BETWEEN_POLLS 8192

typedef struct {
  const FrShape *shape;
  int32_t n_tiles;
} Request;

uint32_t fr_layout_count_cell_sets(int32_t n_cells, int32_t n_tiles) {
  uint32_t count = 1;
  for (int32_t i = 0; i < n_tiles && count > 0; i++)
    count = count * (uint32_t)(n_cells - i) / (uint32_t)(i + 1);
  return count;
}

/* What `cells` add to the rank of a set in which `n_before` other cells precede them. */
static uint32_t partial_rank(FrCells cells, int32_t n_before) {
  uint32_t rank = 0;
  for (; cells; cells &= cells - 1)
    rank += fr_layout_count_cell_sets(fr_cells_first(cells), ++n_before);
  return rank;
}

static void fill_ranks(FrLayout *layout) {
  for (FrCells half = 0; half < fr_cells_only(layout->half_cells); half++) {
    const int32_t n_others = layout->n_tiles - fr_cells_count(half);
    if (n_others >= 0) {
      layout->low_ranks[half] = partial_rank(half, 0);
      layout->high_ranks[half] = partial_rank(half << layout->half_cells, n_others);
    }
  }
}

/* A tile that slides up or down passes fewer tiles than there are cells in a row. */
static void fill_steps(const FrLayout *layout, FrGroupStep *steps) {
  for (int32_t from = 0; from < layout->n_tiles; from++)
    for (int32_t to = 0; to < layout->n_tiles; to++)
      if (ABS(from - to) < layout->shape.width)
        fr_order_fill_steps(steps + fr_layout_kind_of_places(from, to) * layout->n_groups,
                            layout->n_tiles, from, to);
}

/* Returns the number of regions. */
static uint32_t number_regions(const FrShape *shape, FrCells cells, FrCellSet *set) {
  uint32_t count = 0;
  for (FrCells left = shape->all & ~cells; left; count++) {
    FrCells region = fr_shape_region(shape, cells, fr_cells_first(left));
    left &= ~region;
    for (; count > 0 && region; region &= region - 1) {
      const FrRegionSlot slot = fr_region_slot(fr_cells_first(region));
      set->regions[slot.byte] |= (uint8_t)(count << slot.shift);
    }
  }
  return count;
}

static bool fill_cell_sets(FrLayout *layout, const FrBudget *budget) {
  FrCellSet *sets = layout->cell_sets;
  FrCells cells = fr_layout_first_cell_set(layout);
  for (uint32_t rank = 0; rank < layout->n_cell_sets; rank++) {
    if (rank % CELL_SETS_BETWEEN_POLLS == 0 && fr_budget_poll(budget) != FR_LIMIT_NONE)
      return false;
    sets[rank].first_block = layout->n_blocks & 0xFFFFFF;
    layout->n_blocks += number_regions(&layout->shape, cells, &sets[rank]);
    cells = fr_layout_next_cell_set(cells);
  }
  return true;
}

static FrItem make_layout(FrBudget *budget, void *data) {
  const Request *request = data;
  const int32_t n_cells = fr_shape_count_cells(request->shape);
  const uint32_t n_cell_sets = fr_layout_count_cell_sets(n_cells, request->n_tiles);
  const uint32_t n_groups = fr_order_count_groups(request->n_tiles);
  const size_t n_steps = (size_t)n_groups * fr_layout_kind_of_places(request->n_tiles, 0);
  const size_t bytes =
      sizeof(FrLayout) + n_cell_sets * sizeof(FrCellSet) + n_steps * sizeof(FrGroupStep);
  FrLayout *layout = fr_budget_alloc(budget, bytes);
  if (!layout)
    return (FrItem){0};

  layout->shape = *request->shape;
  layout->n_tiles = request->n_tiles;
  layout->n_cell_sets = n_cell_sets;
  layout->n_groups = n_groups;
  layout->block_bytes = (n_groups * FR_GROUP_BYTES + 7) / 8 * 8;
  layout->half_cells = (n_cells + 1) / 2;
  if (!fill_cell_sets(layout, budget)) {
    fr_budget_release(budget, layout, bytes);
    return (FrItem){0};
  }
  FrGroupStep *steps = (FrGroupStep *)(layout->cell_sets + n_cell_sets);
  fill_steps(layout, steps);
  layout->steps = steps;
  fill_ranks(layout);
  fr_order_fill_shuffles(&layout->shuffles);
  return (FrItem){layout, bytes};
}

const FrLayout *fr_layout_get(FrLease *lease, const FrShape *shape, int32_t n_tiles) {
  const FrItemKey key = {FR_ITEM_LAYOUT, shape->width, shape->height, {(uint32_t)n_tiles}};
  return fr_lease_get(lease, key, make_layout, &(Request){shape, n_tiles});
}

int32_t fr_layout_list_slides(const FrLayout *layout, FrCells cells, FrCells region,
                              FrSlide slides[FR_MAX_SLIDES]) {
  const FrShape *shape = &layout->shape;
  const struct {
    FrCells tiles;
    int32_t offset;
  } ways[] = {
      {region << shape->width, -shape->width},
      {region >> shape->width, shape->width},
      {(region & shape->not_last_column) << 1, -1},
      {(region & shape->not_first_column) >> 1, 1},
  };

  int32_t count = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
    for (FrCells tiles = ways[i].tiles & cells; tiles; tiles &= tiles - 1) {
      const int32_t from = fr_cells_first(tiles);
      slides[count++] = fr_slide_make(from, from + ways[i].offset);
    }
  }
  return count;
}
