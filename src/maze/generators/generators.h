/* Every maze generator. The menus, the command line and the tests are made from these entries. A
 * recipe gives the same maze on every machine. */
#pragma once

#include "maze/generators/generation.h"

#include <gio/gio.h>

typedef enum {
  FR_WALLS_BLOCKS, /* a wall is a cell */
  FR_WALLS_THIN,   /* a wall is an edge between cells */
} FrWallStyle;

typedef enum {
  FR_GENERATOR_OPTION_STYLE = 1 << 0,
  FR_GENERATOR_OPTION_LOOPS = 1 << 1,
} FrGeneratorOptions;

typedef struct FrSite FrSite;
typedef struct FrLattice FrLattice;

typedef struct {
  const char *name;                /* for scripts */
  const char *title, *explanation; /* to be translated; the explanation is one line */
  FrGeneratorOptions options;      /* the others are ignored */
  bool perfect;                    /* without loops, there is one way between any two cells */

  /* It has one of these. */
  void (*link_rooms)(FrLattice *lattice);
  void (*shape_land)(FrSite *site);
  bool starts_open; /* it adds walls, where the others carve */
} FrGenerator;

typedef struct {
  const FrGenerator *generator;
  int64_t width, height; /* in cells, exactly. Block mazes look best with odd sides. */
  FrWallStyle style;
  uint32_t loops; /* the percentage of dead ends that are opened into loops */
  uint64_t seed;
} FrMazeRecipe;

/* The entries in menu order, and NULL past the last. The first is the default. */
const FrGenerator *fr_generator_nth(size_t index);

/* The error lists the names that there are. */
const FrGenerator *fr_generator_find(const char *name, GError **error);

/* A maze whose start and goal are connected. NULL if it is too large, memory has run out, or it was
 * cancelled (G_IO_ERROR_CANCELLED). Unless `generation` is NULL, it receives a recording, or NULL
 * for a maze of over FR_GENERATION_MAX_CELLS. */
FrMaze *fr_maze_generate(const FrMazeRecipe *recipe, FrGeneration **generation,
                         GCancellable *cancellable, GError **error);
