/* Automatic changes its method as a series of queries goes on, so these tests ask long ones. */
#include "maze/edit/tools.h"
#include "maze/oracle.h"
#include "maze/solvers.h"
#include "search/solving.h"

#define TOLERANCE 1e-7

static FrPoint pick_open_cell(GRand *rand, const FrMaze *maze) {
  FrPoint at;
  do
    at = pick_cell(rand, maze);
  while (fr_maze_cost(maze, at) == FR_CELL_WALL);
  return at;
}

/* Mostly both ends, and now and then only one, as in a drag. */
static void move_ends(GRand *rand, FrMaze *maze) {
  const int choice = g_rand_int_range(rand, 0, 10);
  if (choice != 0)
    maze->start = pick_open_cell(rand, maze);
  if (choice == 1)
    return;
  g_array_set_size(maze->goals, 0);
  for (int left = choice < 8 ? 1 : g_rand_int_range(rand, 2, 5); left > 0; left--)
    fr_maze_add_goal(maze, pick_open_cell(rand, maze));
}

/* A search either meets a limit or is right, and gives back all that it was charged. */
static FrResult check_query(const FrMaze *maze, FrMazeWorkspace *workspace, FrBudget *budget) {
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
  fr_maze_solve_automatic(maze, workspace, &search);
  g_assert_cmpuint(fr_budget_bytes_left(budget), ==, fr_budget_bytes_limit(budget));
  const FrResult result = search.result;
  if (result.status == FR_STATUS_LIMIT)
    return result;

  g_auto(FrResult) truth = solve_maze(maze, fr_solver_named(FR_DOMAIN_MAZE, "dijkstra"), NULL);
  g_assert_cmpint(result.status, ==, truth.status);
  if (result.status == FR_STATUS_SOLVED) {
    g_assert_true(result.optimal);
    g_assert_true(fr_maze_is_goal(maze, walk_path(maze, result.path)));
    g_assert_cmpfloat_with_epsilon(fr_maze_path_cost(maze, result.path), truth.cost, TOLERANCE);
  }
  return result;
}

static void check_series(GRand *rand, FrMaze *maze, FrMazeWorkspace *workspace, int n_queries) {
  for (int i = 0; i < n_queries; i++) {
    g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
    g_auto(FrResult) result = check_query(maze, workspace, budget);
    g_assert_cmpint(result.limit, ==, FR_LIMIT_NONE);
    move_ends(rand, maze);
  }
}

/* Open ground with a few strokes of wall, thin wall and terrain. */
static FrMaze *make_field(GRand *rand, int32_t width, int32_t height) {
  FrMaze *maze = fr_maze_new(width, height, FR_CELL_ROAD, NULL);
  for (int left = g_rand_int_range(rand, 0, 25); left > 0; left--) {
    const int kind = g_rand_int_range(rand, 0, 5);
    const FrDirection way = g_rand_int_range(rand, 0, FR_N_DIRECTIONS);
    FrPoint at = pick_cell(rand, maze);
    for (int length = g_rand_int_range(rand, 1, 20); length > 0 && fr_maze_contains(maze, at);
         length--, at = fr_point_step(at, way))
      if (kind < 2)
        fr_maze_set_thin_wall(maze, at, FR_DIRECTION_DOWN + kind, true);
      else
        fr_maze_set_cost(maze, at, kind < 4 || width % 2 ? 0 : g_rand_int_range(rand, 2, 10));
  }
  maze->start = (FrPoint){0, 0};
  fr_maze_set_cost(maze, maze->start, FR_CELL_ROAD);
  fr_maze_add_goal(maze, pick_open_cell(rand, maze));
  return maze;
}

