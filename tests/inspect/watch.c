#include "inspect/watch.h"

#include "maze/oracle.h"
#include "puzzle/goal.h"
#include "puzzle/scramble.h"
#include "search/solving.h"

#define AMPLE_CAP (64 << 20)

char *name_place(const FrMaze *maze, FrPoint at) {
  return g_strdup_printf("(%d, %d)", at.x, at.y);
}

Watch *watch_solve(FrProblem *problem, FrSolver solver, size_t trace_cap) {
  Watch *watch = g_new0(Watch, 1);
  watch->job =
      (FrJob){problem, solver, .trace = fr_trace_new(trace_cap), .waypoints = fr_waypoints_new()};
  if (solver.algorithm->family == FR_FAMILY_AGENT)
    watch->job.beliefs = fr_beliefs_new();
  watch->result = fr_solve(&watch->job, NULL);
  if (watch->result.path)
    watch->replay = fr_replay_new(problem, watch->result.path);
  watch->lens.name_place = name_place;
  return watch;
}

Watch *watch_maze(const char *rows, FrSolver solver) {
  g_autoptr(FrMaze) maze = parse_maze(rows);
  return watch_solve(fr_problem_new_maze(maze), solver, AMPLE_CAP);
}

FrProblem *make_scramble(int32_t width, int32_t height, uint32_t steps, uint64_t seed) {
  FrRandom random = fr_random_from_seed(seed);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, width, height);
  g_autoptr(FrBoard) start = fr_scramble(goal, steps, &random);
  return fr_problem_new_puzzle((FrPuzzle){start, goal});
}

static FrProblem *pick_problem(GRand *rand, FrDomain domain, const FrAlgorithm *algorithm) {
  /* A search that may wander gets a board with few states. */
  if (domain == FR_DOMAIN_PUZZLE)
    return make_scramble(3, algorithm->optimal ? 3 : 2, g_rand_int_range(rand, 0, 10),
                         g_rand_int(rand));
  g_autoptr(FrMaze) maze = algorithm->needs_uniform_cost
                               ? generate_maze("backtracker", 15, 11, 0, 40, g_rand_int(rand))
                               : make_random_maze(rand, 12, 9);
  maze->diagonals = g_rand_boolean(rand);
  return fr_problem_new_maze(maze);
}

Watch *watch_anything(GRand *rand, FrDomain domain, const FrAlgorithm *algorithm) {
  for (;;) {
    g_autoptr(FrProblem) problem = pick_problem(rand, domain, algorithm);
    const FrSolver solver = pick_solver(rand, domain, algorithm);
    if (solver.options.heuristic != FR_HEURISTIC_PATTERN_DATABASE &&
        fr_job_check(&(FrJob){problem, solver}, NULL))
      return watch_solve(g_steal_pointer(&problem), solver, AMPLE_CAP);
  }
}

void watch_free(Watch *watch) {
  fr_lens_clear(&watch->lens);
  g_clear_pointer(&watch->replay, fr_replay_free);
  fr_result_clear(&watch->result);
  g_clear_pointer(&watch->job.beliefs, fr_beliefs_free);
  fr_waypoints_free(watch->job.waypoints);
  fr_trace_free(watch->job.trace);
  fr_problem_unref(watch->job.problem);
  g_free(watch);
}

FrLens *watch_seek(Watch *watch, FrTrack track, uint32_t step) {
  fr_lens_focus(&watch->lens, &(FrMoment){watch->job.problem, &watch->job, &watch->result,
                                          watch->result.path, watch->replay, track, step, step});
  return &watch->lens;
}

typedef struct {
  void (*test)(FrDomain, const FrAlgorithm *);
  FrDomain domain;
  const FrAlgorithm *algorithm;
} Case;

static void run_case(const void *data) {
  const Case *one = data;
  one->test(one->domain, one->algorithm);
}

void add_for_each_search(const char *name, void (*test)(FrDomain, const FrAlgorithm *)) {
  for (FrDomain domain = FR_DOMAIN_PUZZLE; domain <= FR_DOMAIN_MAZE; domain++) {
    const FrAlgorithm *algorithm = NULL;
    for (size_t i = 0; (algorithm = fr_algorithm_nth(domain, i)); i++) {
      if (algorithm->family != FR_FAMILY_TEXTBOOK && !algorithm->needs_uniform_cost)
        continue;
      g_autofree char *path = g_strdup_printf(
          "/%s/%s/%s", name, domain == FR_DOMAIN_MAZE ? "maze" : "puzzle", algorithm->name);
      g_test_add_data_func_full(path, g_memdup2(&(Case){test, domain, algorithm}, sizeof(Case)),
                                run_case, g_free);
    }
  }
}

FrBoard *play_from_root(const Watch *watch, FrNodeId node) {
  const FrPuzzle puzzle = watch->job.problem->puzzle;
  g_autoptr(GByteArray) way_up = g_byte_array_new();
  const FrTraceNode *at = fr_trace_get_node(watch->job.trace, node);
  for (; at->parent; at = fr_trace_get_node(watch->job.trace, at->parent))
    g_byte_array_append(way_up, &(uint8_t){at->move}, 1);
  FrBoard *board = fr_board_copy(at->backward ? puzzle.goal : puzzle.start);
  for (guint i = way_up->len; i > 0; i--)
    fr_board_move(board, way_up->data[i - 1]);
  return board;
}

char *spell_state(const Watch *watch, FrNodeId node) {
  const FrProblem *problem = watch->job.problem;
  if (problem->domain == FR_DOMAIN_MAZE)
    return name_place(
        problem->maze,
        fr_maze_point(problem->maze, fr_trace_get_node(watch->job.trace, node)->state));
  g_autoptr(FrBoard) board = play_from_root(watch, node);
  return fr_board_to_string(board);
}
