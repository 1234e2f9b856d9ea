#include "bench/yardstick.h"

#include "support/corpus.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdbool.h>

struct FrYardstick {
  char *folder, *program;
};

static bool run_program(const char *const *command, const char *input, FrYardstickRun *run,
                        GError **error) {
  const int64_t started = g_get_monotonic_time();
  g_autoptr(GSubprocess) process =
      g_subprocess_newv(command,
                        G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                            G_SUBPROCESS_FLAGS_STDERR_PIPE,
                        error);
  if (!process ||
      !g_subprocess_communicate_utf8(process, input, NULL, &run->output, &run->errors, error))
    return false;
  run->seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
  return g_spawn_check_wait_status(g_subprocess_get_status(process), error);
}

FrYardstick *fr_yardstick_new(const char *name) {
  g_autofree char *beside_corpus = g_strdup_printf("../yardsticks/%s.c", name);
  g_autofree char *source = fr_corpus_find(beside_corpus);
  if (!source) {
    g_print("The yardstick %s is absent, so there is nothing to race.\n", name);
    return NULL;
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(FrYardstick) yardstick = g_new0(FrYardstick, 1);
  yardstick->folder = g_dir_make_tmp("frontier-yardstick-XXXXXX", &error);
  g_assert_no_error(error);
  yardstick->program = g_build_filename(yardstick->folder, name, NULL);

  const char *const command[] = {
      "cc", "-O3", "-march=native", "-fopenmp", source, "-o", yardstick->program, "-lm", NULL,
  };
  g_auto(FrYardstickRun) run = {0};
  if (!run_program(command, NULL, &run, &error)) {
    g_print("The yardstick %s does not compile: %s\n", name, error->message);
    return NULL;
  }
  return g_steal_pointer(&yardstick);
}

void fr_yardstick_free(FrYardstick *yardstick) {
  g_remove(yardstick->program);
  g_rmdir(yardstick->folder);
  g_free(yardstick->program);
  g_free(yardstick->folder);
  g_free(yardstick);
}

FrYardstickRun fr_yardstick_run(const FrYardstick *yardstick, const char *const *arguments,
                                const char *input) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add(builder, yardstick->program);
  g_strv_builder_addv(builder, (const char **)arguments);
  g_auto(GStrv) command = g_strv_builder_end(builder);

  g_autoptr(GError) error = NULL;
  FrYardstickRun run = {0};
  if (!run_program((const char *const *)command, input, &run, &error))
    g_error("%s failed: %s", yardstick->program, error->message);
  return run;
}

void fr_yardstick_run_clear(FrYardstickRun *run) {
  g_clear_pointer(&run->output, g_free);
  g_clear_pointer(&run->errors, g_free);
}
