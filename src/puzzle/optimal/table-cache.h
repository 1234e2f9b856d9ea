/* The large pattern databases that are kept on disk, as people see them. Searches build and load
 * these by themselves; this is for building ahead of time, looking, and clearing. */
#pragma once

#include "base/budget.h"
#include "puzzle/board.h"

typedef struct {
  char *path;
  int32_t width, height; /* of the boards that it serves */
  int32_t n_tiles;       /* in its pattern */
  uint64_t bytes;
} FrCachedTable;

/* `fraction` rises from 0 to 1. Calls come from the thread that asked for the build. */
typedef void (*FrTableProgressFunc)(double fraction, void *data);

/* $XDG_CACHE_HOME/frontier, which need not exist. */
char *fr_table_cache_get_folder(void);

/* Makes sure that the cache holds the largest tables for `goal`, on `threads` threads (0: one for
 * each core). `progress` may be NULL.
 *
 * Fails with FR_ERROR_UNSUPPORTED for a size that has no large tables, FR_ERROR_TOO_LARGE if memory
 * runs out, G_IO_ERROR_CANCELLED or G_IO_ERROR_TIMED_OUT with the budget, or the error of saving.
 */
bool fr_table_cache_build(const FrBoard *goal, FrBudget *budget, uint32_t threads,
                          FrTableProgressFunc progress, void *data, GError **error);

/* A new array of FrCachedTable, ordered by size of board. Contents are not verified. */
GPtrArray *fr_table_cache_list(void);

/* Deletes every cached table. Running searches keep the ones that they hold. */
bool fr_table_cache_clear(GError **error);

/* Deletes the files that were used longest ago, until `bytes` more fit within 1 GiB. */
void fr_table_cache_make_room(uint64_t bytes);
