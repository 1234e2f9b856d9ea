#include "run/inspect/census.h"

#include "run/inspect/shortlist.h"

#include <string.h>

bool fr_style_is_iterative(const FrTraceStyle *style) {
  return style->kind == FR_TRACE_STACK && style->plot == FR_PLOT_DEPTH;
}

/* Costs are never negative, so their bits are in the same order as they are. */
static uint32_t cost_bits(float cost) {
  uint32_t bits = 0;
  memcpy(&bits, &cost, sizeof bits);
  return bits;
}

/* Its last key is the node's number, inverted where the newer of two equals goes first. */
static uint32_t age_mask(const FrTraceStyle *style) {
  return style->kind == FR_TRACE_PRIORITY && style->tie_break != FR_TIE_BREAK_OLDEST ? ~0U : 0;
}

static FrRank rank_of(const FrTrace *trace, const FrTraceStyle *style, const FrTraceNode *node,
                      FrNodeId id) {
  FrRank rank = {{0, 0, id ^ age_mask(style)}};
  if (style->kind == FR_TRACE_PRIORITY) {
    rank.keys[0] = cost_bits(node->f);
    rank.keys[1] = style->tie_break == FR_TIE_BREAK_DEEPEST ? ~cost_bits(node->g) : 0;
  } else if (style->kind == FR_TRACE_STACK && node->parent) {
    rank.keys[0] = ~fr_trace_node_exit_step(fr_trace_get_node(trace, node->parent));
  }
  return rank;
}

/* If `node` took its state back off the closed list, notes the step that had put it there. */
static void note_reopening(const FrTrace *trace, const FrTraceNode *node, uint32_t step,
                           GArray *undone) {
  for (const FrTraceNode *older = node; older->previous;) {
    older = fr_trace_get_node(trace, older->previous);
    if (older->backward == node->backward && fr_trace_node_fate(older, step) == FR_FATE_EXPANDED) {
      const uint32_t closed_at = fr_trace_node_exit_step(older);
      g_array_append_val(undone, closed_at);
      return;
    }
  }
}

static void count_open(FrCensus *census, const FrTrace *trace, const FrTraceStyle *style,
                       GArray *undone) {
  const uint32_t step = census->query.step;
  const uint32_t first = census->query.first[FR_LIST_OPEN];
  const FrNodeId last = fr_trace_get_step(trace, step).last_node;
  const bool has_closed_list = !fr_style_is_iterative(style);
  g_auto(FrShortlist) best = fr_shortlist_new(MIN((size_t)first + FR_CENSUS_PAGE_ROWS, last));

  /* Starting from the end that wins ties, most nodes are turned away at once. */
  const bool oldest_first = style->tie_break == FR_TIE_BREAK_OLDEST;
  for (FrNodeId i = 0; i < last; i++) {
    const FrNodeId id = oldest_first ? i + 1 : last - i;
    const FrTraceNode *node = fr_trace_get_node(trace, id);
    const FrFate fate = fr_trace_node_fate(node, step);
    if (fate == FR_FATE_OPEN) {
      census->lengths[FR_LIST_OPEN]++;
      fr_shortlist_offer(&best, rank_of(trace, style, node, id));
    }
    if (node->previous && has_closed_list && (fate == FR_FATE_OPEN || fate == FR_FATE_EXPANDED))
      note_reopening(trace, node, step, undone);
  }

  fr_shortlist_sort_from(&best, first);
  for (size_t row = first; row < best.length; row++)
    census->pages[FR_LIST_OPEN][row - first] = best.ranks[row].keys[2] ^ age_mask(style);
}

static int compare_descending(const void *a, const void *b) {
  return (*(const uint32_t *)a < *(const uint32_t *)b) -
         (*(const uint32_t *)a > *(const uint32_t *)b);
}

static void count_closed(FrCensus *census, const FrTrace *trace, GArray *undone) {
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

static void count_ancestors(FrCensus *census, const FrTrace *trace) {
  const uint32_t first = census->query.first[FR_LIST_CLOSED];
  uint32_t row = 0;
  for (FrNodeId id = fr_trace_get_step(trace, census->query.step).node; id;
       id = fr_trace_get_node(trace, id)->parent, row++)
    if (row >= first && row - first < FR_CENSUS_PAGE_ROWS)
      census->pages[FR_LIST_CLOSED][row - first] = id;
  census->lengths[FR_LIST_CLOSED] = row;
}

FrCensus *fr_census_take(FrTrace *trace, FrCensusQuery query) {
  const FrTraceStyle style = fr_trace_get_style(trace);
  g_autoptr(GArray) undone = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  FrCensus *census = g_new0(FrCensus, 1);
  census->query = query;
  count_open(census, trace, &style, undone);
  if (fr_style_is_iterative(&style))
    count_ancestors(census, trace);
  else
    count_closed(census, trace, undone);
  return census;
}

FrNodeId fr_census_get(const FrCensus *census, FrList list, uint32_t row) {
  const uint32_t first = census->query.first[list];
  return row >= first && row - first < FR_CENSUS_PAGE_ROWS ? census->pages[list][row - first]
                                                           : FR_NO_NODE;
}
