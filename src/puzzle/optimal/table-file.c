#include "puzzle/optimal/table-file.h"

#include "puzzle/optimal/table-cache.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <utime.h>
#include <xxhash.h>

/* To be raised with any change to the meaning or the order of the bits. */
#define FORMAT_VERSION 1

/* Small enough to be hashed while it is in the processor's cache. */
#define CHUNK_BYTES ((size_t)256 << 10)

/* Numbers are little-endian. */
typedef struct {
  char magic[12];
  uint32_t version;
  uint32_t width, height;
  uint32_t homes, region;
} Header;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static Header make_header(const FrPattern *pattern) {
  return (Header){
      "FrontierPDB",
      GUINT32_TO_LE(FORMAT_VERSION),
      GUINT32_TO_LE((uint32_t)pattern->shape.width),
      GUINT32_TO_LE((uint32_t)pattern->shape.height),
      GUINT32_TO_LE(pattern->homes),
      GUINT32_TO_LE(pattern->region),
  };
}

char *fr_table_file_get_path(const FrPattern *pattern) {
  g_autofree char *folder = fr_table_cache_get_folder();
  g_autofree char *name = g_strdup_printf(
      "%dx%d-%d-%x-%x" FR_TABLE_FILE_SUFFIX, pattern->shape.width, pattern->shape.height,
      fr_cells_count(pattern->homes), pattern->homes, pattern->region);
  return g_build_filename(folder, name, NULL);
}

bool fr_table_file_exists(const FrPattern *pattern) {
  g_autofree char *path = fr_table_file_get_path(pattern);
  return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* Each hash seeds the next, from the header's on. */
static uint64_t add_to_checksum(uint64_t checksum, const void *data, size_t bytes) {
  return XXH3_64bits_withSeed(data, bytes, checksum);
}

static bool read_table(FILE *file, const Header *expected, uint8_t *bits, size_t bytes,
                       const FrBudget *budget) {
  Header header;
  if (fread(&header, sizeof header, 1, file) != 1 || memcmp(&header, expected, sizeof header) != 0)
    return false;

  uint64_t checksum = add_to_checksum(0, &header, sizeof header);
  for (size_t done = 0; done < bytes; done += CHUNK_BYTES) {
    const size_t chunk = MIN(CHUNK_BYTES, bytes - done);
    if (fr_budget_poll(budget) != FR_LIMIT_NONE || fread(bits + done, chunk, 1, file) != 1)
      return false;
    checksum = add_to_checksum(checksum, bits + done, chunk);
  }
  uint64_t saved;
  return fread(&saved, sizeof saved, 1, file) == 1 && GUINT64_FROM_LE(saved) == checksum &&
         fgetc(file) == EOF;
}

/* Reading, unlike mapping, gives huge pages, and bits that nobody can change once checked. */
bool fr_table_file_load(const FrPattern *pattern, uint8_t *bits, size_t bytes,
                        const FrBudget *budget) {
  g_autofree char *path = fr_table_file_get_path(pattern);
  g_autoptr(FILE) file = fr_table_file_exists(pattern) ? g_fopen(path, "rbe") : NULL;
  if (!file)
    return false;

  const Header header = make_header(pattern);
  if (read_table(file, &header, bits, bytes, budget)) {
    g_utime(path, NULL); /* a full cache drops the files that were used longest ago */
    return true;
  }
  if (fr_budget_poll(budget) == FR_LIMIT_NONE)
    memset(bits, 0, bytes);
  return false;
}

/* On failure errno tells why. */
static bool write_table(FILE *file, const Header *header, const uint8_t *bits, size_t bytes,
                        const FrBudget *budget) {
  if (fwrite(header, sizeof *header, 1, file) != 1)
    return false;

  uint64_t checksum = add_to_checksum(0, header, sizeof *header);
  for (size_t done = 0; done < bytes; done += CHUNK_BYTES) {
    const size_t chunk = MIN(CHUNK_BYTES, bytes - done);
    if (fr_budget_poll(budget) != FR_LIMIT_NONE) {
      errno = ECANCELED;
      return false;
    }
    if (fwrite(bits + done, chunk, 1, file) != 1)
      return false;
    checksum = add_to_checksum(checksum, bits + done, chunk);
  }
  checksum = GUINT64_TO_LE(checksum);
  return fwrite(&checksum, sizeof checksum, 1, file) == 1 && fflush(file) == 0;
}

/* There is no need to wait for the disk: the checksum exposes a file that a crash has torn. */
bool fr_table_file_save(const FrPattern *pattern, const uint8_t *bits, size_t bytes,
                        const FrBudget *budget, GError **error) {
  fr_table_cache_make_room(bytes);
  g_autofree char *folder = fr_table_cache_get_folder();
  g_autofree char *path = fr_table_file_get_path(pattern);
  g_autofree char *unfinished = g_strconcat(path, ".XXXXXX", FR_TABLE_FILE_UNFINISHED_SUFFIX, NULL);
  const Header header = make_header(pattern);

  const int descriptor = g_mkdir_with_parents(folder, 0700) == 0
                             ? g_mkstemp_full(unfinished, O_WRONLY | O_CLOEXEC, 0600)
                             : -1;
  g_autoptr(FILE) file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
  if (file && write_table(file, &header, bits, bytes, budget) && g_rename(unfinished, path) == 0)
    return true;

  const int code = errno;
  g_unlink(unfinished);
  g_autofree char *shown = g_filename_display_name(folder);
  g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(code),
              _("Cannot save a table in %s: %s"), shown, g_strerror(code));
  return false;
}
