#include "base/error.h"
#include "formats/batch.h"
#include "formats/samples.h"
#include "maze/oracle.h"

static char *spell_maze(const FrMaze *maze) {
  g_autoptr(GBytes) bytes =
      fr_format_write(fr_format_from_name("text"), (FrSubject){.maze = maze}, NULL);
  return g_strdelimit(g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) - 1), "\n",
                      '/');
}

static char *read_and_spell(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FrContents) contents = fr_read_text(text, NULL, &error);
  if (!contents)
    return g_strconcat("!", error->message, NULL);
  g_assert_nonnull(contents->description);
  return contents->board ? fr_board_to_string(contents->board) : spell_maze(contents->maze);
}

static void check(const char *text, const char *expected) {
  g_autofree char *found = read_and_spell(text);
  if (*expected == '!' ? *found != '!' || !strstr(found, expected + 1)
                       : !g_str_equal(found, expected)) {
    g_autofree char *escaped = g_strescape(text, NULL);
    g_test_message("%s gives %s, not %s", escaped, found, expected);
    g_test_fail();
  }
}

static void test_samples(void) {
  for (const Sample *sample = samples; sample->text; sample++)
    check(sample->text, sample->reading);
}

/* What the form of a file must not change. */
static void test_dressings(void) {
  static const struct {
    const char *before, *line_break, *after;
  } dressings[] = {
      {"\xEF\xBB\xBF", "\r\n", "\r\n"}, {"\n\n", "\n", "\n\n\n"},      {"", "  \n", "  "},
      {"    ", "\n    ", ""},           {"My second try\n", "\n", ""}, {"Level 12\n\n", "\n", "\n"},
  };
  for (const Sample *sample = samples; sample->text; sample++) {
    if (*sample->reading == '!' || strchr(sample->text, '\r'))
      continue;
    for (size_t i = 0; i < G_N_ELEMENTS(dressings); i++) {
      g_autoptr(GString) text = g_string_new(sample->text);
      g_string_replace(text, "\n", dressings[i].line_break, 0);
      check(g_string_append(g_string_prepend(text, dressings[i].before), dressings[i].after)->str,
            sample->reading);
    }
    g_autofree char *upper = g_ascii_strup(sample->text, -1);
    g_autofree char *lower = g_ascii_strdown(sample->text, -1);
    check(upper, sample->reading);
    check(lower, sample->reading);
  }
}

/* Small boards are where a row can be taken for a size, or for tiles run together. */
static void test_every_spelling_of_random_boards(void) {
  static const char *const separators[] = {" ", ",", ";", "\t", ", ", " | "};
  static const char *const blanks[] = {"0", "_", ".", "x", "*", "None", "", NULL};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int round = 0; round < 4000; round++) {
    const int width = g_rand_int_range(rand, 2, 8);
    const int n_cells = width * g_rand_int_range(rand, 2, 6);
    FrTile tiles[64] = {0};
    for (int i = 1; i < n_cells; i++) {
      const int other = g_rand_int_range(rand, 0, i + 1);
      tiles[i] = tiles[other];
      tiles[other] = i;
    }
    const int separator = g_rand_int_range(rand, 0, G_N_ELEMENTS(separators));
    const char *blank = blanks[g_rand_int_range(rand, 0, G_N_ELEMENTS(blanks))];
    const char *row_break = g_rand_boolean(rand) ? "\n" : "/";
    g_autoptr(GString) text = g_string_new(NULL);
    if (g_rand_int_range(rand, 0, 4) == 0)
      g_string_printf(text, n_cells == width * width ? "%d\n" : "%d %d\n", width, n_cells / width);
    for (int i = 0; i < n_cells; i++) {
      g_string_append(text, i == 0 ? "" : i % width == 0 ? row_break : separators[separator]);
      if (tiles[i] == FR_BLANK && blank)
        g_string_append(text, *blank || separator > 0 ? blank : "0");
      else
        g_string_append_printf(text, "%d", tiles[i] == FR_BLANK ? n_cells : tiles[i]);
    }
    g_autoptr(FrBoard) board = fr_board_new(width, n_cells / width, tiles);
    g_autofree char *expected = fr_board_to_string(board);
    check(text->str, expected);
  }
}

typedef struct {
  int pitch;
  char post; /* between two floors; elsewhere an underscore gives way to a space */
} Pen;

static char *draw_with_underscores(const FrMaze *maze, Pen pen) {
  GString *text = g_string_new(NULL);
  for (FrPoint at = {0, -1}; at.y < maze->height; at.y++) {
    bool had_floor = false;
    for (at.x = 0; at.x < maze->width; at.x++) {
      const bool has_floor = at.y < 0 || at.y == maze->height - 1 ||
                             fr_maze_has_thin_wall(maze, at, FR_DIRECTION_DOWN);
      const bool has_bar =
          at.y >= 0 && (at.x == 0 || fr_maze_has_thin_wall(maze, at, FR_DIRECTION_LEFT));
      const char post = pen.post != '_' || (had_floor && has_floor) ? pen.post : ' ';
      g_string_append_c(text, has_bar ? '|' : post);
      g_string_append_len(text, has_floor ? "___" : "   ", pen.pitch - 1);
      had_floor = has_floor;
    }
    g_string_append(text, at.y < 0 ? "\n" : "|\n");
  }
  return g_string_free(text, FALSE);
}

