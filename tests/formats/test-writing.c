#include "formats/read.h"
#include "maze/oracle.h"
#include "puzzle/goal.h"
#include "puzzle/scramble.h"

static FrContents *write_and_read(const FrFormat *format, FrSubject subject) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = fr_format_write(format, subject, &error);
  g_assert_no_error(error);
  FrContents *contents = fr_read_bytes(bytes, &(FrReadHints){.wall = FR_WALL_ONE}, NULL, &error);
  if (!contents)
    g_error("%s: %s\n%.*s", format->name, error->message, (int)g_bytes_get_size(bytes),
            (const char *)g_bytes_get_data(bytes, NULL));
  g_assert_cmpstr(contents->format->name, ==, format->name);
  return contents;
}

/* Takes out of the maze whatever the format says that it cannot keep, but for its ends. */
static void strip(FrMaze *maze, FrKeeps keeps) {
  FrCell *cells = fr_maze_edit_cells(maze);
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++) {
    int cost = cells[i] & FR_CELL_COST_MASK;
    if (!(keeps & (cost == FR_CELL_WALL ? FR_KEEPS_WALL_CELLS : FR_KEEPS_TERRAIN)))
      cost = FR_CELL_ROAD;
    cells[i] = cost | (keeps & FR_KEEPS_THIN_WALLS ? cells[i] & ~FR_CELL_COST_MASK : 0);
  }
  maze->diagonals &= (keeps & FR_KEEPS_MOVEMENT) != 0;
}

static FrMaze *make_maze(GRand *rand, const FrFormat *format) {
  const bool is_fixed = g_str_equal(format->name, "maz");
  FrMaze *maze = make_random_maze(rand, is_fixed ? 16 : g_rand_int_range(rand, 2, 24),
                                  is_fixed ? 16 : g_rand_int_range(rand, 2, 24));
  maze->diagonals = g_rand_boolean(rand);
  return maze;
}

static void test_mazes(const void *data) {
  const FrFormat *format = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int round = 0; round < 300; round++) {
    g_autoptr(FrMaze) maze = make_maze(rand, format);
    if (round % 2)
      strip(maze, format->keeps);
    const FrSubject subject = {.maze = maze};
    g_autoptr(FrContents) contents = write_and_read(format, subject);
    g_autofree char *losses = fr_format_describe_losses(format, subject);
    g_assert_cmpint(fr_maze_equal(maze, contents->maze), ==, losses == NULL);
    if (round % 2) {
      g_assert_cmpmem(maze->cells, fr_maze_count_cells(maze), contents->maze->cells,
                      fr_maze_count_cells(contents->maze));
      g_assert_true(!losses || !(format->keeps & FR_KEEPS_ENDPOINTS));
    }
  }
}

/* Changing one kind of wall into the other keeps the ways through. */
static void test_converted_walls(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  for (int round = 0; round < 200; round++) {
    g_autoptr(FrMaze) maze = make_maze(rand, fr_format_native());
    strip(maze, FR_KEEPS_WALL_CELLS | FR_KEEPS_THIN_WALLS);
    const FrSubject subject = {.maze = maze};
    g_autoptr(FrContents) thin = write_and_read(fr_format_from_name("micromouse"), subject);
    g_autoptr(FrContents) thick = write_and_read(fr_format_from_name("text"), subject);
    const double cost = find_shortest_cost(maze);
    g_assert_cmpfloat(find_shortest_cost(thin->maze), ==, cost);
    g_assert_cmpfloat(find_shortest_cost(thick->maze), ==,
                      cost > 0 && fr_maze_survey(maze).has_thin_walls ? 2 * cost : cost);
  }
}