static void test_noise_and_fields(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  for (int i = 0; i < (g_test_thorough() ? 4000 : 60); i++) {
    const int32_t width = g_rand_int_range(rand, 1, i % 2 ? 25 : 80);
    const int32_t height = g_rand_int_range(rand, 2, 30);
    g_autoptr(FrMaze) maze = (i % 2 ? make_random_maze : make_field)(rand, width, height);
    for (int diagonals = 0; diagonals < 2; diagonals++) {
      maze->diagonals = diagonals;
      check_series(rand, maze, workspace, 150);
    }
  }
}

static void test_generated(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  for (size_t i = 0; fr_generator_nth(i / 4); i++) {
    g_autoptr(FrMaze) maze =
        generate_maze(fr_generator_nth(i / 4)->name, 31, 23, i % 2, i % 3 * 20, i);
    maze->diagonals = i / 2 % 2;
    check_series(rand, maze, workspace, 300);
  }
}

/* Costs here outgrow both a wave's marks and a landmark's lanes. */
static void test_long_ways(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  for (int variant = 0; variant < 4; variant++) {
    g_autoptr(FrMaze) maze = fr_maze_new(variant < 2 ? 700 : 2500, 3, FR_CELL_ROAD, NULL);
    for (int32_t x = 1; x < maze->width; x += 2)
      fr_maze_set_cost(maze, (FrPoint){x, g_rand_int_range(rand, 0, 3)}, FR_CELL_WALL);
    for (uint32_t i = 0; variant < 2 && i < fr_maze_count_cells(maze); i++)
      fr_maze_edit_cells(maze)[i] *= g_rand_int_range(rand, 5, 10);
    maze->diagonals = variant % 2;
    maze->start = pick_open_cell(rand, maze);
    fr_maze_add_goal(maze, pick_open_cell(rand, maze));
    check_series(rand, maze, workspace, 200);
  }
}

/* Blocks of this size are charged in whole huge pages, and must be given back so. */
static void test_large_atlas(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(9);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  g_autoptr(FrMaze) maze = generate_maze("backtracker", 301, 301, FR_WALLS_THIN, 0, 1);
  check_series(rand, maze, workspace, 60);
}

static void test_many_queries_get_cheaper(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  g_autoptr(FrMaze) maze = generate_maze("caves", 200, 200, FR_WALLS_BLOCKS, 0, 1);
  const FrSolver solver = fr_solver_named(FR_DOMAIN_MAZE, "auto");
  g_auto(FrResult) first = solve_maze(maze, solver, workspace);
  g_autoptr(FrMaze) other = fr_maze_copy(maze);
  check_series(rand, other, workspace, 100);
  g_auto(FrResult) again = solve_maze(maze, solver, workspace);
  g_assert_cmpuint(again.expanded * 4, <, first.expanded);
}

/* A whole drag costs no more than two searches of the maze. */
static void test_drag(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  g_autoptr(FrMaze) maze = generate_maze("terrain", 60, 60, FR_WALLS_BLOCKS, 0, 1);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  FrPoint *ends[] = {&maze->start, &g_array_index(maze->goals, FrPoint, 0)};
  for (size_t end = 0; end < G_N_ELEMENTS(ends); end++) {
    uint64_t expanded = 0;
    for (int i = 0; i < 100; i++) {
      *ends[end] = pick_open_cell(rand, maze);
      g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
      g_auto(FrResult) result = check_query(maze, workspace, budget);
      expanded += result.expanded;
    }
    g_assert_cmpuint(expanded, <=, 2 * fr_maze_count_cells(maze));
  }
}

static FrBudget *make_budget(size_t bytes, bool is_cancelled) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  if (is_cancelled)
    g_cancellable_cancel(cancellable);
  return fr_budget_new((FrLimits){.bytes = bytes}, cancellable);
}

