#include "ui/files/task.h"

#include "ui/files/message.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

enum {
  TICK_MILLISECONDS = 100,
  QUIET_TICKS = 4, /* before the dialog appears */
  FULL = 1000,
};

typedef struct {
  FrTask task;
  char *title;
  GtkWindow *window;
  GApplication *application;
  GCancellable *cancellable;
  int progress; /* atomic, out of FULL */
  guint ticker, n_ticks;
  AdwMessageDialog *dialog; /* weak */
} Running;

static void note_progress(double fraction, void *data) {
  g_atomic_int_set(&((Running *)data)->progress, (int)(fraction * FULL));
}

static void work(GTask *task, void *source, void *data, GCancellable *unused) {
  Running *running = data;
  const FrMonitor monitor = {running->cancellable, note_progress, running};
  GError *error = NULL;
  if (running->task.work(running->task.data, &monitor, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void show_dialog(Running *running) {
  AdwMessageDialog *dialog = fr_message_new(running->window, running->title, NULL, _("_Cancel"));
  adw_message_dialog_set_extra_child(dialog, gtk_progress_bar_new());
  fr_listen(running->cancellable, dialog, "response", g_cancellable_cancel);
  g_set_weak_pointer(&running->dialog, dialog);
  gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean tick(void *data) {
  Running *running = data;
  if (++running->n_ticks == QUIET_TICKS && gtk_widget_get_realized(GTK_WIDGET(running->window)))
    show_dialog(running);
  if (!running->dialog)
    return G_SOURCE_CONTINUE;
  GtkProgressBar *bar = GTK_PROGRESS_BAR(adw_message_dialog_get_extra_child(running->dialog));
  const int progress = g_atomic_int_get(&running->progress);
  if (progress > 0)
    gtk_progress_bar_set_fraction(bar, (double)progress / FULL);
  else
    gtk_progress_bar_pulse(bar);
  return G_SOURCE_CONTINUE;
}

static void finish(GObject *source, GAsyncResult *result, void *data) {
  g_autofree Running *running = data;
  g_source_remove(running->ticker);
  if (running->dialog)
    gtk_window_destroy(GTK_WINDOW(running->dialog));
  g_clear_weak_pointer(&running->dialog);

  g_autoptr(GError) error = NULL;
  g_task_propagate_boolean(G_TASK(result), &error);
  if (gtk_widget_get_realized(GTK_WIDGET(running->window)) &&
      !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    running->task.done(running->task.data, error);
  if (running->task.free_data)
    running->task.free_data(running->task.data);
  g_application_release(running->application);
  g_object_unref(running->cancellable);
  g_object_unref(running->window);
  g_free(running->title);
}

void fr_task_run(GtkWidget *owner, FrTask task) {
  Running *running = g_new(Running, 1);
  *running = (Running){
      .task = task,
      .title = g_strdup(task.title),
      .window = g_object_ref(GTK_WINDOW(gtk_widget_get_root(owner))),
      .application = g_application_get_default(),
      .cancellable = g_cancellable_new(),
      .ticker = g_timeout_add(TICK_MILLISECONDS, tick, running),
  };
  g_application_hold(running->application);
  g_autoptr(GTask) thread = g_task_new(NULL, NULL, finish, running);
  g_task_set_task_data(thread, running, NULL);
  g_task_run_in_thread(thread, work);
}
