#include "run/catalogue.h"

#include "base/error.h"
#include "puzzle/solvers.h"

#include <glib/gi18n.h>

#define BEST_FIRST_OPTIONS (FR_OPTION_HEURISTIC | FR_OPTION_TIE_BREAK | FR_OPTION_ORDER)

static const FrAlgorithm algorithms[] = {
    {"auto", N_("Automatic"), N_("The fastest way to the best answer that it can find."),
     FR_FAMILY_AUTOMATIC, .optimal = true, .complete = true,
     .solve_puzzle = fr_puzzle_solve_automatic, .solve_maze = fr_maze_solve_automatic},
    {"astar", N_("A*"), N_("Expands the lowest f = g + h first, and finds a shortest path."),
     FR_FAMILY_TEXTBOOK, BEST_FIRST_OPTIONS, .optimal = true, .complete = true,
     .strategy = FR_STRATEGY_ASTAR},
    {"weighted-astar", N_("Weighted A*"), N_("Trusts h more: quicker, but the path may be longer."),
     FR_FAMILY_TEXTBOOK, BEST_FIRST_OPTIONS | FR_OPTION_WEIGHT, .complete = true,
     .strategy = FR_STRATEGY_WEIGHTED_ASTAR},
    {"capped-astar", N_("Capped A*"), N_("A* that drops the worst open states beyond the width."),
     FR_FAMILY_TEXTBOOK, BEST_FIRST_OPTIONS | FR_OPTION_WIDTH,
     .strategy = FR_STRATEGY_CAPPED_ASTAR},
    {"greedy", N_("Greedy"), N_("Expands whichever state looks nearest to the goal."),
     FR_FAMILY_TEXTBOOK, BEST_FIRST_OPTIONS, .complete = true, .strategy = FR_STRATEGY_GREEDY},
    {"dijkstra", N_("Dijkstra"), N_("Expands the cheapest cell first, with no heuristic."),
     FR_FAMILY_TEXTBOOK, FR_OPTION_TIE_BREAK | FR_OPTION_ORDER, .optimal = true, .complete = true,
     .mazes_only = true, .strategy = FR_STRATEGY_DIJKSTRA},
    {"bfs", N_("Breadth-first"), N_("Expands level by level, and finds the fewest moves."),
     FR_FAMILY_TEXTBOOK, FR_OPTION_ORDER, .optimal = true, .complete = true,
     .strategy = FR_STRATEGY_BREADTH_FIRST},
    {"dfs", N_("Depth-first"), N_("Follows one branch to its end before it tries another."),
     FR_FAMILY_TEXTBOOK, FR_OPTION_ORDER, .complete = true, .strategy = FR_STRATEGY_DEPTH_FIRST},
    {"idastar", N_("IDA*"), N_("Depth-first up to a bound on f, which rises each round."),
     FR_FAMILY_TEXTBOOK, FR_OPTION_HEURISTIC | FR_OPTION_ORDER, .optimal = true, .complete = true,
     .strategy = FR_STRATEGY_IDASTAR},
    {"bidirectional", N_("Bidirectional"), N_("Searches from both ends until they have met."),
     FR_FAMILY_TEXTBOOK, FR_OPTION_ORDER, .optimal = true, .complete = true,
     .strategy = FR_STRATEGY_BIDIRECTIONAL},
    {"beam", N_("Beam"), N_("Goes level by level, keeping only the best states of each."),
     FR_FAMILY_TEXTBOOK, FR_OPTION_HEURISTIC | FR_OPTION_WIDTH | FR_OPTION_ORDER,
     .strategy = FR_STRATEGY_BEAM},
    {"by-rows", N_("By rows"), N_("A row or a column at a time, as a person would."),
     FR_FAMILY_SPECIAL, .complete = true, .solve_puzzle = fr_puzzle_solve_by_rows},
    {"jps", N_("Jump points"), N_("A* that jumps across open ground to where a path can turn."),
     FR_FAMILY_SPECIAL, FR_OPTION_HEURISTIC | FR_OPTION_TIE_BREAK, .optimal = true,
     .complete = true, .mazes_only = true, .needs_uniform_cost = true,
     .solve_maze = fr_maze_solve_jump_points},
    {"online-dfs", N_("Online DFS"), N_("An agent that tries each way once, and walks back."),
     FR_FAMILY_AGENT, FR_OPTION_ORDER, .complete = true, .mazes_only = true,
     .agent = FR_AGENT_ONLINE_DFS},
    {"lrta", N_("LRTA*"), N_("An agent that learns each cell’s distance as it walks."),
     FR_FAMILY_AGENT, FR_OPTION_ORDER | FR_OPTION_RERUNS, .complete = true, .mazes_only = true,
     .agent = FR_AGENT_LRTA},
    {"dstar-lite", N_("D* Lite"), N_("An agent that plans ahead, and mends its plan at each wall."),
     FR_FAMILY_AGENT, FR_OPTION_ORDER | FR_OPTION_LIVE_EDITS, .complete = true, .mazes_only = true,
     .agent = FR_AGENT_DSTAR_LITE},
    {"flood-fill", N_("Flood fill"), N_("A micromouse that walks down its map of distances."),
     FR_FAMILY_AGENT, FR_OPTION_ORDER | FR_OPTION_RERUNS | FR_OPTION_LIVE_EDITS, .complete = true,
     .mazes_only = true, .agent = FR_AGENT_FLOOD_FILL},
    {"tremaux", N_("Trémaux"), N_("An agent that chalks each passage, and uses none thrice."),
     FR_FAMILY_AGENT, FR_OPTION_ORDER, .complete = true, .mazes_only = true,
     .agent = FR_AGENT_TREMAUX},
    {"wall-follower", N_("Wall follower"), N_("An agent that keeps its right hand on the wall."),
     FR_FAMILY_AGENT, .mazes_only = true, .agent = FR_AGENT_WALL_FOLLOWER},
};

