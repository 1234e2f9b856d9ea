#include "run/inspect/census.h"

#include "run/inspect/shortlist.h"

#define BLOCK_NODES 64
#define ALWAYS UINT32_MAX

struct FrCensusTaker {
  FrTrace *trace;

  /* By block of nodes: the last step for which it must be read, as far as is known. */
  GArray *last_needed; /* uint32_t */
};

typedef struct {
  const FrTrace *trace;
  FrTraceStyle style;
  uint32_t step;
  uint32_t n_open;
  FrShortlist best;
  GArray *undone; /* uint32_t: the steps whose states have been reopened */
} Count;

FrCensusTaker *fr_census_taker_new(FrTrace *trace) {
  FrCensusTaker *taker = g_new(FrCensusTaker, 1);
  *taker = (FrCensusTaker){trace, g_array_new(FALSE, FALSE, sizeof(uint32_t))};
  return taker;
}

void fr_census_taker_free(FrCensusTaker *taker) {
  g_array_unref(taker->last_needed);
  g_free(taker);
}

bool fr_style_is_iterative(const FrTraceStyle *style) {
  return style->kind == FR_TRACE_STACK && style->plot == FR_PLOT_DEPTH;
}

/* Costs are never negative, so their bits are in the same order as they are. */
static uint32_t cost_bits(float cost) {
  return (FrFloatBits){cost}.bits;
}

/* Its last key is the node's number, inverted where the newer of two equals goes first. */
static uint32_t age_mask(const FrTraceStyle *style) {
  return style->kind == FR_TRACE_PRIORITY && style->tie_break != FR_TIE_BREAK_OLDEST ? ~0U : 0;
}

static FrRank rank_of(const FrTrace *trace, const FrTraceStyle *style, const FrTraceNode *node,
                      FrNodeId id) {
  FrRank rank = {{0, 0, id ^ age_mask(style)}};
  if (style->kind == FR_TRACE_PRIORITY) {
    rank.keys[0] = cost_bits(fr_trace_get_f(trace, id));
    rank.keys[1] = style->tie_break == FR_TIE_BREAK_DEEPEST ? ~cost_bits(node->g) : 0;
  } else if (style->kind == FR_TRACE_STACK && node->parent) {
    rank.keys[0] = ~fr_trace_node_exit_step(fr_trace_get_node(trace, node->parent));
  }
  return rank;
}

/* If the node took its state back off the closed list, the step that had put it there; else 0. */
static uint32_t find_undone_step(const Count *count, FrNodeId id) {
  if (fr_style_is_iterative(&count->style))
    return 0;
  while ((id = fr_trace_get_previous_on_side(count->trace, id))) {
    const FrTraceNode *older = fr_trace_get_node(count->trace, id);
    if (fr_trace_node_fate(older, count->step) == FR_FATE_EXPANDED)
      return fr_trace_node_exit_step(older);
  }
  return 0;
}

/* Gives the last step for which the node must be read. */
static uint32_t count_node(Count *count, FrNodeId id) {
  const FrTraceNode *node = fr_trace_get_node(count->trace, id);
  const FrFate fate = fr_trace_node_fate(node, count->step);
  if (fate == FR_FATE_OPEN) {
    count->n_open++;
    fr_shortlist_offer(&count->best, rank_of(count->trace, &count->style, node, id));
  }
  const uint32_t undone = find_undone_step(count, id);
  if (undone && (fate == FR_FATE_OPEN || fate == FR_FATE_EXPANDED))
    g_array_append_val(count->undone, undone);
  const uint32_t exit = fr_trace_node_exit_step(node);
  return undone || !exit ? ALWAYS : exit - 1;
}

static uint32_t count_blocks(const FrCensusTaker *taker, uint32_t step) {
  return (fr_trace_get_step(taker->trace, step).last_node + BLOCK_NODES - 1) / BLOCK_NODES;
}

size_t fr_census_estimate(const FrCensusTaker *taker, uint32_t step) {
  const uint32_t n_blocks = count_blocks(taker, step);
  uint32_t n_passed = 0;
  for (uint32_t i = 0, end = MIN(n_blocks, taker->last_needed->len); i < end; i++)
    n_passed += g_array_index(taker->last_needed, uint32_t, i) < step;
  return (size_t)(n_blocks - n_passed) * BLOCK_NODES;
}

