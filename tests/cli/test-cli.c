#include "support/corpus.h"
#include "support/shell.h"

#include <json-glib/json-glib.h>
#include <stdbool.h>

#define EXAMPLE "\"$SOURCE/data/examples/five-by-four.txt\""

static GPtrArray *parse_lines(const char *text) {
  GPtrArray *answers = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines; *line && **line; line++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) node = json_from_string(*line, &error);
    g_assert_no_error(error);
    g_ptr_array_add(answers, json_node_dup_object(node));
  }
  return answers;
}

static void test_exit_statuses(void) {
  static const struct {
    int status;
    const char *arguments, *said;
  } cases[] = {
      {0, "puzzle --board '8 6 7/2 5 4/3 0 1'", "31 moves, proven shortest"},
      {0, "puzzle --board '1 0/2 3' --goal blank-first", "1 move, proven shortest"},
      {0, "maze " EXAMPLE, "7 steps, proven shortest"},
      {0, "maze " EXAMPLE " --algorithm online-dfs", "U D R R U U U L L R R D D D R R U U U"},
      {1, "puzzle --board '2 1 3/4 5 6/7 8 0'", "impossible"},
      {1, "maze - <<<'SR#RG'", "no way through"},
      {2, "puzzle --board '1 1/2 0'", "1"},
      {2, "puzzle missing.txt", "missing.txt"},
      {2, "maze " EXAMPLE " --algorithm by-rows", "by-rows"},
      {2, "maze " EXAMPLE " --from 3,0", "wall"},
      {2, "scramble --size 201x2 --random", "200"},
      {2, "juggle", "juggle"},
      {3, "puzzle \"$SOURCE/data/examples/hardest-4x4.txt\" --algorithm astar --memory-limit 8",
       "Out of memory"},
      {3, "puzzle \"$SOURCE/data/examples/hardest-4x4.txt\" --algorithm idastar --time-limit 0.05",
       "Out of time"},
      {3, "maze \"$SOURCE/data/examples/wall-follower-trapped.txt\" --algorithm wall-follower",
       "circles"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *command = g_strconcat("frontier-cli ", cases[i].arguments, NULL);
    g_test_message("%s", command);
    g_auto(FrShellRun) run = fr_shell_run(command);
    const bool refused = cases[i].status == 2;
    g_assert_cmpint(run.status, ==, cases[i].status);
    g_assert_nonnull(strstr(refused ? run.err : run.out, cases[i].said));
    g_assert_cmpstr(refused ? strchr(run.err, '\n') + 1 : run.err, ==, "");
  }
}

static void test_batch_answers_each_line(void) {
  static const char *const statuses[] = {"solved", "error", "unsolvable", "solved"};
  g_auto(FrShellRun) run = fr_shell_run("printf '1 2/0 3\\n1 \"2/3\\n\\n2 1/3 0\\n1 2/3 0\\n' | "
                                        "frontier-cli puzzle - --batch --json");
  g_autoptr(GPtrArray) answers = parse_lines(run.out);
  g_assert_cmpint(run.status, ==, 2);
  g_assert_cmpuint(answers->len, ==, G_N_ELEMENTS(statuses));
  for (guint i = 0; i < answers->len; i++)
    g_assert_cmpstr(json_object_get_string_member(answers->pdata[i], "status"), ==, statuses[i]);
  g_assert_cmpstr(json_object_get_string_member(answers->pdata[0], "blank_moves"), ==, "R");
  g_assert_true(g_str_has_prefix(run.err, "frontier-cli: standard input: Line 2: Column 6: "));
}

static void test_scrambles_are_solved_within_their_steps(void) {
  g_autofree char *out =
      fr_shell_output("frontier-cli scramble --size 4x3 --steps 21 --goal spiral --seed 5 --count "
                      "30 | frontier-cli puzzle - --batch --goal spiral --json");
  g_autoptr(GPtrArray) answers = parse_lines(out);
  g_assert_cmpuint(answers->len, ==, 30);
  for (guint i = 0; i < answers->len; i++) {
    const int64_t length = json_object_get_int_member(answers->pdata[i], "length");
    g_assert_cmpint(length, <=, 21);
    g_assert_cmpint(length % 2, ==, 1);
    g_assert_true(json_object_get_boolean_member(answers->pdata[i], "optimal"));
  }
}

static void test_maze_path_is_listed(void) {
  g_autofree char *out = fr_shell_output("frontier-cli maze - --diagonals --json <<<$'SRR\\n#RG'");
  g_autoptr(GPtrArray) answers = parse_lines(out);
  g_autofree char *path = json_to_string(json_object_get_member(answers->pdata[0], "path"), FALSE);
  g_assert_cmpstr(path, ==, "[[0,0],[1,0],[2,1]]");
  g_assert_cmpfloat_with_epsilon(json_object_get_double_member(answers->pdata[0], "cost"),
                                 1 + G_SQRT2, 1e-9);
}

static void test_scenarios_give_their_costs(void) {
  g_autofree char *map = fr_corpus_find_or_skip("movingai/arena.map");
  if (!map)
    return;
  g_autofree char *out =
      fr_shell_output("frontier-cli maze '%s' --scenarios '%s.scen' --diagonals --json", map, map);
  g_autofree char *listed = fr_shell_output("awk 'NF == 9 { print $9 }' '%s.scen'", map);
  g_autoptr(GPtrArray) answers = parse_lines(out);
  g_auto(GStrv) costs = g_strsplit(g_strstrip(listed), "\n", -1);
  g_assert_cmpuint(answers->len, ==, g_strv_length(costs));
  for (guint i = 0; i < answers->len; i++)
    g_assert_cmpfloat_with_epsilon(json_object_get_double_member(answers->pdata[i], "cost"),
                                   g_ascii_strtod(costs[i], NULL), 1e-3);
}

/* The first board's answer shows that the program is running, and heeds the signal. */
static void test_interrupting_prints_the_best_so_far(void) {
  g_auto(FrShellRun) run = fr_shell_run(
      "set -m; { echo '1 2/0 3'; frontier-cli scramble --size 7x7 --random --seed 1; } >boards\n"
      "frontier-cli puzzle boards --batch --optimal --threads 1 --json >answers &\n"
      "until [ -s answers ]; do sleep 0.05; done; sleep 0.5; kill -INT $!; wait; tail -1 answers");
  g_autoptr(GPtrArray) answers = parse_lines(run.out);
  g_assert_cmpstr(json_object_get_string_member(answers->pdata[0], "status"), ==, "solved");
  g_assert_false(json_object_get_boolean_member(answers->pdata[0], "optimal"));
  g_assert_cmpint(json_object_get_int_member(answers->pdata[0], "length"), >, 100);
}

static void test_refused_memory_is_a_limit(void) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  g_test_skip("A sanitizer cannot start with so little address space");
#else
  g_autofree char *out = fr_shell_output(
      "frontier-cli generate --size 4001x4001 --generator binary-tree --output big.frontier && "
      "ulimit -v 140000; for name in astar bfs dfs bidirectional; do "
      "frontier-cli puzzle \"$SOURCE/data/examples/hardest-4x4.txt\" --algorithm $name --json; "
      "done; for name in astar jps idastar bidirectional beam; do "
      "frontier-cli maze big.frontier --algorithm $name --json; done; true");
  g_autoptr(GPtrArray) answers = parse_lines(out);
  g_assert_cmpuint(answers->len, ==, 9);
  for (guint i = 0; i < answers->len; i++)
    g_assert_cmpstr(json_object_get_string_member(answers->pdata[i], "limit"), ==, "memory");
#endif
}

