#include "base/error.h"
#include "maze/oracle.h"

#include <string.h>

static void check_recipe(const FrMazeRecipe *recipe) {
  g_autoptr(FrMaze) maze = fr_maze_generate(recipe, NULL, NULL, NULL);
  g_assert_cmpint(maze->width, ==, recipe->width);
  g_assert_cmpint(maze->height, ==, recipe->height);
  assert_well_formed(maze);

  g_autofree uint32_t *costs = find_costs(maze, maze->start);
  g_assert_cmpuint(costs[fr_maze_index(maze, fr_maze_goal(maze, 0))], !=, UNREACHABLE);
  uint32_t n_open = 0;
  uint32_t n_reached = 0;
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    n_open += (maze->cells[i] & FR_CELL_COST_MASK) != FR_CELL_WALL;
    n_reached += costs[i] != UNREACHABLE;
  }
  if (strcmp(recipe->generator->name, "obstacles") != 0)
    g_assert_cmpuint(n_reached, ==, n_open);
  if (recipe->generator->perfect && recipe->loops == 0)
    g_assert_cmpuint(count_passages(maze), ==, n_open - 1);
  if (recipe->generator->options & FR_GENERATOR_OPTION_STYLE && recipe->style == FR_WALLS_THIN)
    g_assert_cmpuint(n_open, ==, fr_maze_count_cells(maze));
  else
    g_assert_false(fr_maze_survey(maze).has_thin_walls);
}

static void test_every_size(const void *generator) {
  static const int32_t sides[] = {1, 2, 3, 4, 5, 6, 7, 12, 31};
  uint64_t seed = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
    for (size_t j = 0; j < G_N_ELEMENTS(sides); j++)
      for (FrWallStyle style = FR_WALLS_BLOCKS; style <= FR_WALLS_THIN; style++)
        for (uint32_t loops = 0; loops <= 40; loops += 40)
          check_recipe(&(FrMazeRecipe){generator, sides[i], sides[j], style, loops, seed++});
  check_recipe(&(FrMazeRecipe){generator, 130, 97, FR_WALLS_THIN, 0, seed});
}

static uint32_t count_dead_ends(const FrMaze *maze) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++)
    count += __builtin_popcount(fr_maze_allowed_moves(maze, fr_maze_point(maze, i))) == 1;
  return count;
}

static void test_loops(void) {
  for (FrWallStyle style = FR_WALLS_BLOCKS; style <= FR_WALLS_THIN; style++) {
    g_autoptr(FrMaze) perfect = generate_maze("kruskal", 61, 61, style, 0, 1);
    g_autoptr(FrMaze) half = generate_maze("kruskal", 61, 61, style, 50, 1);
    g_autoptr(FrMaze) braided = generate_maze("kruskal", 61, 61, style, 100, 1);
    g_assert_cmpfloat_with_epsilon((double)count_dead_ends(half) / count_dead_ends(perfect), 0.45,
                                   0.12);
    g_assert_cmpuint(count_dead_ends(braided), ==, 0);
  }
}

/* A 3×3 grid has 192 spanning trees. */
static void test_wilson_is_uniform(void) {
  enum {
    N_TREES = 192,
    EXPECTED = 40,
  };
  uint32_t counts[1 << 16] = {0};
  for (uint64_t seed = 0; seed < N_TREES * EXPECTED; seed++) {
    g_autoptr(FrMaze) maze = generate_maze("wilson", 3, 3, FR_WALLS_THIN, 0, seed);
    uint32_t walls = 0;
    for (int i = 0; i < 8; i++)
      walls = walls << 2 | maze->cells[i] >> 4;
    counts[walls]++;
  }
  uint32_t n_trees = 0;
  double chi_squared = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
    if (counts[i] > 0) {
      n_trees++;
      chi_squared += ((double)counts[i] - EXPECTED) * ((double)counts[i] - EXPECTED) / EXPECTED;
    }
  g_assert_cmpuint(n_trees, ==, N_TREES);
  g_assert_cmpfloat(chi_squared, <, 260); /* the 99.9th percentile is about 257 */
}

/* People share seeds, so a recipe's maze must never change. */
static void test_seeds_are_stable(void) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
  for (size_t i = 0; fr_generator_nth(i); i++) {
    const char *name = fr_generator_nth(i)->name;
    g_autoptr(FrMaze) maze = generate_maze(name, 41, 30, FR_WALLS_BLOCKS, 10, 7);
    g_autoptr(FrMaze) other = generate_maze(name, 41, 30, FR_WALLS_BLOCKS, 10, 8);
    g_assert_false(fr_maze_equal(maze, other));
    g_checksum_update(checksum, maze->cells, fr_maze_count_cells(maze));
  }
  g_assert_cmpstr(g_checksum_get_string(checksum), ==, "c4dccdd45ce31267c1cee9a13264be85");
}

