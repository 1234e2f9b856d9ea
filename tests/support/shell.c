#include "support/shell.h"

#include <glib/gstdio.h>
#include <sys/wait.h>

int fr_shell_run_tests(void) {
  g_autofree char *path = g_strconcat(FR_BUILD_DIR ":", g_getenv("PATH"), NULL);
  g_autofree char *folder = g_dir_make_tmp("frontier-XXXXXX", NULL);
  g_setenv("PATH", path, TRUE);
  g_setenv("SOURCE", FR_SOURCE_DIR, TRUE);
  g_setenv("BUILD", FR_BUILD_DIR, TRUE);
  g_setenv("XDG_CACHE_HOME", folder, TRUE);
  g_assert_no_errno(g_chdir(folder));
  const int status = g_test_run();
  g_free(fr_shell_output("rm -r '%s'", folder));
  return status;
}

FrShellRun fr_shell_run(const char *command) {
  const char *argv[] = {"bash", "-o", "pipefail", "-c", command, NULL};
  FrShellRun run = {0};
  g_autoptr(GError) error = NULL;
  g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &run.out, &run.err,
               &run.status, &error);
  g_assert_no_error(error);
  g_assert_true(WIFEXITED(run.status));
  run.status = WEXITSTATUS(run.status);
  return run;
}

char *fr_shell_output(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *command = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_auto(FrShellRun) run = fr_shell_run(command);
  if (run.status != 0)
    g_error("%s\nended with status %d:\n%s%s", command, run.status, run.out, run.err);
  return g_steal_pointer(&run.out);
}

void fr_shell_run_clear(FrShellRun *run) {
  g_free(run->out);
  g_free(run->err);
}