static const FrHeuristicEntry heuristics[] = {
    {"none", N_("None"), N_("h is always 0."), FR_HEURISTIC_NONE, true, true},
    {"misplaced", N_("Misplaced tiles"), N_("Counts the tiles that are not at home."),
     FR_HEURISTIC_MISPLACED, true, false},
    {"manhattan", N_("Manhattan"), N_("The distance along rows and columns."),
     FR_HEURISTIC_MANHATTAN, true, true},
    {"linear-conflict", N_("Linear conflict"),
     N_("Manhattan, plus two for each tile that must leave its line."),
     FR_HEURISTIC_LINEAR_CONFLICT, true, false},
    {"pattern-database", N_("Pattern database"), N_("Adds exact distances of groups of tiles."),
     FR_HEURISTIC_PATTERN_DATABASE, true, false},
    {"octile", N_("Octile"), N_("The distance along rows, columns and diagonals."),
     FR_HEURISTIC_OCTILE, false, true},
    {"euclidean", N_("Euclidean"), N_("The distance in a straight line."), FR_HEURISTIC_EUCLIDEAN,
     false, true},
    {"chebyshev", N_("Chebyshev"), N_("The larger of the distances across and down."),
     FR_HEURISTIC_CHEBYSHEV, false, true},
};

static bool serves(const FrAlgorithm *algorithm, FrDomain domain) {
  if (domain == FR_DOMAIN_PUZZLE)
    return !algorithm->mazes_only;
  return algorithm->family != FR_FAMILY_SPECIAL || algorithm->mazes_only;
}

const FrAlgorithm *fr_algorithm_nth(FrDomain domain, size_t index) {
  for (size_t i = 0; i < G_N_ELEMENTS(algorithms); i++)
    if (serves(&algorithms[i], domain) && index-- == 0)
      return &algorithms[i];
  return NULL;
}

const FrHeuristicEntry *fr_heuristic_nth(FrDomain domain, size_t index) {
  for (size_t i = 0; i < G_N_ELEMENTS(heuristics); i++) {
    const FrHeuristicEntry *entry = &heuristics[i];
    if ((domain == FR_DOMAIN_PUZZLE ? entry->for_puzzles : entry->for_mazes) && index-- == 0)
      return entry;
  }
  return NULL;
}

static void append_name(GString *names, const char *name) {
  g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", name);
}

const FrAlgorithm *fr_algorithm_find(FrDomain domain, const char *name, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  const FrAlgorithm *algorithm = NULL;
  for (size_t i = 0; (algorithm = fr_algorithm_nth(domain, i)); i++) {
    if (g_ascii_strcasecmp(algorithm->name, name) == 0)
      return algorithm;
    append_name(names, algorithm->name);
  }
  g_set_error(error, FR_ERROR, FR_ERROR_INVALID, _("The algorithm “%s” is not one of: %s"), name,
              names->str);
  return NULL;
}

const FrHeuristicEntry *fr_heuristic_find(FrDomain domain, const char *name, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  const FrHeuristicEntry *entry = NULL;
  for (size_t i = 0; (entry = fr_heuristic_nth(domain, i)); i++) {
    if (g_ascii_strcasecmp(entry->name, name) == 0)
      return entry;
    append_name(names, entry->name);
  }
  g_set_error(error, FR_ERROR, FR_ERROR_INVALID, _("The heuristic “%s” is not one of: %s"), name,
              names->str);
  return NULL;
}

const FrHeuristicEntry *fr_heuristic_resolve(FrHeuristic heuristic, const FrProblem *problem) {
  if (heuristic == FR_HEURISTIC_DEFAULT)
    heuristic = problem->domain == FR_DOMAIN_MAZE && problem->maze->diagonals
                    ? FR_HEURISTIC_OCTILE
                    : FR_HEURISTIC_MANHATTAN;
  const FrHeuristicEntry *entry = heuristics;
  while (entry->heuristic != heuristic)
    entry++;
  return entry;
}

const char *fr_algorithm_find_obstacle(const FrAlgorithm *algorithm, const FrProblem *problem) {
  if (algorithm->needs_uniform_cost && fr_maze_survey(problem->maze).has_terrain)
    return _("Needs every cell to cost the same, and this maze has terrain");
  return NULL;
}

const char *fr_heuristic_find_obstacle(FrHeuristic heuristic, const FrProblem *problem) {
  if (heuristic == FR_HEURISTIC_PATTERN_DATABASE &&
      problem->puzzle.start->n_cells > FR_PATTERN_DATABASE_MAX_CELLS)
    return _("Pattern databases are for boards of up to 25 cells");
  return NULL;
}