/* Whatever a limit interrupts, the queries after it are still right. */
static void test_limits(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new();
  uint32_t limits_met = 0;
  for (int i = 0; i < (g_test_thorough() ? 400 : 16); i++) {
    g_autoptr(FrMaze) maze = (i % 2 ? make_random_maze : make_field)(rand, 70, 70);
    maze->diagonals = i / 2 % 2;
    for (int query = 0; query < 100; query++) {
      const bool is_tight = g_rand_int_range(rand, 0, 8) == 0;
      const size_t bytes = is_tight ? (size_t)g_rand_int_range(rand, 1, 4000 << i % 8) : 0;
      const bool is_cancelled = g_rand_int_range(rand, 0, 4) == 0;
      g_autoptr(FrBudget) budget = make_budget(bytes, is_cancelled);
      g_auto(FrResult) result = check_query(maze, workspace, budget);
      g_assert_true(is_tight || is_cancelled || result.limit == FR_LIMIT_NONE);
      limits_met |= 1U << result.limit;
      move_ends(rand, maze);
    }
  }
  g_assert_cmpuint(limits_met, ==,
                   1U << FR_LIMIT_NONE | 1U << FR_LIMIT_MEMORY | 1U << FR_LIMIT_CANCELLED);
}

/* The largest maze has about eight bytes a cell in the default budget. */
static void test_six_bytes_a_cell(void) {
  static const char *const generators[] = {"backtracker", "caves", "terrain"};
  for (size_t i = 0; i < G_N_ELEMENTS(generators); i++) {
    g_autoptr(FrMaze) maze = generate_maze(generators[i], 601, 601, FR_WALLS_THIN, 0, 1);
    maze->diagonals = true;
    g_autoptr(FrBudget) budget =
        fr_budget_new((FrLimits){.bytes = 6 * fr_maze_count_cells(maze)}, NULL);
    g_auto(FrResult) result = check_query(maze, NULL, budget);
    g_assert_cmpint(result.status, ==, FR_STATUS_SOLVED);
  }
}

static void make_random_edit(GRand *rand, FrMazeEditor *editor) {
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  const FrPoint at = pick_cell(rand, maze);
  const FrPoint to = {at.x + g_rand_int_range(rand, -6, 7), at.y + g_rand_int_range(rand, -6, 7)};
  const FrPaint terrain = maze->width % 2 ? FR_CELL_ROAD : g_rand_int_range(rand, 2, 10);
  const FrPaint inks[] = {FR_PAINT_WALL, FR_PAINT_ERASER, terrain};
  const int choice = g_rand_int_range(rand, 0, 40);
  if (choice < 21)
    fr_maze_paint_line(editor, at, to, (FrBrush){inks[choice % 3], 1 + choice % 2});
  else if (choice < 27)
    fr_maze_paint_thin_line(editor, at, to, choice % 2);
  else if (choice < 30)
    fr_maze_editor_undo(editor);
  else if (choice < 33)
    fr_maze_editor_move_start(editor, at);
  else if (choice < 36)
    fr_maze_editor_move_goal(editor, fr_maze_goal(maze, 0), at);
  else if (choice < 38)
    fr_maze_editor_remove_goal(editor, fr_maze_goal(maze, 0));
  else if (choice < 39)
    fr_maze_editor_add_goal(editor, at);
  else
    fr_maze_editor_set_diagonals(editor, !maze->diagonals);
}

/* Now and then a search or a look ahead is cut short, or has too little memory. */
static FrBudget *pick_budget(GRand *rand) {
  const int choice = g_rand_int_range(rand, 0, 20);
  const size_t bytes = choice == 0 ? (size_t)1 << g_rand_int_range(rand, 10, 24) : 0;
  return make_budget(bytes, choice == 1 || choice == 2);
}