static void assert_differs_only_in(const FrMaze *before, const FrMaze *after, FrRect dirty) {
  for (uint32_t i = 0; i < fr_maze_count_cells(after); i++)
    if (before->cells[i] != after->cells[i])
      g_assert_true(fr_rect_contains(dirty, fr_maze_point(after, i)));
}

static void check_recording(const FrMazeRecipe *recipe) {
  g_autoptr(FrGeneration) played = NULL;
  g_autoptr(FrGeneration) scrubbed = NULL;
  g_autoptr(FrMaze) plain = fr_maze_generate(recipe, NULL, NULL, NULL);
  g_autoptr(FrMaze) recorded = fr_maze_generate(recipe, &played, NULL, NULL);
  fr_maze_free(fr_maze_generate(recipe, &scrubbed, NULL, NULL));
  g_assert_true(fr_maze_equal(plain, recorded));

  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  const uint32_t n_steps = fr_generation_count_steps(played);
  for (uint32_t step = 0; step <= n_steps; step++) {
    const FrMaze *expected = fr_generation_seek(played, step, NULL);
    if (step % (n_steps / 12 + 1) != 1)
      continue;
    const uint32_t elsewhere = g_rand_int_range(rand, 0, (gint32)n_steps + 1);
    g_autoptr(FrMaze) before = fr_maze_copy(fr_generation_seek(scrubbed, elsewhere, NULL));
    FrRect dirty;
    g_assert_true(fr_maze_equal(fr_generation_seek(scrubbed, step, &dirty), expected));
    assert_differs_only_in(before, expected, dirty);

    const FrPoint focus = fr_generation_get_focus(played, step);
    const FrMaze *previous = fr_generation_seek(scrubbed, step - 1, NULL);
    g_assert_false(fr_maze_equal(previous, expected));
    assert_differs_only_in(previous, expected, (FrRect){focus.x, focus.y, 1, 1});
  }
  g_assert_true(fr_maze_equal(fr_generation_seek(played, n_steps, NULL), plain));
}

static void test_recording(const void *generator) {
  for (FrWallStyle style = FR_WALLS_BLOCKS; style <= FR_WALLS_THIN; style++) {
    check_recording(&(FrMazeRecipe){generator, 1, 1, style, 0, 3});
    check_recording(&(FrMazeRecipe){generator, 14, 9, style, 30, 3});
    check_recording(&(FrMazeRecipe){generator, 251, 200, style, 60, 3});
  }
}

static void test_cancelled(const void *generator) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);

  /* It notices after a fixed amount of work, and so at a different stage for each size. */
  for (int32_t side = 5; side < 500; side += side / 4) {
    g_autoptr(GError) error = NULL;
    FrGeneration *generation = NULL;
    const FrMazeRecipe recipe = {generator, side, side, FR_WALLS_THIN, 50};
    g_assert_null(fr_maze_generate(&recipe, side % 2 ? &generation : NULL, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_null(generation);
  }
}

static void test_refusals(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(fr_generator_find("labyrinth", &error));
  g_assert_nonnull(strstr(error->message, "hunt-and-kill"));
  g_clear_error(&error);
  g_assert_null(
      fr_maze_generate(&(FrMazeRecipe){fr_generator_nth(0), 16001, 5}, NULL, NULL, &error));
  g_assert_error(error, FR_ERROR, FR_ERROR_TOO_LARGE);
}

static void add_for_each_generator(const char *name, GTestDataFunc test) {
  for (size_t i = 0; fr_generator_nth(i); i++) {
    g_autofree char *path = g_strdup_printf("/generators/%s/%s", name, fr_generator_nth(i)->name);
    g_test_add_data_func(path, fr_generator_nth(i), test);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_each_generator("every-size", test_every_size);
  add_for_each_generator("recording", test_recording);
  add_for_each_generator("cancelled", test_cancelled);
  g_test_add_func("/generators/loops", test_loops);
  g_test_add_func("/generators/wilson-is-uniform", test_wilson_is_uniform);
  g_test_add_func("/generators/refusals", test_refusals);
  g_test_add_func("/generators/seeds-are-stable", test_seeds_are_stable);
  return g_test_run();
}
