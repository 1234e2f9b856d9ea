#include "search/solving.h"

void add_for_each_algorithm(FrDomain domain, const char *name, GTestDataFunc test) {
  const FrAlgorithm *algorithm = NULL;
  for (size_t i = 0; (algorithm = fr_algorithm_nth(domain, i)); i++) {
    g_autofree char *path = g_strdup_printf("/%s/%s", name, algorithm->name);
    g_test_add_data_func(path, algorithm, test);
  }
}

FrSolver default_solver(const FrAlgorithm *algorithm) {
  return (FrSolver){algorithm, FR_SEARCH_OPTIONS_DEFAULT};
}

static FrHeuristic pick_heuristic(GRand *rand, FrDomain domain) {
  int count = 0;
  while (fr_heuristic_nth(domain, count))
    count++;
  const FrHeuristicEntry *entry = fr_heuristic_nth(domain, g_rand_int_range(rand, 0, count + 1));
  return entry ? entry->heuristic : FR_HEURISTIC_DEFAULT;
}

FrSolver pick_solver(GRand *rand, FrDomain domain, const FrAlgorithm *algorithm) {
  FrSolver solver = default_solver(algorithm);
  FrSearchOptions *options = &solver.options;
  options->heuristic = pick_heuristic(rand, domain);
  options->weight = 1 + g_rand_int_range(rand, 0, 9) / 4.0;
  options->width = 1U << g_rand_int_range(rand, 0, 10);
  options->tie_break = g_rand_int_range(rand, 0, FR_TIE_BREAK_OLDEST + 1);
  options->threads = 1;
  for (int i = FR_N_STRAIGHT_DIRECTIONS - 1; i > 0; i--) {
    const int other = g_rand_int_range(rand, 0, i + 1);
    const FrDirection move = options->order[i];
    options->order[i] = options->order[other];
    options->order[other] = move;
  }
  return solver;
}

FrResult solve_puzzle(FrPuzzle puzzle, FrSolver solver) {
  g_autoptr(FrProblem) problem = fr_problem_new_puzzle(puzzle);
  return fr_solve(&(FrJob){problem, solver}, NULL);
}

FrResult solve_maze(const FrMaze *maze, FrSolver solver, FrMazeWorkspace *workspace) {
  g_autoptr(FrProblem) problem = fr_problem_new_maze(maze);
  return fr_solve(&(FrJob){problem, solver, .workspace = workspace}, NULL);
}

bool can_solve(const FrAlgorithm *algorithm, const FrMaze *maze) {
  g_autoptr(FrProblem) problem = fr_problem_new_maze(maze);
  return fr_job_check(&(FrJob){problem, default_solver(algorithm)}, NULL);
}

void assert_solves_puzzle(FrPuzzle puzzle, const FrPath *path) {
  g_autoptr(FrBoard) board = fr_board_copy(puzzle.start);
  g_assert_cmpuint(fr_board_play(board, path->moves, path->length), ==, path->length);
  g_assert_true(fr_board_equal(board, puzzle.goal));
}

void assert_same_result(const FrResult *a, const FrResult *b) {
  g_assert_cmpint(a->status, ==, b->status);
  g_assert_cmpint(a->limit, ==, b->limit);
  g_assert_cmpint(a->optimal, ==, b->optimal);
  g_assert_cmpuint(a->expanded, ==, b->expanded);
  g_assert_cmpuint(a->generated, ==, b->generated);
  g_assert_cmpuint(a->dropped, ==, b->dropped);
  g_assert_cmpuint(a->peak_open, ==, b->peak_open);
  g_assert_cmpint(!a->path, ==, !b->path);
  if (a->path)
    g_assert_cmpmem(a->path->moves, a->path->length, b->path->moves, b->path->length);
}

char *spell_path(const FrPath *path) {
  char *letters = g_malloc0(path->length + 1);
  for (uint32_t i = 0; i < path->length; i++)
    letters[i] = fr_direction_letter(path->moves[i]);
  return letters;
}