/* Most of the mazes are large enough for the waves to stop part of the way. */
static void test_live_edits(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new_live();
  for (int i = 0; i < (g_test_thorough() ? 3000 : 36); i++) {
    const int32_t width = g_rand_int_range(rand, 5, i % 4 ? 200 : 1500);
    const int32_t height = g_rand_int_range(rand, 5, i % 4 ? 150 : 20);
    FrMaze *maze = i % 3 == 0   ? make_field(rand, width, height)
                   : i % 3 == 1 ? make_random_maze(rand, width, height)
                                : generate_maze(fr_generator_nth(i / 3 % 13)->name, width, height,
                                                i % 2, 20, i);
    maze->diagonals = g_rand_boolean(rand);
    g_autoptr(FrMazeEditor) editor = fr_maze_editor_new(maze, FR_DEFAULT_HISTORY_BYTES);
    for (int query = 0; query < 40; query++) {
      g_autoptr(FrBudget) budget = pick_budget(rand);
      if (g_rand_int_range(rand, 0, 8) == 0)
        fr_maze_workspace_look_ahead(workspace, maze, budget);
      else {
        g_auto(FrResult) result = check_query(maze, workspace, budget);
        g_assert_true(result.limit == FR_LIMIT_NONE || fr_budget_poll(budget) ||
                      fr_budget_bytes_limit(budget) < fr_budget_default_bytes());
      }
      make_random_edit(rand, editor);
    }
  }
}

/* Two ways of nearly equal cost, so long that the waves have barely met on one of them when they
 * first look for each other. */
static void test_live_close_call(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(8);
  for (int i = 0; i < 400; i++) {
    const int32_t width = 2045 + i % 2;
    g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new_live();
    g_autoptr(FrMaze) maze = fr_maze_new(width, 3, 2, NULL);
    for (int32_t x = 1; x < width - 1; x++)
      fr_maze_set_cost(maze, (FrPoint){x, 1}, FR_CELL_WALL);
    for (int32_t cell = 0; cell < 8; cell++)
      fr_maze_set_cost(maze, (FrPoint){width / 2 - 2 + cell / 2, cell % 2 * 2},
                       g_rand_boolean(rand) ? g_rand_int_range(rand, 1, 3)
                                            : g_rand_int_range(rand, 5, 10));
    maze->start = (FrPoint){0, 1};
    fr_maze_add_goal(maze, (FrPoint){width - 1, 1});
    check_series(rand, maze, workspace, 1);
  }
}

/* A stroke right across the path costs a small part of what searching afresh would. */
static void test_live_stroke_is_cheap(void) {
  g_autoptr(FrMazeEditor) editor = fr_maze_editor_new(
      generate_maze("terrain", 300, 300, FR_WALLS_BLOCKS, 0, 1), FR_DEFAULT_HISTORY_BYTES);
  const FrMaze *maze = fr_maze_editor_get_maze(editor);
  g_autoptr(FrMazeWorkspace) workspace = fr_maze_workspace_new_live();
  g_autoptr(FrBudget) budget = fr_budget_new((FrLimits){0}, NULL);
  fr_maze_workspace_look_ahead(workspace, maze, budget);
  for (int32_t x = 20; x < 280; x += 10) {
    fr_maze_paint_line(editor, (FrPoint){x, 150}, (FrPoint){x + 10, 150},
                       (FrBrush){FR_PAINT_WALL, 1});
    g_auto(FrResult) result = check_query(maze, workspace, budget);
    g_assert_cmpint(result.status, ==, FR_STATUS_SOLVED);
    g_assert_cmpuint(result.expanded, <, fr_maze_count_cells(maze) / 5);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/noise-and-fields", test_noise_and_fields);
  g_test_add_func("/generated", test_generated);
  g_test_add_func("/long-ways", test_long_ways);
  g_test_add_func("/large-atlas", test_large_atlas);
  g_test_add_func("/many-queries-get-cheaper", test_many_queries_get_cheaper);
  g_test_add_func("/drag", test_drag);
  g_test_add_func("/limits", test_limits);
  g_test_add_func("/six-bytes-a-cell", test_six_bytes_a_cell);
  g_test_add_func("/live-edits", test_live_edits);
  g_test_add_func("/live-close-call", test_live_close_call);
  g_test_add_func("/live-stroke-is-cheap", test_live_stroke_is_cheap);
  return g_test_run();
}
