#include "maze/generators/generators.h"

#include "base/error.h"
#include "maze/generators/algorithms.h"

#include <glib/gi18n.h>

#define LATTICE_OPTIONS (FR_GENERATOR_OPTION_STYLE | FR_GENERATOR_OPTION_LOOPS)

static const FrGenerator generators[] = {
    {"backtracker", N_("Backtracker"), N_("Long, winding passages with few dead ends."),
     LATTICE_OPTIONS, true, fr_generate_backtracker},
    {"prim", N_("Prim"), N_("Grows outwards from one cell, with many short dead ends."),
     LATTICE_OPTIONS, true, fr_generate_prim},
    {"kruskal", N_("Kruskal"), N_("Joins pieces all over the maze until they are one."),
     LATTICE_OPTIONS, true, fr_generate_kruskal},
    {"wilson", N_("Wilson"), N_("Random walks that make every maze equally likely."),
     LATTICE_OPTIONS, true, fr_generate_wilson},
    {"eller", N_("Eller"), N_("Builds a row at a time, remembering only the last."),
     LATTICE_OPTIONS, true, fr_generate_eller},
    {"recursive-division", N_("Recursive division"),
     N_("Splits each chamber with a wall that has one door."), LATTICE_OPTIONS, true,
     fr_generate_recursive_division, .starts_open = true},
    {"hunt-and-kill", N_("Hunt and kill"),
     N_("Wanders until it is stuck, then hunts for a new start."), LATTICE_OPTIONS, true,
     fr_generate_hunt_and_kill},
    {"binary-tree", N_("Binary tree"), N_("Each cell opens upwards or to the left."),
     LATTICE_OPTIONS, true, fr_generate_binary_tree},
    {"sidewinder", N_("Sidewinder"), N_("Level runs, each with one way up."), LATTICE_OPTIONS, true,
     fr_generate_sidewinder},
    {"rooms", N_("Rooms"), N_("Open halls, joined by winding corridors."), LATTICE_OPTIONS, false,
     fr_generate_rooms},
    {"caves", N_("Caves"), N_("Random rock, worn smooth into caverns."),
     .shape_land = fr_generate_caves},
    {"obstacles", N_("Obstacles"), N_("An open field with scattered blocks."),
     .shape_land = fr_generate_obstacles},
    {"terrain", N_("Terrain"), N_("Rolling hills that cost from 1 to 9 to cross."),
     .shape_land = fr_generate_terrain},
};

const FrGenerator *fr_generator_nth(size_t index) {
  return index < G_N_ELEMENTS(generators) ? &generators[index] : NULL;
}

const FrGenerator *fr_generator_find(const char *name, GError **error) {
  const char *names[G_N_ELEMENTS(generators) + 1] = {NULL};
  for (size_t i = 0; i < G_N_ELEMENTS(generators); i++) {
    if (g_ascii_strcasecmp(generators[i].name, name) == 0)
      return &generators[i];
    names[i] = generators[i].name;
  }
  g_autofree char *list = g_strjoinv(", ", (char **)names);
  g_set_error(error, FR_ERROR, FR_ERROR_INVALID, _("The generator “%s” is not one of: %s"), name,
              list);
  return NULL;
}

FrMaze *fr_maze_generate(const FrMazeRecipe *recipe, FrGeneration **generation,
                         GCancellable *cancellable, GError **error) {
  if (generation)
    *generation = NULL;
  const FrGenerator *generator = recipe->generator;
  g_autoptr(FrMaze) maze = fr_maze_new(recipe->width, recipe->height,
                                       generator->link_rooms ? FR_CELL_WALL : FR_CELL_ROAD, error);
  if (!maze)
    return NULL;

  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, cancellable);
  FrSite site = {
      .maze = maze,
      .cells = fr_maze_edit_cells(maze),
      .random = fr_random_from_seed(recipe->seed),
      .budget = budget,
      .cancellable = cancellable,
      .records = generation && fr_maze_count_cells(maze) <= FR_GENERATION_MAX_CELLS,
  };
  if (generator->link_rooms) {
    fr_lattice_build(&site, recipe);
  } else {
    fr_site_begin(&site);
    generator->shape_land(&site);
  }

  g_autoptr(FrGeneration) recording = site.generation;
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (site.limit) {
    g_set_error(error, FR_ERROR, FR_ERROR_TOO_LARGE, _("Not enough memory for a %d×%d maze"),
                maze->width, maze->height);
    return NULL;
  }
  if (generation && recording) {
    fr_generation_finish(recording, maze);
    *generation = g_steal_pointer(&recording);
  }
  return g_steal_pointer(&maze);
}
