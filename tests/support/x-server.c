#include "support/x-server.h"

#include <gio/gio.h>
#include <signal.h>
#include <sys/prctl.h>

void fr_end_with_parent(void *unused) {
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

void fr_x_server_start(void) {
  static const char *const environment[][2] = {
      {"GDK_BACKEND", "x11"},   {"GSK_RENDERER", "cairo"},       {"GDK_DEBUG", "gl-disable"},
      {"GIO_USE_VFS", "local"}, {"GSETTINGS_BACKEND", "memory"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(environment); i++)
    g_setenv(environment[i][0], environment[i][1], TRUE);

  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_subprocess_launcher_set_child_setup(launcher, fr_end_with_parent, NULL, NULL);
  g_autoptr(GSubprocess) server =
      g_subprocess_launcher_spawn(launcher, &error, "Xvfb", "-displayfd", "1", "-nolisten", "tcp",
                                  "-noreset", "-screen", "0", "1400x900x24", NULL);
  g_assert_no_error(error);
  g_autoptr(GDataInputStream) output =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
  g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, NULL);
  g_assert_nonnull(number);
  g_autofree char *display = g_strconcat(":", number, NULL);
  g_setenv("DISPLAY", display, TRUE);
}
