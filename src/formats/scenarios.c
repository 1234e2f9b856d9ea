#include "formats/scenarios.h"

#include <glib/gi18n.h>

void fr_scenarios_free(FrScenarios *scenarios) {
  g_free(scenarios->map_path);
  g_array_unref(scenarios->queries);
  g_free(scenarios);
}

GFile *fr_scenarios_find_map(const FrScenarios *scenarios, GFile *file, GError **error) {
  g_autofree char *written = g_strdelimit(g_strdup(scenarios->map_path), "\\", '/');
  g_autofree char *name = g_path_get_basename(written);
  g_autofree char *stem = g_file_get_basename(file);
  if (g_str_has_suffix(stem, ".scen"))
    *strrchr(stem, '.') = '\0';
  else
    *stem = '\0';
  g_autofree char *above = g_build_filename("..", written, NULL);
  g_autofree char *in_maps = g_build_filename("..", "maps", name, NULL);
  g_autofree char *in_parent = g_build_filename("..", name, NULL);
  const char *const candidates[] = {name, written, stem, above, in_maps, in_parent};

  g_autoptr(GFile) folder = g_file_get_parent(file);
  for (size_t i = 0; folder && i < G_N_ELEMENTS(candidates); i++) {
    g_autoptr(GFile) map = g_file_resolve_relative_path(folder, candidates[i]);
    if (g_file_query_file_type(map, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
      return g_steal_pointer(&map);
  }
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
              _("The map “%s” is not beside its scenarios"), name);
  return NULL;
}

bool fr_scenarios_check(const FrScenarios *scenarios, const FrMaze *maze, GError **error) {
  g_autoptr(FrMaze) trial = fr_maze_copy(maze);
  g_array_set_size(trial->goals, 1);
  for (guint i = 0; i < scenarios->queries->len; i++) {
    const FrScenario *query = fr_scenarios_get(scenarios, i);
    trial->start = query->start;
    g_array_index(trial->goals, FrPoint, 0) = query->goal;
    if (!fr_maze_check_endpoints(trial, error)) {
      g_prefix_error(error, _("Line %u: "), query->line);
      return false;
    }
  }
  return true;
}
