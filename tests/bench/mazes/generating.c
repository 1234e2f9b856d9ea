#include "bench/mazes/sizes.h"
#include "maze/generators/generators.h"

static void time_recipe(FrMazeRecipe recipe, bool records) {
  g_autoptr(FrGeneration) generation = NULL;
  const Gauge gauge = start_gauge();
  g_autoptr(FrMaze) maze = fr_maze_generate(&recipe, records ? &generation : NULL, NULL, NULL);
  print_gauge(gauge);
}

void time_generators(void) {
  print_sides("; the last again with thin walls, and recorded");
  const FrGenerator *generator = NULL;
  for (size_t i = 0; (generator = fr_generator_nth(i)); i++) {
    g_print("%-19s", generator->name);
    for (size_t j = 0; j < N_SIDES; j++)
      time_recipe((FrMazeRecipe){generator, sides[j], sides[j], .seed = 1}, false);
    time_recipe((FrMazeRecipe){generator, LARGE_SIDE, LARGE_SIDE, FR_WALLS_THIN, .seed = 1}, false);
    time_recipe((FrMazeRecipe){generator, LARGE_SIDE, LARGE_SIDE, .seed = 1}, true);
    g_print("\n");
  }
}