static void test_examples_in_the_docs_run(void) {
  g_autofree char *examples = fr_shell_output(
      "sed -n 's/^\\$ \\(frontier-cli .*\\)/\\1/p' \"$SOURCE/README.md\" \"$SOURCE/docs/cli.md\"");
  g_auto(GStrv) commands = g_strsplit(g_strstrip(examples), "\n", -1);
  g_assert_cmpuint(g_strv_length(commands), >, 5);
  for (char **command = commands; *command; command++)
    g_free(fr_shell_output("%s", *command));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/exit-statuses", test_exit_statuses);
  g_test_add_func("/cli/batch-answers-each-line", test_batch_answers_each_line);
  g_test_add_func("/cli/scrambles-are-solved-within-their-steps",
                  test_scrambles_are_solved_within_their_steps);
  g_test_add_func("/cli/maze-path-is-listed", test_maze_path_is_listed);
  g_test_add_func("/cli/scenarios-give-their-costs", test_scenarios_give_their_costs);
  g_test_add_func("/cli/interrupting-prints-the-best-so-far",
                  test_interrupting_prints_the_best_so_far);
  g_test_add_func("/cli/refused-memory-is-a-limit", test_refused_memory_is_a_limit);
  g_test_add_func("/cli/examples-in-the-docs-run", test_examples_in_the_docs_run);
  return fr_shell_run_tests();
}
