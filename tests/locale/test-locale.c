/* The translations are complete and in use, and what programs read is the same in every locale. */
#include "support/shell.h"

#include <string.h>

typedef struct {
  const char *name; /* as in po/LINGUAS */
  const char *locale;
  const char *one_move, *many_moves; /* from the answers to two boards */
} Language;

static const Language languages[] = {
    {"de", "de_DE", "\n1 Zug, nachweislich minimal\n", "\n31 Züge, nachweislich minimal\n6.729 "},
    {"zh_CN", "zh_CN", "\n1 步，已证明最短\n", "\n31 步，已证明最短\n扩展了 6,729 "},
    {"zh_TW", "zh_TW", "\n1 步，已證明最短\n", "\n31 步，已證明最短\n展開了 6,729 "},
};

#define HARD_BOARD "--board '8 6 7/2 5 4/3 0 1'"

/* Between them they hold fractions, thousands and every kind of message. */
static const char write_files[] =
    "set -e\n"
    "ends() { test $1 = $(\"${@:2}\" >>answers.json 2>/dev/null; echo $?); }\n"
    "frontier-cli generate --size 61x61 --generator terrain --seed 1 --output hills.frontier\n"
    "frontier-cli generate --size 16x16 --style thin --seed 1 --output mouse.maz\n"
    "for format in frontier png moving-ai micromouse text csv; do\n"
    "  frontier-cli convert mouse.maz mouse.$format --format $format 2>/dev/null\n"
    "done\n"
    "frontier-cli scramble --size 40x40 --random --seed 1 >board.txt\n"
    "frontier-cli convert board.txt board.frontier\n"
    "frontier-cli maze hills.frontier --diagonals --algorithm astar --trace search.csv >/dev/null\n"
    "frontier-cli maze mouse.maz --algorithm online-dfs --trace agent.csv >/dev/null\n"
    "frontier-cli puzzle " HARD_BOARD " --algorithm astar --trace puzzle.csv >/dev/null\n"
    "untimed() { awk -F, -v OFS=, 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == \"seconds\") c = "
    "i }"
    " { $c = \"\"; print }'; }\n"
    "frontier-cli compare hills.frontier --diagonals --csv | untimed >race.csv\n"
    "frontier-cli compare --size 3x3 --depths 4-8/4 --csv | untimed >study.csv\n"
    "ends 0 frontier-cli maze hills.frontier --diagonals --algorithm astar --json\n"
    "ends 1 frontier-cli puzzle --board '2 1/3 0' --json\n"
    "ends 2 frontier-cli puzzle - --batch --json <<<$'1 2 3 0\\n1 1 3 0'\n"
    "ends 3 frontier-cli puzzle " HARD_BOARD " --algorithm bfs --memory-limit 1 --json\n"
    "test $(grep -c '\"message\"' answers.json) = 3\n"
    "sed -i 's/\"seconds\":[0-9]*\\.[0-9]*//' answers.json\n";

/* Nothing here sorts, and the rules for that would take seconds to compile. */
static void make_locale(const char *locale) {
  g_free(fr_shell_output(
      "test -d %1$s.UTF-8 ||"
      " sed '/^LC_COLLATE/,/^END LC_COLLATE/c LC_COLLATE\\ncopy \"POSIX\"\\nEND LC_COLLATE'"
      " /usr/share/i18n/locales/%1$s | localedef -f UTF-8 ./%1$s.UTF-8",
      locale));
}

static char *run_in_language(const Language *language, const char *command) {
  make_locale(language->locale);
  return fr_shell_output("export LOCPATH=$PWD LC_ALL=%s.UTF-8\n%s", language->locale, command);
}

static void test_all_listed(void) {
  g_autofree char *listed = fr_shell_output("cat \"$SOURCE/po/LINGUAS\"");
  g_autoptr(GString) tested = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
    g_string_append_printf(tested, "%s\n", languages[i].name);
  g_assert_cmpstr(listed, ==, tested->str);
}

static void test_complete(const void *data) {
  const Language *language = data;
  g_free(fr_shell_output("test -f frontier.pot || xgettext --from-code=UTF-8 -k_ -kN_ -kC_:1c,2"
                         " -kNC_:1c,2 -D \"$SOURCE\" -f \"$SOURCE/po/POTFILES\" -o frontier.pot"));
  g_free(fr_shell_output("msgcmp \"$SOURCE/po/%s.po\" frontier.pot", language->name));
  g_free(fr_shell_output("msgfmt --check -o /dev/null \"$SOURCE/po/%s.po\"", language->name));
}

static void test_spoken(const void *data) {
  const Language *language = data;
  g_autofree char *easy = run_in_language(language, "frontier-cli puzzle --board '1 2/0 3'");
  g_assert_nonnull(strstr(easy, language->one_move));
  g_autofree char *hard =
      run_in_language(language, "frontier-cli puzzle " HARD_BOARD " --algorithm astar");
  g_assert_nonnull(strstr(hard, language->many_moves));
}

static void test_same_files(const void *data) {
  const Language *language = data;
  g_free(fr_shell_output("test -d C && exit; mkdir C; cd C; export LC_ALL=C\n%s", write_files));
  g_autofree char *command =
      g_strdup_printf("mkdir %1$s; cd %1$s\n%2$s", language->name, write_files);
  g_free(run_in_language(language, command));
  g_free(fr_shell_output("diff -r C %s", language->name));
}

static void add_for_each_language(const char *name, GTestDataFunc test) {
  for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
    g_autofree char *path = g_strdup_printf("/locale/%s/%s", name, languages[i].name);
    g_test_add_data_func(path, &languages[i], test);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/locale/all-listed", test_all_listed);
  add_for_each_language("complete", test_complete);
  add_for_each_language("spoken", test_spoken);
  add_for_each_language("same-files", test_same_files);
  return fr_shell_run_tests();
}
