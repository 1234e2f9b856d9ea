/* Damages every sample and every written format at random. Given a folder, it writes the undamaged
 * ones there instead, as seeds for fuzz-readers. */
#include "formats/format.h"
#include "formats/fuzz-readers.h"
#include "formats/samples.h"
#include "maze/oracle.h"

static GPtrArray *collect_seeds(void) {
  GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  for (const Sample *sample = samples; sample->text; sample++)
    g_ptr_array_add(seeds, g_bytes_new_static(sample->text, strlen(sample->text)));
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  g_autoptr(FrMaze) maze = make_random_maze(rand, 16, 16);
  for (const FrFormat *const *format = fr_formats(); *format; format++)
    if (fr_format_suits(*format, (FrSubject){.maze = maze}))
      g_ptr_array_add(seeds, fr_format_write(*format, (FrSubject){.maze = maze}, NULL));
  return seeds;
}

static void mutate(GString *text, GRand *rand) {
  static const char *const pieces[] = {"\n", " ", ",",     "\t", "[", "]",         "/", "#",
                                       "0",  "1", "99999", "-",  "+", "|",         "S", "x",
                                       "=",  "█", "\"",    "\r", ";", "4294967296"};
  const int at = g_rand_int_range(rand, 0, (int)text->len + 1);
  const int length = g_rand_int_range(rand, 0, MIN((int)text->len - at, 12) + 1);
  g_autofree char *stretch = g_memdup2(text->str + at, length + 1);
  switch (g_rand_int_range(rand, 0, 8)) {
  case 0:
    g_string_truncate(text, at);
    break;
  case 1:
    g_string_insert_c(text, at, (char)g_rand_int(rand));
    break;
  case 2:
  case 3:
    g_string_erase(text, at, length);
    break;
  case 4:
    g_string_insert_len(text, g_rand_int_range(rand, 0, (int)text->len + 1), stretch, length);
    break;
  default:
    g_string_insert(text, at, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
  }
}

static void test_mutations(void) {
  g_autoptr(GPtrArray) seeds = collect_seeds();
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  for (guint round = 0; round < 100 * seeds->len; round++) {
    GBytes *seed = seeds->pdata[round % seeds->len];
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(seed, NULL), g_bytes_get_size(seed));
    for (int n = g_rand_int_range(rand, 1, 4); n > 0; n--)
      mutate(text, rand);
    LLVMFuzzerTestOneInput((const uint8_t *)text->str, text->len);
  }
}

static int write_seeds(const char *folder) {
  g_autoptr(GPtrArray) seeds = collect_seeds();
  for (guint i = 0; i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf("%s/seed-%u", folder, i);
    GBytes *seed = seeds->pdata[i];
    if (!g_file_set_contents(path, g_bytes_get_data(seed, NULL), g_bytes_get_size(seed), NULL))
      return 1;
  }
  return 0;
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  if (argc == 2)
    return write_seeds(argv[1]);
  g_test_add_func("/mutations", test_mutations);
  return g_test_run();
}
