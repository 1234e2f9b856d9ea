#include "bench/mazes/gauge.h"

#include "bench/mazes/clock.h"

#include <glib.h>
#include <malloc.h>

static size_t read_peak_bytes(void) {
  g_autofree char *status = NULL;
  g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtoull(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL, 10) << 10;
}

Gauge start_gauge(void) {
  malloc_trim(0);
  const char *reset_peak = "5";
  g_assert_true(g_file_set_contents_full("/proc/self/clear_refs", reset_peak, -1,
                                         G_FILE_SET_CONTENTS_NONE, 0, NULL));
  const size_t bytes = read_peak_bytes();
  return (Gauge){cpu_seconds(), bytes};
}

double print_gauge(Gauge start) {
  const double seconds = cpu_seconds() - start.seconds;
  const size_t peak = read_peak_bytes();
  g_print(" | %8.2f %6.1f", seconds * 1e3,
          (double)(MAX(peak, start.bytes) - start.bytes) / (1 << 20));
  return seconds;
}
