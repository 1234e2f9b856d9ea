/* Races the yardstick `grid` on Moving AI maps and on fresh ones, with eight directions.
 *
 *   bench-maze-race [ALGORITHM [MAP]]
 *
 * The yardstick, `astar` and `jps` answer every 20th query; `auto` answers all, from nothing. */
#include "bench/mazes/clock.h"
#include "bench/yardstick.h"
#include "maze/oracle.h"
#include "search/moving-ai.h"
#include "search/solving.h"

#include <glib/gstdio.h>
#include <math.h>

enum {
  STRIDE = 20,
  N_ROUNDS = 3,
  FRESH_SIDE = 513,
  N_FRESH_QUERIES = 2000,
};

typedef struct {
  const char *name;
  double peer_ratios[2]; /* warthog's A* and JPS2, as multiples of the yardstick's time */
  uint32_t loops;        /* for a generator, which has no ratios */
} Course;

static const Course courses[] = {
    {"maze512-1-0", {1.64, 0.546}},
    {"maze512-32-0", {1.41, 0.0017}},
    {"random512-10-0", {1.11, 0.469}},
    {"8room_000", {1.46, 0.1145}},
    {"brc202d", {1.34, 0.0397}},
    {"Aftershock", {1.10, 0.0145}},
    {"backtracker"},
    {"kruskal", .loops = 50},
    {"rooms", .loops = 30},
    {"caves"},
    {"obstacles"},
};

typedef struct {
  const char *name;
  size_t peer;
  guint stride;
  double log_leads; /* over the peer, summed */
  int n_leads;
} Runner;

typedef struct {
  FrMaze *maze;
  GArray *queries;   /* FrScenario */
  char **true_costs; /* the yardstick's, of every STRIDE-th query */
  double yardstick_seconds;
} Track;

static void clear_track(Track *track) {
  g_clear_pointer(&track->maze, fr_maze_free);
  g_clear_pointer(&track->queries, g_array_unref);
  g_strfreev(track->true_costs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Track, clear_track)

static Track read_track(const Course *course) {
  g_autofree char *map_path = g_strdup_printf("movingai/%s.map", course->name);
  g_autofree char *queries_path = g_strconcat(map_path, ".scen", NULL);
  g_autoptr(FrContents) map = read_corpus(map_path);
  g_autoptr(FrContents) queries = read_corpus(queries_path);
  return (Track){g_steal_pointer(&map->maze), g_array_ref(queries->scenarios->queries)};
}

static FrPoint pick_reachable(GRand *rand, const FrMaze *maze, const uint32_t *costs) {
  FrPoint at;
  do
    at = pick_cell(rand, maze);
  while (costs[fr_maze_index(maze, at)] == UNREACHABLE);
  return at;
}

static Track generate_track(const Course *course) {
  g_autoptr(GRand) rand = g_rand_new();
  const Track track = {generate_maze(course->name, FRESH_SIDE, FRESH_SIDE, FR_WALLS_BLOCKS,
                                     course->loops, g_rand_int(rand)),
                       g_array_new(FALSE, FALSE, sizeof(FrScenario))};
  g_autofree uint32_t *costs = find_costs(track.maze, track.maze->start);
  for (int i = 0; i < N_FRESH_QUERIES; i++) {
    const FrScenario query = {pick_reachable(rand, track.maze, costs),
                              pick_reachable(rand, track.maze, costs)};
    g_array_append_val(track.queries, query);
  }
  return track;
}

static void run_yardstick(const FrYardstick *yardstick, Track *track) {
  const FrMaze *maze = track->maze;
  g_autoptr(GString) map = g_string_new(NULL);
  g_string_printf(map, "type octile height %d width %d map\n", maze->height, maze->width);
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++)
    g_string_append_c(map, maze->cells[i] == FR_CELL_WALL ? '@' : '.');
  g_autofree char *path = NULL;
  g_close(g_file_open_tmp("frontier-map-XXXXXX", &path, NULL), NULL);
  g_assert_true(g_file_set_contents(path, map->str, -1, NULL));

  g_autoptr(GString) queries = g_string_new("version 1\n");
  for (guint i = 0; i < track->queries->len; i += STRIDE) {
    const FrScenario query = g_array_index(track->queries, FrScenario, i);
    g_string_append_printf(queries, "0 map 0 0 %d %d %d %d 0\n", query.start.x, query.start.y,
                           query.goal.x, query.goal.y);
  }
  g_auto(FrYardstickRun) run =
      fr_yardstick_run(yardstick, (const char *[]){path, "/dev/stdin", NULL}, queries->str);
  g_remove(path);
  track->true_costs = g_strsplit(run.output, "\n", -1);
  track->yardstick_seconds = g_ascii_strtod(strstr(run.errors, " in ") + strlen(" in "), NULL) /
                             g_ascii_strtod(run.errors, NULL);
}

/* The mean time of a query. */
static double time_queries(const Runner *runner, const Track *track) {
  const FrSolver solver = fr_solver_named(FR_DOMAIN_MAZE, runner->name);
  const double started = cpu_seconds();
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  guint count = 0;
  for (guint i = 0; i < track->queries->len; i += runner->stride, count++) {
    pose_query(track->maze, &g_array_index(track->queries, FrScenario, i));
    g_auto(FrResult) result = solve_maze(track->maze, solver, workspace);
    if (i % STRIDE == 0)
      g_assert_cmpfloat_with_epsilon(result.cost,
                                     g_ascii_strtod(track->true_costs[i / STRIDE], NULL), 1e-4);
  }
  return (cpu_seconds() - started) / count;
}

static void race(Runner *runner, const Course *course, const Track *track) {
  double seconds = INFINITY;
  for (int round = 0; round < N_ROUNDS; round++)
    seconds = fmin(seconds, time_queries(runner, track));
  const double lead = track->yardstick_seconds / seconds;
  g_print("%-15s %-6s %9.1f us  yardstick %8.0f us %8.2fx", course->name, runner->name,
          seconds * 1e6, track->yardstick_seconds * 1e6, lead);
  if (course->peer_ratios[0] > 0) {
    g_print("  warthog %6.2fx", lead * course->peer_ratios[runner->peer]);
    runner->log_leads += log(lead * course->peer_ratios[runner->peer]);
    runner->n_leads++;
  }
  g_print("\n");
}

static bool is_chosen(const char *choice, const char *name) {
  return !choice || g_str_equal(choice, "all") || g_str_equal(choice, name);
}

int main(int argc, char **argv) {
  Runner runners[] = {{"astar", 0, STRIDE}, {"jps", 1, STRIDE}, {"auto", 1, 1}};
  g_autoptr(FrYardstick) yardstick = fr_yardstick_new("grid");
  for (size_t i = 0; yardstick && i < G_N_ELEMENTS(courses); i++) {
    const Course *course = &courses[i];
    if (!is_chosen(argc > 2 ? argv[2] : NULL, course->name))
      continue;
    g_auto(Track) track = course->peer_ratios[0] > 0 ? read_track(course) : generate_track(course);
    track.maze->diagonals = true;
    run_yardstick(yardstick, &track);
    for (size_t j = 0; j < G_N_ELEMENTS(runners); j++)
      if (is_chosen(argv[1], runners[j].name))
        race(&runners[j], course, &track);
  }
  for (size_t j = 0; j < G_N_ELEMENTS(runners); j++)
    if (runners[j].n_leads > 0)
      g_print("%s: %.2fx as fast as warthog's %s (geometric mean)\n", runners[j].name,
              exp(runners[j].log_leads / runners[j].n_leads), runners[j].peer ? "JPS2" : "A*");
  return 0;
}
