/* Reads every file that the corpus has an answer for. */
#include "formats/read.h"
#include "maze/oracle.h"
#include "support/corpus.h"

enum {
  COMMAND,
  FILE_NAME,
  OPTIONS,
  ANSWER,
  N_COLUMNS
};

static FrPoint parse_point(const char *text) {
  char *comma = NULL;
  const int32_t x = (int32_t)g_ascii_strtoll(text, &comma, 10);
  return (FrPoint){x, (int32_t)g_ascii_strtoll(comma + 1, NULL, 10)};
}

static FrReadHints parse_hints(const char *options) {
  const char *from = strstr(options, "--from ");
  const char *to = strstr(options, "--to ");
  return (FrReadHints){
      .wall = strstr(options, "--wall 0")   ? FR_WALL_ZERO
              : strstr(options, "--wall 1") ? FR_WALL_ONE
                                            : FR_WALL_UNKNOWN,
      .has_start = from != NULL,
      .has_goal = to != NULL,
      .start = from ? parse_point(from + strlen("--from ")) : FR_NO_POINT,
      .goal = to ? parse_point(to + strlen("--to ")) : FR_NO_POINT,
  };
}

static FrContents *read_corpus_file(const char *name, const FrReadHints *hints, GError **error) {
  g_autofree char *path = fr_corpus_find(name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return fr_read_file(file, hints, NULL, error);
}

static void check_case(char **columns) {
  g_test_message("%s %s", columns[FILE_NAME], columns[OPTIONS]);
  const FrReadHints hints = parse_hints(columns[OPTIONS]);
  g_autoptr(GError) error = NULL;
  g_autoptr(FrContents) contents = read_corpus_file(columns[FILE_NAME], &hints, &error);
  if (g_str_equal(columns[ANSWER], "refused")) {
    g_assert_true(!contents || !fr_maze_check_endpoints(contents->maze, NULL));
    return;
  }
  g_assert_no_error(error);
  g_assert_cmpint(contents->kind, ==,
                  g_str_equal(columns[COMMAND], "maze") ? FR_CONTENT_MAZE : FR_CONTENT_BOARD);
  if (g_str_has_prefix(columns[FILE_NAME], "forms/boards/")) {
    g_autofree char *board = fr_board_to_string(contents->board);
    g_assert_cmpstr(board, ==, "3 2 0/1 4 5/8 7 6");
  } else if (contents->maze && !strstr(columns[OPTIONS], "--algorithm")) {
    g_assert_true(fr_maze_check_endpoints(contents->maze, NULL));
    const uint32_t length = find_cost_to_goal(contents->maze, contents->maze->start);
    g_autofree char *answer =
        length == UNREACHABLE ? g_strdup("unsolvable") : g_strdup_printf("%u", length);
    g_assert_cmpstr(answer, ==, columns[ANSWER]);
  }
}

static void test_answers(void) {
  g_autofree char *path = fr_corpus_find_or_skip("expected.tsv");
  g_autofree char *text = NULL;
  if (!path)
    return;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines + 1; *line; line++) {
    g_auto(GStrv) columns = g_strsplit(*line, "\t", -1);
    if (g_strv_length(columns) >= N_COLUMNS)
      check_case(columns);
  }
}

static void test_scenarios(void) {
  g_autofree char *path = fr_corpus_find_or_skip("movingai/arena.map.scen");
  if (!path)
    return;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(FrContents) list = fr_read_file(file, NULL, NULL, NULL);
  g_autoptr(GFile) map_file = fr_scenarios_find_map(list->scenarios, file, NULL);
  g_autoptr(FrContents) map = fr_read_file(map_file, NULL, NULL, NULL);
  g_assert_true(fr_scenarios_check(list->scenarios, map->maze, NULL));
  map->maze->diagonals = true;
  for (guint i = 0; i < list->scenarios->queries->len; i += 10) {
    const FrScenario *query = fr_scenarios_get(list->scenarios, i);
    map->maze->start = query->start;
    g_array_set_size(map->maze->goals, 0);
    fr_maze_add_goal(map->maze, query->goal);
    g_assert_cmpfloat_with_epsilon(find_shortest_cost(map->maze), query->cost, 0.02);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/corpus/answers", test_answers);
  g_test_add_func("/corpus/scenarios", test_scenarios);
  return g_test_run();
}