static void count_nodes(FrCensusTaker *taker, Count *count) {
  const FrNodeId last = fr_trace_get_step(taker->trace, count->step).last_node;
  const uint32_t n_blocks = count_blocks(taker, count->step);
  while (taker->last_needed->len < n_blocks)
    g_array_append_vals(taker->last_needed, &(uint32_t){ALWAYS}, 1);

  /* Starting from the end that wins ties, most nodes are turned away at once. */
  const bool oldest_first = count->style.tie_break == FR_TIE_BREAK_OLDEST;
  for (uint32_t i = 0; i < n_blocks; i++) {
    const uint32_t block = oldest_first ? i : n_blocks - 1 - i;
    uint32_t *last_needed = &g_array_index(taker->last_needed, uint32_t, block);
    if (*last_needed < count->step)
      continue;
    const FrNodeId first = block * BLOCK_NODES + 1;
    const FrNodeId end = MIN(first + BLOCK_NODES, last + 1);
    uint32_t latest = 0;
    for (FrNodeId id = first; id < end; id++) {
      const uint32_t needed = count_node(count, id);
      latest = MAX(latest, needed);
    }
    if (end - first == BLOCK_NODES)
      *last_needed = latest;
  }
}

static void list_open(FrCensus *census, Count *count) {
  const uint32_t first = census->query.first[FR_LIST_OPEN];
  census->lengths[FR_LIST_OPEN] = count->n_open;
  fr_shortlist_sort_from(&count->best, first);
  for (size_t row = first; row < count->best.length; row++)
    census->pages[FR_LIST_OPEN][row - first] =
        count->best.ranks[row].keys[2] ^ age_mask(&count->style);
}

static int compare_descending(const void *a, const void *b) {
  return (*(const uint32_t *)a < *(const uint32_t *)b) -
         (*(const uint32_t *)a > *(const uint32_t *)b);
}

static void list_closed(FrCensus *census, const FrTrace *trace, GArray *undone) {
  const uint32_t length = census->lengths[FR_LIST_CLOSED] = census->query.step - undone->len;
  const uint32_t first = census->query.first[FR_LIST_CLOSED];
  g_array_sort(undone, compare_descending);
  guint n_skipped = 0;
  for (uint32_t row = first; row < length && row - first < FR_CENSUS_PAGE_ROWS; row++) {
    const uint32_t step = census->query.step - row;
    while (n_skipped < undone->len &&
           g_array_index(undone, uint32_t, n_skipped) >= step - n_skipped)
      n_skipped++;
    census->pages[FR_LIST_CLOSED][row - first] = fr_trace_get_step(trace, step - n_skipped).node;
  }
}

static void list_ancestors(FrCensus *census, const FrTrace *trace) {
  const uint32_t first = census->query.first[FR_LIST_CLOSED];
  uint32_t row = 0;
  for (FrNodeId id = fr_trace_get_step(trace, census->query.step).node; id;
       id = fr_trace_get_node(trace, id)->parent, row++)
    if (row >= first && row - first < FR_CENSUS_PAGE_ROWS)
      census->pages[FR_LIST_CLOSED][row - first] = id;
  census->lengths[FR_LIST_CLOSED] = row;
}

FrCensus *fr_census_take(FrCensusTaker *taker, FrCensusQuery query) {
  const size_t n_wanted = MIN((size_t)query.first[FR_LIST_OPEN] + FR_CENSUS_PAGE_ROWS,
                              fr_trace_get_step(taker->trace, query.step).last_node);
  g_autoptr(GArray) undone = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  Count count = {taker->trace, fr_trace_get_style(taker->trace), query.step,
                 .best = fr_shortlist_new(n_wanted), .undone = undone};
  count_nodes(taker, &count);

  FrCensus *census = g_new0(FrCensus, 1);
  census->query = query;
  list_open(census, &count);
  if (fr_style_is_iterative(&count.style))
    list_ancestors(census, taker->trace);
  else
    list_closed(census, taker->trace, undone);
  fr_shortlist_clear(&count.best);
  return census;
}

FrNodeId fr_census_get(const FrCensus *census, FrList list, uint32_t row) {
  const uint32_t first = census->query.first[list];
  return row >= first && row - first < FR_CENSUS_PAGE_ROWS ? census->pages[list][row - first]
                                                           : FR_NO_NODE;
}
