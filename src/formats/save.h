/* Saves atomically: whatever goes wrong, even a kill, the old file stays whole. Links are followed
 * and permissions kept. Any thread may call these. */
#pragma once

#include "formats/format.h"

/* With an `etag`, from reading or from the last save, a file that has changed since is left alone,
 * and the error is G_IO_ERROR_WRONG_ETAG. `etag`, `new_etag` and `cancellable` may be NULL. */
bool fr_save_bytes(GFile *file, GBytes *bytes, const char *etag, char **new_etag,
                   GCancellable *cancellable, GError **error);

/* Writes the whole content. It leaves `out` open. */
typedef bool (*FrSaveFunc)(GOutputStream *out, void *data, GError **error);

/* The same, for content that is written piece by piece. */
bool fr_save_stream(GFile *file, FrSaveFunc func, void *data, const char *etag, char **new_etag,
                    GCancellable *cancellable, GError **error);

/* fr_format_write(), then fr_save_bytes(). */
bool fr_save(GFile *file, const FrFormat *format, FrSubject subject, const char *etag,
             char **new_etag, GCancellable *cancellable, GError **error);
