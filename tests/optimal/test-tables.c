/* The cache. A process keeps the tables that it has opened, so each use is a process of its own. */
#include "base/error.h"
#include "puzzle/goal.h"
#include "puzzle/optimal/table-file.h"
#include "puzzle/optimal/table-set.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <xxhash.h>

enum {
  SIDE = 4,
  N_TILES = 5
};

typedef struct {
  uint64_t digest; /* of all the tables */
  bool loaded, failed_to_save;
} Outcome;

typedef struct {
  pid_t process;
  Outcome *outcome;
} Use;

static Outcome open_tables(FrGoalKind kind) {
  g_autoptr(FrBoard) goal = fr_goal_new(kind, SIDE, SIDE);
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
  g_auto(FrLease) lease = {budget};
  FrTableSet set;
  FrCacheUse cache = {.keeps_all = true};
  g_assert_true(fr_table_set_open(&set, goal, N_TILES, &lease, &(FrBuildOptions){budget}, &cache));

  Outcome outcome = {0, cache.loading_seconds > 0, cache.save_error != NULL};
  for (int32_t i = 0; i < set.partition->first_part[FR_N_VIEWS]; i++)
    outcome.digest += XXH3_64bits(set.tables[i].bits, fr_layout_table_bytes(set.tables[i].layout));
  return outcome;
}

static Use start_use(FrGoalKind kind, rlim_t max_file_bytes) {
  Outcome *outcome =
      mmap(NULL, sizeof *outcome, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  const pid_t process = fork();
  if (process == 0) {
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){max_file_bytes, max_file_bytes});
    *outcome = open_tables(kind);
    _exit(0);
  }
  return (Use){process, outcome};
}

static Outcome finish_use(Use use) {
  int status;
  g_assert_cmpint(waitpid(use.process, &status, 0), ==, use.process);
  g_assert_cmpint(status, ==, 0);
  return *use.outcome;
}

static Outcome use_cache(FrGoalKind kind) {
  return finish_use(start_use(kind, RLIM_INFINITY));
}

static uint32_t count_files(void) {
  g_autofree char *folder = fr_table_cache_get_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  uint32_t count = 0;
  while (dir && g_dir_read_name(dir))
    count++;
  return count;
}

static void write_file(const char *path, const char *contents, size_t bytes) {
  g_remove(path);
  g_assert_true(g_file_set_contents(path, contents, (gssize)bytes, NULL));
}

static void check_damage_is_mended(uint64_t digest) {
  g_autoptr(GPtrArray) tables = fr_table_cache_list();
  const FrCachedTable *table = tables->pdata[0];
  g_autofree char *sound = NULL;
  size_t bytes;
  g_assert_true(g_file_get_contents(table->path, &sound, &bytes, NULL));
  g_autofree char *altered = g_memdup2(sound, bytes);
  altered[bytes / 2] ^= 1;
  write_file(table->path, altered, bytes);

  g_assert_cmpuint(use_cache(FR_GOAL_BLANK_LAST).digest, ==, digest);
  g_autofree char *mended = NULL;
  size_t mended_bytes;
  g_assert_true(g_file_get_contents(table->path, &mended, &mended_bytes, NULL));
  g_assert_cmpmem(mended, mended_bytes, sound, bytes);
}

static void check_full_disk(uint64_t digest) {
  const Outcome outcome = finish_use(start_use(FR_GOAL_BLANK_LAST, 10000));
  g_assert_true(outcome.failed_to_save);
  g_assert_cmpuint(outcome.digest, ==, digest);
  g_assert_cmpuint(count_files(), ==, 0);
}

/* Permissions do not bind root, but a file in the folder's place does. */
static void check_unwritable_cache(uint64_t digest) {
  g_autofree char *folder = fr_table_cache_get_folder();
  g_assert_no_errno(g_rmdir(folder));
  write_file(folder, "", 0);
  const Outcome outcome = use_cache(FR_GOAL_BLANK_LAST);
  g_assert_true(outcome.failed_to_save);
  g_assert_cmpuint(outcome.digest, ==, digest);
  g_assert_no_errno(g_remove(folder));
}

static void test_life_of_a_cache(void) {
  const Use racing[] = {start_use(FR_GOAL_BLANK_LAST, RLIM_INFINITY),
                        start_use(FR_GOAL_BLANK_LAST, RLIM_INFINITY)};
  const Outcome first = finish_use(racing[0]);
  const Outcome second = finish_use(racing[1]);
  g_assert_false(first.failed_to_save || second.failed_to_save);
  g_assert_cmpuint(first.digest, ==, second.digest);
  g_autoptr(GPtrArray) tables = fr_table_cache_list();
  g_assert_cmpuint(tables->len, >, 0);
  g_assert_cmpuint(count_files(), ==, tables->len);

  const Outcome mirrored = use_cache(FR_GOAL_BLANK_FIRST);
  g_assert_true(mirrored.loaded);
  g_assert_cmpuint(mirrored.digest, ==, first.digest);
  g_assert_cmpuint(count_files(), ==, tables->len);

  check_damage_is_mended(first.digest);
  g_assert_true(fr_table_cache_clear(NULL));
  check_full_disk(first.digest);
  check_unwritable_cache(first.digest);
}

