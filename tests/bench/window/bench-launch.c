/* From exec to the first frame, for Frontier and for an empty libadwaita window, turn about. */
#include "base/locale.h"
#include "bench/window/times.h"
#include "support/x-server.h"
#include "ui/application.h"

#include <stdio.h>

#define N_LAUNCHES 21

static void leave(void) {
  _exit(0);
}

static void on_realized(GtkWidget *window) {
  g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", leave, NULL);
}

static void on_window_added(GtkApplication *application, GtkWindow *window) {
  g_signal_connect_after(window, "realize", G_CALLBACK(on_realized), NULL);
}

static void show_empty_window(GtkApplication *application) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                  "content", box, "default-width", 1280, "default-height", 800,
                                  NULL));
}

static int launch(char **argv) {
  const bool empty = g_str_equal(argv[1], "empty");
  fr_locale_init();
  g_autoptr(GObject) application = empty ? G_OBJECT(adw_application_new("org.example.Empty", 0))
                                         : G_OBJECT(fr_application_new());
  if (empty)
    g_signal_connect(application, "activate", G_CALLBACK(show_empty_window), NULL);
  g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
  return g_application_run(G_APPLICATION(application), 1, argv);
}

int main(int argc, char **argv) {
  if (argc > 1)
    return launch(argv);
  fr_x_server_start();
  g_setenv("GTK_A11Y", "none", TRUE);
  g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv("GSETTINGS_SCHEMA_DIR", FR_SCHEMA_DIR, TRUE);
  g_setenv("XDG_STATE_HOME", g_get_user_cache_dir(), TRUE);

  double times[2][N_LAUNCHES];
  for (int i = 0; i < 2 * N_LAUNCHES; i++) {
    const int64_t start = g_get_monotonic_time();
    g_autoptr(GSubprocess) child =
        g_subprocess_new(0, NULL, argv[0], i % 2 ? "empty" : "own", NULL);
    g_assert_true(g_subprocess_wait_check(child, NULL, NULL));
    times[i % 2][i / 2] = (double)(g_get_monotonic_time() - start) / 1000;
  }
  for (int kind = 0; kind < 2; kind++)
    sort_times(times[kind], N_LAUNCHES);
  const double own = times[0][N_LAUNCHES / 2];
  const double empty = times[1][N_LAUNCHES / 2];
  printf("Launch, median: %.0f ms; an empty window %.0f ms; %.2f times\n", own, empty, own / empty);
  return 0;
}
