#include "base/error.h"
#include "formats/read.h"
#include "formats/save.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char *scratch; /* a new folder for each test */

static GFile *file_named(const char *name) {
  return g_file_new_build_filename(scratch, name, NULL);
}

static bool save_text(GFile *file, const char *text, const char *etag, char **new_etag,
                      GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return fr_save_bytes(file, bytes, etag, new_etag, NULL, error);
}

static void assert_holds(GFile *file, const char *expected) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(g_file_peek_path(file), &text, NULL, NULL));
  g_assert_cmpstr(text, ==, expected);
}

static int count_files(void) {
  g_autoptr(GDir) folder = g_dir_open(scratch, 0, NULL);
  int n = 0;
  while (g_dir_read_name(folder))
    n++;
  return n;
}

static bool write_half_and_die(GOutputStream *out, void *data, GError **error) {
  g_output_stream_write_all(out, "ne", 2, NULL, NULL, error);
  return raise(SIGKILL) == 0;
}

static void test_kill(void) {
  g_autoptr(GFile) old = file_named("old");
  g_autoptr(GFile) fresh = file_named("fresh");
  g_assert_true(save_text(old, "old", NULL, NULL, NULL));
  GFile *const targets[] = {old, fresh};
  for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
    const pid_t child = fork();
    if (child == 0)
      _exit(fr_save_stream(targets[i], write_half_and_die, NULL, NULL, NULL, NULL, NULL));
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(WIFSIGNALED(status));
  }
  assert_holds(old, "old");
  g_assert_false(g_file_query_exists(fresh, NULL));
}

/* A limit on the size of files makes a write fail partway, as a full disk does. */
static void test_full_disk(void) {
  g_autoptr(GFile) file = file_named("maze");
  g_autoptr(GFile) twin = file_named("twin");
  g_assert_true(save_text(file, "old", NULL, NULL, NULL));
  g_assert_no_errno(link(g_file_peek_path(file), g_file_peek_path(twin)));
  struct rlimit usual;
  getrlimit(RLIMIT_FSIZE, &usual);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
  const bool saved = save_text(file, "more than there is room for", NULL, NULL, NULL);
  setrlimit(RLIMIT_FSIZE, &usual);
  g_assert_false(saved);
  assert_holds(file, "old");
  g_assert_cmpint(count_files(), ==, 2);
}

static void test_changed_on_disk(void) {
  g_autoptr(GFile) file = file_named("board");
  g_autofree char *etag = NULL;
  g_assert_true(save_text(file, "1 2/3 0", NULL, NULL, NULL));
  g_autoptr(FrContents) contents = fr_read_file(file, NULL, NULL, NULL);
  g_assert_true(save_text(file, "mine", contents->etag, &etag, NULL));
  g_assert_true(g_file_set_contents(g_file_peek_path(file), "theirs", -1, NULL));
  g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL);

  g_autoptr(GError) error = NULL;
  g_assert_false(save_text(file, "mine again", etag, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds(file, "theirs");
  g_assert_cmpint(count_files(), ==, 1);
}

static void test_links_and_permissions(void) {
  g_autoptr(GFile) file = file_named("real");
  g_autoptr(GFile) link = file_named("link");
  g_assert_true(g_file_make_symbolic_link(link, "real", NULL, NULL));
  g_assert_true(save_text(link, "first", NULL, NULL, NULL));
  g_assert_no_errno(g_chmod(g_file_peek_path(file), 0640));
  g_assert_true(save_text(link, "second", NULL, NULL, NULL));
  assert_holds(file, "second");
  GStatBuf status;
  g_assert_no_errno(g_stat(g_file_peek_path(file), &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0640);
}

static void test_oversized_file(void) {
  g_autoptr(GFile) file = file_named("sparse");
  g_assert_true(save_text(file, "", NULL, NULL, NULL));
  g_assert_no_errno(truncate(g_file_peek_path(file), FR_MAX_FILE_BYTES + 1));
  g_autoptr(GError) error = NULL;
  g_assert_null(fr_read_file(file, NULL, NULL, &error));
  g_assert_error(error, FR_ERROR, FR_ERROR_TOO_LARGE);
}

static void run_in_scratch(const void *data) {
  void (*test)(void) = data;
  scratch = g_dir_make_tmp("frontier-XXXXXX", NULL);
  test();
  g_autoptr(GDir) folder = g_dir_open(scratch, 0, NULL);
  for (const char *name; (name = g_dir_read_name(folder));) {
    g_autoptr(GFile) file = file_named(name);
    g_file_delete(file, NULL, NULL);
  }
  g_assert_no_errno(g_rmdir(scratch));
  g_free(scratch);
}

int main(int argc, char **argv) {
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/saving/kill", test_kill, run_in_scratch);
  g_test_add_data_func("/saving/full-disk", test_full_disk, run_in_scratch);
  g_test_add_data_func("/saving/changed-on-disk", test_changed_on_disk, run_in_scratch);
  g_test_add_data_func("/saving/links-and-permissions", test_links_and_permissions, run_in_scratch);
  g_test_add_data_func("/saving/oversized-file", test_oversized_file, run_in_scratch);
  return g_test_run();
}
