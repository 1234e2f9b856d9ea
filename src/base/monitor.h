/* How to follow and stop long work, such as a read or an export. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Any field may be NULL. */
typedef struct {
  GCancellable *cancellable;
  void (*progress)(double fraction, void *data); /* on the working thread */
  void *data;
} FrMonitor;

/* Reports progress. False, with G_IO_ERROR_CANCELLED, if the work is to stop. */
static inline bool fr_monitor_update(const FrMonitor *monitor, double fraction, GError **error) {
  if (monitor->progress)
    monitor->progress(fraction, monitor->data);
  return !g_cancellable_set_error_if_cancelled(monitor->cancellable, error);
}
