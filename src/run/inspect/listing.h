/* A table of any length, whose rows are made only when they are looked at. */
#pragma once

#include "run/inspect/lens.h"

#define FR_ROW_N_VALUES 3

typedef enum {
  FR_ROW_PLAIN,
  FR_ROW_CHOSEN,   /* the playhead's, or the selection */
  FR_ROW_NEXT,     /* the open state that is expanded next */
  FR_ROW_EXPANDED, /* in this step */
} FrRowTone;

/* Owns its text and its board. Any part may be missing. */
typedef struct {
  char *number, *title;
  char *values[FR_ROW_N_VALUES];
  FrBoard *board;
  FrNodeId node;
  FrRowTone tone;
} FrRow;

typedef struct {
  FrRow heading; /* owned */
  uint32_t n_rows;
  int64_t followed; /* the row to keep in view, or -1 */
  bool has_boards;

  void (*fill)(void *data, uint32_t index, FrRow *row);
  void *data; /* borrowed */
} FrListing;

void fr_row_clear(FrRow *row);

/* Its text, for a screen reader: "8 up, g 31, h 19, f 50". */
char *fr_row_describe(const FrRow *row, const FrRow *heading);

/* Names a node, with the g, h and f that the search gave it. */
void fr_row_set_node(FrRow *row, FrLens *lens, FrNodeId node);

/* Takes `title`. A search with no heuristic has only g. */
FrRow fr_row_new_cost_heading(char *title, bool informed);

void fr_listing_clear(FrListing *listing);
FrRow fr_listing_get_row(const FrListing *listing, uint32_t index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrRow, fr_row_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrListing, fr_listing_clear)
