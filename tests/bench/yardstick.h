/* A yardstick is a small, fast solver that benchmarks race in the same run. Yardsticks are not part
 * of the project: their sources are looked for in ../yardsticks beside the corpus. */
#pragma once

#include <glib.h>

typedef struct FrYardstick FrYardstick;

typedef struct {
  char *output, *errors; /* what it wrote to stdout and stderr */
  double seconds;        /* wall time of the whole process */
} FrYardstickRun;

/* Compiles `name`.c for this very machine into a temporary folder. If it is absent or does not
 * compile, prints a line that says so and returns NULL. */
FrYardstick *fr_yardstick_new(const char *name);
void fr_yardstick_free(FrYardstick *yardstick);

/* `arguments` ends with NULL; `input`, its stdin, may be NULL. A failed run is fatal. */
FrYardstickRun fr_yardstick_run(const FrYardstick *yardstick, const char *const *arguments,
                                const char *input);
void fr_yardstick_run_clear(FrYardstickRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrYardstick, fr_yardstick_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrYardstickRun, fr_yardstick_run_clear)