static void test_every_pen_for_underscores(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  for (int round = 0; round < 450; round++) {
    g_autoptr(FrMaze) maze = generate_maze("wilson", g_rand_int_range(rand, 5, 20),
                                           g_rand_int_range(rand, 5, 20), FR_WALLS_THIN, 0, round);
    g_autofree char *text = draw_with_underscores(maze, (Pen){2 + round % 3, " _."[round / 3 % 3]});
    g_autoptr(GError) error = NULL;
    g_autoptr(FrContents) contents = fr_read_text(text, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpmem(contents->maze->cells, fr_maze_count_cells(contents->maze), maze->cells,
                    fr_maze_count_cells(maze));
  }
}

static void test_a_goal_counts_once(void) {
  g_autoptr(FrContents) contents =
      fr_read_text("+---+---+\n|GG | G |\n| G |  G|\n+   +   +\n| S     |\n+---+---+", NULL, NULL);
  g_assert_cmpuint(contents->maze->goals->len, ==, 2);
}

static void test_hints(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FrContents) tall =
      fr_read_text("123450", &(FrReadHints){.width = 2, .height = 3}, NULL);
  g_assert_cmpint(tall->board->height, ==, 3);
  g_assert_null(fr_read_text("1 2 3/4 5 0", &(FrReadHints){.width = 2, .height = 3}, NULL));
  g_assert_null(fr_read_text("SRG", &(FrReadHints){FR_CONTENT_BOARD}, &error));
  g_assert_cmpstr(error->message, ==, "This is a maze, not a puzzle board");

  g_autoptr(FrContents) pair =
      fr_read_text("start = [[1,2],[0,3]]\ngoal = [[0,1],[2,3]]", NULL, NULL);
  g_assert_cmpint(pair->goal->blank, ==, 0);
}

static void test_batch(void) {
  static const char text[] = "# boards\n1 2/3 0 # solved\n\n1 2/3 3\n\xFF\n3120\n";
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(FrBatch) batch = fr_batch_new(bytes, NULL);
  g_autoptr(GString) log = g_string_new(NULL);
  while (fr_batch_next(batch)) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FrBoard) board = fr_batch_read(batch, &error);
    g_autofree char *found = board ? fr_board_to_string(board) : g_strndup(error->message, 8);
    g_string_append_printf(log, "%u=%s;", fr_batch_line(batch), found);
  }
  g_assert_cmpstr(log->str, ==, "2=1 2/3 0;4=Column 7;5=Column 1;6=3 1/2 0;");
}

static char *repeat(const char *piece, int across, int down) {
  GString *text = g_string_new(NULL);
  for (int i = 1; i <= across * down; i++)
    g_string_append(g_string_append(text, piece), i % across == 0 ? "\n" : "");
  return g_string_free(text, FALSE);
}

static void test_limits(void) {
  static const char *const cells[] = {"#", "R", "1,", "1"};
  for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
    for (int side = FR_MAZE_MAX_SIDE; side <= FR_MAZE_MAX_SIDE + 1; side++)
      for (int is_tall = 0; is_tall < 2; is_tall++) {
        g_autofree char *text = repeat(cells[i], is_tall ? 3 : side, is_tall ? side : 3);
        g_autoptr(GError) error = NULL;
        g_autoptr(FrContents) contents = fr_read_text(text, NULL, &error);
        if (side > FR_MAZE_MAX_SIDE)
          g_assert_error(error, FR_ERROR, FR_ERROR_TOO_LARGE);
        else
          g_assert_cmpuint(fr_maze_count_cells(contents->maze), ==, 3 * side);
      }
  g_autoptr(GError) error = NULL;
  g_autofree char *board = repeat("7 ", FR_BOARD_MAX_SIDE + 1, 3);
  g_assert_null(fr_read_text(board, NULL, &error));
  g_assert_error(error, FR_ERROR, FR_ERROR_TOO_LARGE);
}

static void cancel_halfway(double fraction, void *cancellable) {
  if (fraction > 0.5)
    g_cancellable_cancel(cancellable);
}

static void test_cancel(void) {
  g_autofree char *text = repeat("#R", 50, 100);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_assert_null(
      fr_read_bytes(bytes, NULL, &(FrMonitor){cancellable, cancel_halfway, cancellable}, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text/samples", test_samples);
  g_test_add_func("/text/dressings", test_dressings);
  g_test_add_func("/text/random-boards", test_every_spelling_of_random_boards);
  g_test_add_func("/text/underscores", test_every_pen_for_underscores);
  g_test_add_func("/text/a-goal-counts-once", test_a_goal_counts_once);
  g_test_add_func("/text/hints", test_hints);
  g_test_add_func("/text/batch", test_batch);
  g_test_add_func("/text/limits", test_limits);
  g_test_add_func("/text/cancel", test_cancel);
  return g_test_run();
}