/* Every truncation and every flipped byte, the format's version among them. */
static void test_damaged_files_are_refused(void) {
  const FrPattern pattern = {fr_shape_make(2, 3), 0x3, 0x3C};
  const uint8_t bits[16] = "any bits at all";
  const uint8_t zeros[sizeof bits] = {0};
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
  g_assert_true(fr_table_file_save(&pattern, bits, sizeof bits, budget, NULL));
  g_autofree char *path = fr_table_file_get_path(&pattern);
  g_autofree char *contents = NULL;
  size_t bytes;
  g_assert_true(g_file_get_contents(path, &contents, &bytes, NULL));

  uint8_t loaded[sizeof bits] = {0};
  for (size_t i = 0; i < bytes; i++) {
    write_file(path, contents, i);
    g_assert_false(fr_table_file_load(&pattern, loaded, sizeof loaded, budget));
    contents[i] ^= 2;
    write_file(path, contents, bytes);
    g_assert_false(fr_table_file_load(&pattern, loaded, sizeof loaded, budget));
    contents[i] ^= 2;
    g_assert_cmpmem(loaded, sizeof loaded, zeros, sizeof zeros);
  }
  write_file(path, contents, bytes + 1);
  g_assert_false(fr_table_file_load(&pattern, loaded, sizeof loaded, budget));

  write_file(path, contents, bytes);
  g_assert_true(fr_table_file_load(&pattern, loaded, sizeof loaded, budget));
  g_assert_cmpmem(loaded, sizeof loaded, bits, sizeof bits);

  const FrPattern other = {pattern.shape, 0x5, 0x3A};
  g_autofree char *other_path = fr_table_file_get_path(&other);
  g_assert_no_errno(g_rename(path, other_path));
  g_assert_false(fr_table_file_load(&other, loaded, sizeof loaded, budget));
  g_assert_true(fr_table_cache_clear(NULL));
}

static void test_clearing_spares_other_files(void) {
  g_autofree char *folder = fr_table_cache_get_folder();
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  const char *const names[] = {"notes.table", "4x4-8-ff-ff00.table", "4x4-8-ff-ff00.table.1f.part"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = g_build_filename(folder, names[i], NULL);
    write_file(path, "", 0);
  }
  g_autoptr(GPtrArray) tables = fr_table_cache_list();
  g_assert_cmpuint(tables->len, ==, 1);
  g_assert_true(fr_table_cache_clear(NULL));
  g_assert_cmpuint(count_files(), ==, 1);
  g_autofree char *spared = g_build_filename(folder, names[0], NULL);
  g_assert_no_errno(g_remove(spared));
}

static void cancel_at_once(double fraction, void *cancellable) {
  g_cancellable_cancel(cancellable);
}

static void check_build_fails(int32_t side, size_t bytes, GQuark domain, int code) {
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, side, side);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){.bytes = bytes}, cancellable);
  g_autoptr(GError) error = NULL;
  g_assert_false(fr_table_cache_build(goal, budget, 1, cancel_at_once, cancellable, &error));
  g_assert_error(error, domain, code);
  g_assert_cmpuint(fr_budget_bytes_left(budget), ==, fr_budget_bytes_limit(budget));
  g_assert_cmpuint(count_files(), ==, 0);
}

static void test_builds_that_fail(void) {
  check_build_fails(3, 0, FR_ERROR, FR_ERROR_UNSUPPORTED);
  check_build_fails(6, 0, FR_ERROR, FR_ERROR_UNSUPPORTED);
  check_build_fails(4, 50000000, FR_ERROR, FR_ERROR_TOO_LARGE);
  check_build_fails(4, 1000000000, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv) {
  g_autofree char *cache = g_dir_make_tmp("frontier-test-XXXXXX", NULL);
  g_setenv("XDG_CACHE_HOME", cache, true);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tables/life-of-a-cache", test_life_of_a_cache);
  g_test_add_func("/tables/damaged-files-are-refused", test_damaged_files_are_refused);
  g_test_add_func("/tables/clearing-spares-other-files", test_clearing_spares_other_files);
  g_test_add_func("/tables/builds-that-fail", test_builds_that_fail);
  const int status = g_test_run();

  g_autofree char *folder = fr_table_cache_get_folder();
  g_rmdir(folder);
  g_rmdir(cache);
  return status;
}
