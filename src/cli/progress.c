#include "cli/progress.h"

#include "cli/terminal.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define REDRAW_NANOSECONDS 150000000L
#define SECOND_NANOSECONDS 1000000000L

/* One interruption often arrives twice: timeout(1) signals the program, and then its group. */
#define ECHO_INTERVAL (500 * G_TIME_SPAN_MILLISECOND)

static GCancellable *cancellable;
static sem_t interruption;
static bool is_shown;

static struct {
  GMutex lock;
  char *label;
  double fraction;
  const FrJob *job;
  gint64 job_started;
  bool drawn;
} line;

static void add_part(GString *text, const char *part) {
  g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", part);
}

static void add_percentage(GString *text, double fraction) {
  g_string_append_printf(text, " %d%%", (int)(100 * fraction));
}

static void describe_job(GString *text, const FrJob *job) {
  const FrTraceProgress progress = fr_trace_get_progress(job->trace);
  g_autoptr(FrPath) best = fr_trace_dup_solution(job->trace);
  g_autofree char *headline = fr_summary_progress(job, progress, best);
  add_part(text, headline);
  if (progress.tables_built >= 0) {
    add_part(text, _("Building tables…"));
    add_percentage(text, progress.tables_built);
  } else {
    const double seconds = (double)(g_get_monotonic_time() - line.job_started) / G_USEC_PER_SEC;
    g_autofree char *work = fr_summary_work(job, progress.expanded, seconds);
    add_part(text, work);
  }
}

/* A line that wraps could not be erased. */
static void cut_to_width(GString *text, int columns) {
  const char *end = text->str;
  while (*end && (columns -= fr_character_width(g_utf8_get_char(end))) > 0)
    end = g_utf8_next_char(end);
  g_string_truncate(text, (gsize)(end - text->str));
}

static void draw_line(void) {
  g_mutex_lock(&line.lock);
  g_autoptr(GString) text = g_string_new(line.label);
  if (line.fraction > 0)
    add_percentage(text, line.fraction);
  if (line.job && line.job->trace)
    describe_job(text, line.job);
  if (text->len > 0) {
    cut_to_width(text, fr_terminal_count_columns(STDERR_FILENO));
    fprintf(stderr, "\r%s\033[K", text->str);
    line.drawn = true;
  }
  g_mutex_unlock(&line.lock);
}

static void handle_signals_with(void (*handler)(int)) {
  const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);
}

/* Cancelling takes locks, so a signal handler can only ask the thread to do it. */
static void on_signal(int number) {
  sem_post(&interruption);
}

static bool await_interruption(void) {
  struct timespec until;
  clock_gettime(CLOCK_REALTIME, &until);
  until.tv_nsec += REDRAW_NANOSECONDS;
  until.tv_sec += until.tv_nsec / SECOND_NANOSECONDS;
  until.tv_nsec %= SECOND_NANOSECONDS;
  return sem_timedwait(&interruption, &until) == 0;
}

static void *keep_company(void *unused) {
  while (!await_interruption())
    if (is_shown)
      draw_line();
  g_cancellable_cancel(cancellable);
  g_usleep(ECHO_INTERVAL);
  handle_signals_with(SIG_DFL);
  return NULL;
}

GCancellable *fr_progress_start(void) {
  if (cancellable)
    return cancellable;
  cancellable = g_cancellable_new();
  is_shown = fr_terminal_takes_escapes(STDERR_FILENO);
  sem_init(&interruption, 0, 0);
  /* Refused a thread, as under a tight ulimit, the work goes on alone. */
  GThread *thread = g_thread_try_new("progress", keep_company, NULL, NULL);
  if (thread) {
    handle_signals_with(on_signal);
    g_thread_unref(thread);
  }
  return cancellable;
}

bool fr_progress_is_shown(void) {
  fr_progress_start();
  return is_shown;
}

void fr_progress_set_label(char *label) {
  g_mutex_lock(&line.lock);
  g_free(line.label);
  line.label = label;
  line.fraction = 0;
  g_mutex_unlock(&line.lock);
}

void fr_progress_set_fraction(double fraction, void *unused) {
  g_mutex_lock(&line.lock);
  line.fraction = fraction;
  g_mutex_unlock(&line.lock);
}

static void set_job(const FrJob *job) {
  g_mutex_lock(&line.lock);
  line.job = job;
  line.job_started = g_get_monotonic_time();
  g_mutex_unlock(&line.lock);
}

FrResult fr_progress_solve(const FrJob *job) {
  set_job(job);
  const FrResult result = fr_solve(job, fr_progress_start());
  set_job(NULL);
  return result;
}

void fr_progress_clear(void) {
  fr_progress_set_label(NULL);
  g_mutex_lock(&line.lock);
  if (line.drawn)
    fputs("\r\033[K", stderr);
  line.drawn = false;
  g_mutex_unlock(&line.lock);
}

void fr_progress_make_way(void) {
  struct stat output;
  if (is_shown && (fstat(STDOUT_FILENO, &output) != 0 || !S_ISREG(output.st_mode)))
    fr_progress_clear();
}
