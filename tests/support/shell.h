/* Runs shell commands as a user would, with the built programs on the path, in an empty folder of
 * the test program's own. $SOURCE and $BUILD are the project's two trees. */
#pragma once

#include <glib.h>

typedef struct {
  char *out, *err;
  int status;
} FrShellRun;

/* In place of g_test_run(). The folder is the working directory meanwhile. */
int fr_shell_run_tests(void);

FrShellRun fr_shell_run(const char *command);

/* What it prints. It must succeed. */
char *fr_shell_output(const char *format, ...) G_GNUC_PRINTF(1, 2);

void fr_shell_run_clear(FrShellRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrShellRun, fr_shell_run_clear)
