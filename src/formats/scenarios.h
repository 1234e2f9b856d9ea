/* The queries of a Moving AI scenario file. Their costs assume eight directions. */
#pragma once

#include "maze/maze.h"

#include <gio/gio.h>

typedef struct {
  FrPoint start, goal;
  double cost; /* the cheapest, rounded */
  uint32_t bucket;
  uint32_t line; /* in the file, from 1 */
} FrScenario;

typedef struct {
  char *map_path;                /* as written, so often stale */
  int32_t map_width, map_height; /* as written */
  GArray *queries;               /* FrScenario; at least one */
} FrScenarios;

void fr_scenarios_free(FrScenarios *scenarios);

/* Looks for the map near `file`, the scenario file itself. */
GFile *fr_scenarios_find_map(const FrScenarios *scenarios, GFile *file, GError **error);

/* Whether every query starts and ends on an open cell of `maze`. The error names the line. */
bool fr_scenarios_check(const FrScenarios *scenarios, const FrMaze *maze, GError **error);

static inline const FrScenario *fr_scenarios_get(const FrScenarios *scenarios, guint index) {
  return &g_array_index(scenarios->queries, FrScenario, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrScenarios, fr_scenarios_free)
