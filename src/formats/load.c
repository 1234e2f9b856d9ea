#include "base/error.h"
#include "formats/read.h"

#include <glib/gi18n.h>

enum {
  CHUNK_BYTES = 1 << 16,
  /* A larger file is mapped, so that one whose contents are past the limits costs no memory. */
  MAX_COPIED_BYTES = 1 << 24,
};

static bool check_length(uint64_t length, GError **error) {
  if (length <= FR_MAX_FILE_BYTES)
    return true;
  g_set_error_literal(error, FR_ERROR, FR_ERROR_TOO_LARGE, _("A file may hold at most 1 GiB"));
  return false;
}

GBytes *fr_load_stream(GInputStream *stream, GCancellable *cancellable, GError **error) {
  g_autoptr(GByteArray) all = g_byte_array_new();
  g_autofree uint8_t *chunk = g_malloc(CHUNK_BYTES);
  for (;;) {
    const gssize n = g_input_stream_read(stream, chunk, CHUNK_BYTES, cancellable, error);
    if (n < 0 || !check_length(all->len + (uint64_t)n, error))
      return NULL;
    if (n == 0)
      return g_byte_array_free_to_bytes(g_steal_pointer(&all));
    g_byte_array_append(all, chunk, (guint)n);
  }
}

GBytes *fr_load_file(GFile *file, char **etag, GCancellable *cancellable, GError **error) {
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  if (!stream)
    return NULL;
  g_autoptr(GFileInfo) info = g_file_input_stream_query_info(
      stream, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE, cancellable, error);
  if (!info)
    return NULL;
  const uint64_t size = g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  if (!check_length(size, error))
    return NULL;
  if (etag)
    *etag = g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE));
  if (size <= MAX_COPIED_BYTES || !g_file_is_native(file))
    return fr_load_stream(G_INPUT_STREAM(stream), cancellable, error);
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(g_file_peek_path(file), FALSE, error);
  return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
}
