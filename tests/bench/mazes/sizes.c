/* Times all that is done with mazes, from a usual size up to the largest.
 *
 *   bench-maze-sizes [SECTION]...
 */
#include "bench/mazes/sizes.h"

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } sections[] = {
      {"generators", time_generators}, {"editing", time_editing},
      {"solvers", time_solvers},       {"agents", time_agents},
      {"recording", time_recording},   {"comparisons", time_comparisons},
      {"live", time_live_path},        {"largest", time_largest},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
    if (argc == 1 || g_strv_contains((const char *const *)argv, sections[i].name)) {
      g_print("\n== %s\n", sections[i].name);
      sections[i].run();
    }
  return 0;
}
