/* g_file_replace() alone is not enough: it writes in place when the file is new, is a link, or has
 * no room for a copy beside it. */
#include "formats/save.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  MAX_LINKS = 40
};

typedef struct {
  GFile *file;
  FrSaveFunc func;
  void *data;
  const char *etag;
  GCancellable *cancellable;
} Save;

static bool check_call(int result, GError **error) {
  const int code = errno;
  if (result < 0)
    g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(code), g_strerror(code));
  return result >= 0;
}

static char *query_etag(GFile *file) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_strdup(g_file_info_get_etag(info)) : NULL;
}

static bool check_unchanged(const Save *save, GError **error) {
  g_autofree char *current = save->etag ? query_etag(save->file) : NULL;
  if (!current || g_str_equal(current, save->etag))
    return true;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                      _("The file has been changed by another program"));
  return false;
}

/* The file need not exist. */
static char *follow_links(const char *path) {
  char *current = g_strdup(path);
  for (int n = 0; n < MAX_LINKS; n++) {
    g_autofree char *target = g_file_read_link(current, NULL);
    if (!target)
      break;
    g_autofree char *folder = g_path_get_dirname(current);
    g_free(current);
    current =
        g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return current;
}

/* `old` is NULL for a new file. */
static bool save_by_renaming(const Save *save, const GStatBuf *old, GError **error) {
  g_autofree char *path = follow_links(g_file_peek_path(save->file));
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *draft = g_build_filename(folder, ".frontier-XXXXXX", NULL);
  if (old && !check_call(g_access(path, W_OK), error))
    return false;
  const int fd = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
  if (!check_call(fd, error))
    return false;
  g_autoptr(GOutputStream) out = g_unix_output_stream_new(fd, TRUE);
  /* What the old group could do must not pass to another. */
  const bool keeps_group = old && fchown(fd, (uid_t)-1, old->st_gid) == 0;
  const bool saved =
      save->func(out, save->data, error) &&
      (!old || check_call(fchmod(fd, old->st_mode & (keeps_group ? 0777 : 0707)), error)) &&
      check_call(fsync(fd), error) && g_output_stream_close(out, NULL, error) &&
      !g_cancellable_set_error_if_cancelled(save->cancellable, error) &&
      check_unchanged(save, error) && check_call(g_rename(draft, path), error);
  if (!saved)
    g_unlink(draft);
  return saved;
}

/* For devices, pipes and remote files. */
static bool save_through_gio(const Save *save, GError **error) {
  g_autoptr(GFileOutputStream) stream =
      g_file_is_native(save->file)
          ? g_file_append_to(save->file, G_FILE_CREATE_NONE, save->cancellable, error)
          : g_file_replace(save->file, save->etag, FALSE, G_FILE_CREATE_NONE, save->cancellable,
                           error);
  if (!stream)
    return false;
  GOutputStream *out = G_OUTPUT_STREAM(stream);
  if (save->func(out, save->data, error))
    return g_output_stream_close(out, save->cancellable, error);
  /* A cancelled close keeps the old file. */
  g_autoptr(GCancellable) abandoned = g_cancellable_new();
  g_cancellable_cancel(abandoned);
  g_output_stream_close(out, abandoned, NULL);
  return false;
}

bool fr_save_stream(GFile *file, FrSaveFunc func, void *data, const char *etag, char **new_etag,
                    GCancellable *cancellable, GError **error) {
  const Save save = {file, func, data, etag, cancellable};
  GStatBuf old;
  const bool exists = g_file_is_native(file) && g_stat(g_file_peek_path(file), &old) == 0;
  const bool saved = g_file_is_native(file) && (!exists || S_ISREG(old.st_mode))
                         ? save_by_renaming(&save, exists ? &old : NULL, error)
                         : save_through_gio(&save, error);
  if (saved && new_etag)
    *new_etag = query_etag(file);
  return saved;
}

static bool write_bytes(GOutputStream *out, void *bytes, GError **error) {
  const size_t size = g_bytes_get_size(bytes);
  return size == 0 ||
         g_output_stream_write_all(out, g_bytes_get_data(bytes, NULL), size, NULL, NULL, error);
}

bool fr_save_bytes(GFile *file, GBytes *bytes, const char *etag, char **new_etag,
                   GCancellable *cancellable, GError **error) {
  return fr_save_stream(file, write_bytes, bytes, etag, new_etag, cancellable, error);
}

bool fr_save(GFile *file, const FrFormat *format, FrSubject subject, const char *etag,
             char **new_etag, GCancellable *cancellable, GError **error) {
  g_autoptr(GBytes) bytes = fr_format_write(format, subject, error);
  return bytes && fr_save_bytes(file, bytes, etag, new_etag, cancellable, error);
}