static void test_boards(void) {
  FrRandom random = fr_random_from_seed(4);
  for (int round = 0; round < 200; round++) {
    const int width = round == 0 ? FR_BOARD_MAX_SIDE : 2 + (int)fr_random_below(&random, 6);
    const int height = round == 0 ? FR_BOARD_MAX_SIDE : 2 + (int)fr_random_below(&random, 6);
    g_autoptr(FrBoard) goal = fr_goal_new(round % FR_N_GOAL_PRESETS, width, height);
    g_autoptr(FrBoard) board = fr_scramble(goal, FR_SCRAMBLE_FULLY_RANDOM, &random);
    const FrSubject subject = {{board, goal}};
    for (const FrFormat *const *format = fr_formats(); *format; format++) {
      if (!fr_format_suits(*format, subject))
        continue;
      g_autoptr(FrContents) contents = write_and_read(*format, subject);
      g_autofree char *losses = fr_format_describe_losses(*format, subject);
      g_autoptr(FrBoard) usual = fr_goal_new(FR_GOAL_BLANK_LAST, width, height);
      g_assert_true(fr_board_equal(contents->board, board));
      g_assert_cmpint(fr_board_equal(contents->goal ? contents->goal : usual, goal), ==, !losses);
    }
  }
}

static FrContents *read_fixture(const char *name) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "formats", "fixtures", name, NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return fr_read_file(file, NULL, NULL, NULL);
}

/* The fixtures were saved by the first release, and must never be changed. */
static void test_version_1(void) {
  g_autoptr(FrMaze) expected = parse_maze("RR#RG/R29#R/SRRRG");
  expected->diagonals = true;
  fr_maze_set_thin_wall(expected, (FrPoint){0, 0}, FR_DIRECTION_RIGHT, true);
  fr_maze_set_thin_wall(expected, (FrPoint){0, 1}, FR_DIRECTION_DOWN, true);
  fr_maze_set_thin_wall(expected, (FrPoint){1, 1}, FR_DIRECTION_DOWN, true);
  fr_maze_set_thin_wall(expected, (FrPoint){1, 1}, FR_DIRECTION_RIGHT, true);
  fr_maze_set_thin_wall(expected, (FrPoint){3, 2}, FR_DIRECTION_RIGHT, true);
  g_autoptr(FrContents) maze = read_fixture("maze-version-1.frontier");
  g_assert_true(fr_maze_equal(maze->maze, expected));

  g_autoptr(FrContents) puzzle = read_fixture("puzzle-version-1.frontier");
  g_autofree char *board = fr_board_to_string(puzzle->board);
  g_assert_cmpstr(board, ==, "1 2 3 4/5 0 7 8/9 6 10 11");
  g_assert_cmpint(fr_goal_identify(puzzle->goal), ==, FR_GOAL_BLANK_FIRST);
}

static void test_file_names(void) {
  g_autoptr(FrMaze) maze = parse_maze("SR/RG");
  const FrSubject subject = {.maze = maze};
  g_assert_cmpstr(fr_format_for_filename("a.b/MAZE.TXT", subject, NULL)->name, ==, "text");
  fr_maze_set_thin_wall(maze, maze->start, FR_DIRECTION_RIGHT, true);
  g_assert_cmpstr(fr_format_for_filename("maze.txt", subject, NULL)->name, ==, "micromouse");
  g_assert_null(fr_format_for_filename("maze.doc", subject, NULL));
  g_assert_false(fr_format_check(fr_format_from_name("maz"), subject, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const FrFormat *const *format = fr_formats(); *format; format++) {
    g_autofree char *path = g_strconcat("/writing/mazes/", (*format)->name, NULL);
    if (fr_format_suits(*format, (FrSubject){.maze = &(FrMaze){0}}))
      g_test_add_data_func(path, *format, test_mazes);
  }
  g_test_add_func("/writing/converted-walls", test_converted_walls);
  g_test_add_func("/writing/boards", test_boards);
  g_test_add_func("/writing/version-1", test_version_1);
  g_test_add_func("/writing/file-names", test_file_names);
  return g_test_run();
}
