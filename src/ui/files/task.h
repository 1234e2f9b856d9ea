/* Runs work on another thread. If it lasts, a dialog shows its progress and offers to cancel it. */
#pragma once

#include "base/monitor.h"

#include <gtk/gtk.h>

typedef struct {
  const char *title; /* plain text, such as "Opening “a.txt”" */

  /* On the other thread. Until it reports a fraction to the monitor, the bar pulses. */
  bool (*work)(void *data, const FrMonitor *monitor, GError **error);

  /* On the main thread; `error` is NULL for success. Not called if the work stopped because it was
   * cancelled, or if the window has closed. */
  void (*done)(void *data, const GError *error);

  void *data;
  GDestroyNotify free_data; /* on the main thread, in any case; may be NULL */
} FrTask;

/* `owner` is any widget in the window. The program does not exit before the work has ended. */
void fr_task_run(GtkWidget *owner, FrTask task);
