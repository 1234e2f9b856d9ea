/* The open and closed lists as they stood after one step: how long each was, and a page of it.
 * The first census reads every node up to its step; later ones pass over what is long closed. */
#pragma once

#include "search/trace.h"

#define FR_CENSUS_PAGE_ROWS 512

typedef enum {
  FR_LIST_OPEN,   /* in the order in which it would be expanded */
  FR_LIST_CLOSED, /* newest first; for IDA*, which has none, the way up from the current state */
} FrList;

#define FR_N_LISTS 2

typedef struct {
  uint32_t step;              /* an exact one */
  uint32_t first[FR_N_LISTS]; /* the row at which each page starts */
} FrCensusQuery;

typedef struct {
  FrCensusQuery query;
  uint32_t lengths[FR_N_LISTS];
  FrNodeId pages[FR_N_LISTS][FR_CENSUS_PAGE_ROWS];
} FrCensus;

/* Whether it is IDA*'s style. */
bool fr_style_is_iterative(const FrTraceStyle *style);

/* Any thread may use a taker, but only one at a time. */
typedef struct FrCensusTaker FrCensusTaker;

/* It borrows the trace, which is a search's, not an agent's. */
FrCensusTaker *fr_census_taker_new(FrTrace *trace);
void fr_census_taker_free(FrCensusTaker *taker);

/* About how many nodes a census of this step would read. */
size_t fr_census_estimate(const FrCensusTaker *taker, uint32_t step);

/* Free it with g_free(). */
FrCensus *fr_census_take(FrCensusTaker *taker, FrCensusQuery query);

/* FR_NO_NODE for a row that is not on the page. */
FrNodeId fr_census_get(const FrCensus *census, FrList list, uint32_t row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrCensusTaker, fr_census_taker_free)
