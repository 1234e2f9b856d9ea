/* Times writing and reading a large maze in each format, and reading the corpus's largest picture.
 */
#include "formats/read.h"
#include "maze/oracle.h"
#include "support/corpus.h"

#include <stdio.h>

enum {
  SIDE = 4001,
  N_RUNS = 3
};

static double seconds_since(int64_t start) {
  return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND;
}

/* The best of a few runs. */
static double time_reading(GBytes *bytes) {
  double best = G_MAXDOUBLE;
  for (int run = 0; run < N_RUNS; run++) {
    const int64_t start = g_get_monotonic_time();
    g_autoptr(FrContents) contents = fr_read_bytes(bytes, NULL, NULL, NULL);
    g_assert_nonnull(contents);
    best = MIN(best, seconds_since(start));
  }
  return best;
}

int main(void) {
  g_autoptr(FrMaze) maze = generate_maze("backtracker", SIDE, SIDE, FR_WALLS_BLOCKS, 0, 1);
  printf("%d×%d maze        MB  write, s  read, s\n", SIDE, SIDE);
  for (const FrFormat *const *format = fr_formats(); *format; format++) {
    const int64_t start = g_get_monotonic_time();
    g_autoptr(GBytes) bytes = fr_format_write(*format, (FrSubject){.maze = maze}, NULL);
    const double writing = seconds_since(start);
    if (bytes)
      printf("%-16s %7.1f %9.3f %8.3f\n", (*format)->name, (double)g_bytes_get_size(bytes) / 1e6,
             writing, time_reading(bytes));
  }

  g_autofree char *path = fr_corpus_find("pictures/perfect2k.png");
  g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
  g_autoptr(GBytes) picture = file ? fr_load_file(file, NULL, NULL, NULL) : NULL;
  if (picture)
    printf("perfect2k.png is read in %.3f s\n", time_reading(picture));
  return 0;
}
