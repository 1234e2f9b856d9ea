/* Reads boards, mazes and scenarios, telling the format by content. Any thread may call these.
 *
 * An error names the line, the column and the cause, and leaves it to the caller to name the file.
 * It is in FR_ERROR, in G_IO_ERROR (cancelling too), or in FR_QUESTION. */
#pragma once

#include "base/monitor.h"
#include "formats/contents.h"

#define FR_MAX_FILE_BYTES ((size_t)1 << 30)

/* The input is sound, but only the user can say what it means. The message names no option. */
#define FR_QUESTION (fr_question_quark())

typedef enum {
  FR_QUESTION_WALL,  /* read again with each `wall` hint for the two readings */
  FR_QUESTION_SIZE,  /* a flat list of tiles that is not square needs the size hint */
  FR_QUESTION_BATCH, /* there are several boards: see FrBatch */
} FrQuestion;

GQuark fr_question_quark(void);

typedef enum {
  FR_WALL_UNKNOWN,
  FR_WALL_ZERO,
  FR_WALL_ONE,
} FrWallValue;

/* What the user has said about the input. Zeroed, or NULL, is nothing. */
typedef struct {
  FrContentKind expected; /* anything else is refused */
  int32_t width, height;  /* of a board */
  FrWallValue wall;       /* in a 0/1 matrix */
  bool has_start, has_goal;
  FrPoint start, goal; /* they replace a maze's own, unchecked */
  FrPictureSettings picture;
} FrReadHints;

/* `monitor` may be NULL. It hears of progress at most 100 times. */
FrContents *fr_read_file(GFile *file, const FrReadHints *hints, const FrMonitor *monitor,
                         GError **error);
FrContents *fr_read_bytes(GBytes *bytes, const FrReadHints *hints, const FrMonitor *monitor,
                          GError **error);
FrContents *fr_read_text(const char *text, const FrReadHints *hints, GError **error);

/* Reads a decoded picture again, such as with another threshold. */
FrContents *fr_read_picture(FrPicture *picture, const FrReadHints *hints, const FrMonitor *monitor,
                            GError **error);

/* The number of tiles in a list that raised FR_QUESTION_SIZE. */
int32_t fr_read_count_tiles(GBytes *bytes);

/* All of a file or a stream, up to FR_MAX_FILE_BYTES. `etag` may be NULL. */
GBytes *fr_load_file(GFile *file, char **etag, GCancellable *cancellable, GError **error);
GBytes *fr_load_stream(GInputStream *stream, GCancellable *cancellable, GError **error);
