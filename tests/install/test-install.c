/* Installs into a folder, and has each installed file read by the tool that is meant for it. */
#include "support/shell.h"

#define SHARE "root/share/"

static void check(const char *command, const char *expected) {
  g_autofree char *said = fr_shell_output(
      "[ -e root ] || { meson install -C \"$BUILD\" --no-rebuild --quiet --destdir \"$PWD/stage\" "
      ">/dev/null && ln -s \"$(dirname \"$(find stage -name bin)\")\" root; } && { %s; } 2>&1",
      command);
  g_assert_cmpstr(g_strstrip(said), ==, expected);
}

static void test_programs(void) {
  check("root/bin/frontier-cli puzzle --board '1 2/0 3' | grep proven", "1 move, proven shortest");
  check("root/bin/frontier --help | grep -c FILE", "1");
}

static void test_desktop_entry(void) {
  check("desktop-file-validate " SHARE "applications/*.desktop", "");
  check("sed -n 's/^Icon=//p' " SHARE "applications/*.desktop | xargs -I{} find root/ -name {}.svg",
        SHARE "icons/hicolor/scalable/apps/org.frontiersearch.Frontier.svg");
}

/* Frontier has no home page to name. */
static void test_appstream(void) {
  check("{ appstreamcli validate --no-net --no-color " SHARE "metainfo/*.xml || true; } | "
        "awk '/^[EW]:/ && !/url-homepage-missing/ { print } /Validation/ { print \"read\" }'",
        "read");
}

static void test_file_type(void) {
  check("export XDG_DATA_DIRS=$PWD/" SHARE " && update-mime-database " SHARE
        "mime >/dev/null 2>&1; "
        "frontier-cli generate --size 5x5 --format frontier >unnamed && "
        "gio info -a standard::content-type unnamed | grep -o 'application/.*'",
        "application/x-frontier");
}

static void test_schema(void) {
  check("glib-compile-schemas --strict " SHARE "glib-2.0/schemas && gsettings --schemadir " SHARE
        "glib-2.0/schemas get org.frontiersearch.Frontier page",
        "'puzzle'");
}

static void test_man_pages(void) {
  check("groff -man -ww -z " SHARE "man/man1/frontier.1 " SHARE "man/man1/frontier-cli.1", "");
  check("for word in $(frontier-cli --help | sed -n '/^Commands/,/^$/ s/^  \\([a-z]*\\).*/\\1/p'); "
        "do grep -c \"^\\.B[RI] $word \" " SHARE "man/man1/frontier-cli.1; done | sort -u",
        "1");
}

static void test_completion(void) {
  check("source " SHARE "bash-completion/completions/frontier-cli; "
        "try() { COMP_WORDS=(frontier-cli \"$@\"); COMP_CWORD=$#; "
        "_frontier_cli frontier-cli \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; "
        "echo \"${COMPREPLY[*]}\"; }; "
        "try co; try maze --diag; try maze --algorithm d; try generate --generator = wi",
        "compare convert\n--diagonals\ndijkstra dfs dstar-lite\nwilson");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/install/programs", test_programs);
  g_test_add_func("/install/desktop-entry", test_desktop_entry);
  g_test_add_func("/install/appstream", test_appstream);
  g_test_add_func("/install/file-type", test_file_type);
  g_test_add_func("/install/schema", test_schema);
  g_test_add_func("/install/man-pages", test_man_pages);
  g_test_add_func("/install/completion", test_completion);
  return fr_shell_run_tests();
}
