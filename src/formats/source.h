/* The input as a reader sees it, with the means to report on it. */
#pragma once

#include "formats/read.h"
#include "formats/text/span.h"

/* How far down a header is looked for. */
#define FR_MAX_TITLE_LINES 12

struct FrSource {
  const uint8_t *data;
  size_t size;
  FrSpan text;      /* after any byte-order mark, as far as it is valid UTF-8 */
  bool is_text;     /* to its end */
  bool is_one_line; /* of a longer text, so that errors give only the column */
  FrReadHints hints;
  FrMonitor monitor;
  int percent; /* as last reported */
};

/* `data` is borrowed. `hints` and `monitor` may be NULL. */
FrSource fr_source_of(const void *data, size_t size, const FrReadHints *hints,
                      const FrMonitor *monitor);

FrContents *fr_source_read_as(FrSource *source, const FrFormat *format, GError **error);

/* Reports progress. False if the read was cancelled. */
bool fr_source_advance(FrSource *source, double fraction, GError **error);

/* The same, for having read up to a place in the text. */
bool fr_source_reach(FrSource *source, const char *at, GError **error);

/* The four below return false. This one puts the line and column of `at` before an error. */
bool fr_source_locate(const FrSource *source, const char *at, GError **error);

bool fr_source_fail(const FrSource *source, const char *at, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Says that `found` is not `expected`, which is translated, such as "a tile". */
bool fr_source_reject(const FrSource *source, FrSpan found, const char *expected, GError **error);

/* Says that row `y` of a maze has the wrong number of cells. */
bool fr_source_fail_row(const FrSource *source, const char *at, int32_t y, size_t n_cells,
                        int32_t width, GError **error);

/* Whether a maze may be this large. The error names the place. */
bool fr_source_check_maze_size(const FrSource *source, const char *at, int64_t width,
                               int64_t height, GError **error);

/* Whether all of it is text. The error says where it stops being so. */
bool fr_source_check_text(const FrSource *source, GError **error);
