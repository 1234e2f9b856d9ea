#include "puzzle/optimal/table-cache.h"

#include "base/error.h"
#include "puzzle/optimal/table-file.h"
#include "puzzle/optimal/table-set.h"
#include "puzzle/optimal/tier.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_BYTES ((uint64_t)1 << 30)

/* Nothing else in the folder is ever touched. */
#define FILE_NAME_PATTERN                                                                          \
  "^(\\d\\d?)x(\\d\\d?)-(\\d)-[0-9a-f]+-[0-9a-f]+\\" FR_TABLE_FILE_SUFFIX                          \
  "(\\.[0-9A-Za-z]+\\" FR_TABLE_FILE_UNFINISHED_SUFFIX ")?$"

typedef struct {
  FrCachedTable table;
  int64_t used_at;
} File;

char *fr_table_cache_get_folder(void) {
  return g_build_filename(g_get_user_cache_dir(), "frontier", NULL);
}

static void free_file(void *data) {
  File *file = data;
  g_free(file->table.path);
  g_free(file);
}

static int32_t fetch_number(const GMatchInfo *match, int group) {
  g_autofree char *digits = g_match_info_fetch(match, group);
  return (int32_t)g_ascii_strtoll(digits, NULL, 10);
}

static GPtrArray *list_files(bool with_unfinished) {
  GPtrArray *files = g_ptr_array_new_with_free_func(free_file);
  g_autofree char *folder = fr_table_cache_get_folder();
  g_autoptr(GRegex) regex = g_regex_new(FILE_NAME_PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    if (!g_regex_match(regex, name, 0, &match) || g_stat(path, &status) != 0 ||
        !(with_unfinished || g_str_has_suffix(name, FR_TABLE_FILE_SUFFIX)))
      continue;

    File *file = g_new(File, 1);
    file->table =
        (FrCachedTable){g_steal_pointer(&path), fetch_number(match, 1), fetch_number(match, 2),
                        fetch_number(match, 3), (uint64_t)status.st_size};
    file->used_at = status.st_mtime;
    g_ptr_array_add(files, file);
  }
  return files;
}

static int compare_by_board(const void *a, const void *b) {
  const FrCachedTable *first = &(*(File *const *)a)->table;
  const FrCachedTable *second = &(*(File *const *)b)->table;
  const int32_t more_cells = first->width * first->height - second->width * second->height;
  return more_cells ? more_cells : strcmp(first->path, second->path);
}

static int compare_newest_first(const void *a, const void *b) {
  const int64_t first = (*(File *const *)a)->used_at;
  const int64_t second = (*(File *const *)b)->used_at;
  return (first < second) - (first > second);
}

GPtrArray *fr_table_cache_list(void) {
  GPtrArray *files = list_files(false);
  g_ptr_array_sort(files, compare_by_board);
  return files;
}

void fr_table_cache_make_room(uint64_t bytes) {
  g_autoptr(GPtrArray) files = list_files(true);
  g_ptr_array_sort(files, compare_newest_first);
  for (uint32_t i = 0; i < files->len; i++) {
    const FrCachedTable *table = files->pdata[i];
    bytes += table->bytes;
    if (bytes > MAX_BYTES)
      g_unlink(table->path);
  }
}

bool fr_table_cache_clear(GError **error) {
  g_autoptr(GPtrArray) files = list_files(true);
  for (uint32_t i = 0; i < files->len; i++) {
    const FrCachedTable *table = files->pdata[i];
    if (g_unlink(table->path) != 0 && errno != ENOENT) {
      const int code = errno;
      g_autofree char *shown = g_filename_display_name(table->path);
      g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(code), _("Cannot delete %s: %s"),
                  shown, g_strerror(code));
      return false;
    }
  }
  return true;
}

static bool has_large_tables(const FrBoard *goal) {
  if (goal->n_cells > FR_MAX_CELLS)
    return false;
  const FrPartition *partition = fr_partition_get(goal, fr_tier_count_tiles(FR_TIER_LARGE, goal));
  return fr_pattern_is_cached(&partition->parts[0].pattern);
}

static void set_limit_error(FrLimit limit, GError **error) {
  if (limit == FR_LIMIT_CANCELLED)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("The build was stopped."));
  else if (limit == FR_LIMIT_TIME)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                        _("The tables could not be built within the time limit."));
  else
    g_set_error_literal(error, FR_ERROR, FR_ERROR_TOO_LARGE,
                        _("The tables do not fit within the memory limit."));
}

bool fr_table_cache_build(const FrBoard *goal, FrBudget *budget, uint32_t threads,
                          FrTableProgressFunc progress, void *data, GError **error) {
  if (!has_large_tables(goal)) {
    g_set_error(error, FR_ERROR, FR_ERROR_UNSUPPORTED,
                goal->n_cells > FR_MAX_CELLS
                    ? _("A %d×%d board is too large for tables, which serve up to 25 cells.")
                    : _("The tables for a %d×%d board are built in a moment, and are not cached."),
                goal->width, goal->height);
    return false;
  }

  g_auto(FrLease) lease = {budget};
  FrTableSet set;
  FrCacheUse cache = {.must_save = true};
  const bool opened =
      fr_table_set_open(&set, goal, fr_tier_count_tiles(FR_TIER_LARGE, goal), &lease,
                        &(FrBuildOptions){budget, threads, progress, data}, &cache);
  g_autoptr(GError) save_error = cache.save_error;
  if (!opened || (save_error && fr_budget_poll(budget) != FR_LIMIT_NONE)) {
    set_limit_error(fr_store_explain_failure(budget), error);
    return false;
  }
  if (save_error) {
    g_propagate_error(error, g_steal_pointer(&save_error));
    return false;
  }
  if (progress)
    progress(1, data);
  return true;
}
