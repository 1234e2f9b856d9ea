/* frontier-cli: finds the subcommand, parses its options, and turns its outcome into an exit
 * status and at most one line on stderr. */
#include "config.h"

#include "base/locale.h"
#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "cli/terminal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const FrCommand *const commands[] = {
    &fr_puzzle_command,   &fr_maze_command,    &fr_compare_command, &fr_scramble_command,
    &fr_generate_command, &fr_convert_command, &fr_tables_command,
};

static void print_overview(void) {
  printf("%s\n\n%s\n  frontier-cli %s\n\n%s\n", _("Frontier solves sliding puzzles and mazes."),
         _("Usage:"), _("COMMAND [OPTION…]"), _("Commands:"));
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    printf("  %-10s %s\n", commands[i]->name, _(commands[i]->summary));
  printf("\n%s\n%s\n", _("“frontier-cli COMMAND --help” lists a command’s options, with examples."),
         _("Exit status: 0 solved, 1 unsolvable, 2 bad input or usage, 3 stopped by a limit."));
}

static GOptionContext *new_option_context(const FrCommand *command) {
  g_autofree char *program = g_strconcat("frontier-cli ", command->name, NULL);
  g_set_prgname(program);

  g_autoptr(GString) footer = g_string_new(NULL);
  if (command->append_names)
    command->append_names(footer);
  g_string_append_printf(footer, "%s\n%s", _("Examples:"), command->examples);

  GOptionContext *context = g_option_context_new(_(command->synopsis));
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_set_description(context, footer->str);
  for (size_t i = 0; i < FR_MAX_OPTION_SETS && command->options[i]; i++)
    g_option_context_add_main_entries(context, command->options[i], GETTEXT_PACKAGE);
  return context;
}

/* `argv` starts with the command's name. */
static FrExit run_command(const FrCommand *command, int argc, char **argv, GError **error) {
  g_auto(GStrv) operands = NULL;
  const GOptionEntry remaining[] = {
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands},
      {NULL},
  };
  g_autoptr(GOptionContext) context = new_option_context(command);
  g_option_context_add_main_entries(context, remaining, NULL);
  if (!g_option_context_parse(context, &argc, &argv, error))
    return FR_EXIT_BAD_INPUT;

  if (!operands)
    operands = g_new0(char *, 1);
  if (g_strv_length(operands) > command->max_operands) {
    fr_refuse(error, _("“%s” is one argument too many"), operands[command->max_operands]);
    return FR_EXIT_BAD_INPUT;
  }
  return command->run(operands, error);
}

static FrExit run(int argc, char **argv, GError **error) {
  const char *name = argc > 1 ? argv[1] : NULL;
  if (!name) {
    fr_refuse(error, _("Name a command: “frontier-cli --help” lists them"));
    return FR_EXIT_BAD_INPUT;
  }
  if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, name)) {
    print_overview();
    return FR_EXIT_SUCCESS;
  }
  if (g_str_equal(name, "--version")) {
    puts("frontier-cli " FR_VERSION);
    return FR_EXIT_SUCCESS;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(name, commands[i]->name))
      return run_command(commands[i], argc - 1, argv + 1, error);
  fr_refuse(error, _("“%s” is not a command: “frontier-cli --help” lists them"), name);
  return FR_EXIT_BAD_INPUT;
}

static void print_unconverted(const char *text) {
  fputs(text, stdout);
}

static FrExit report_error(const GError *error) {
  fr_terminal_complain(error->message);
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
                 g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT)
             ? FR_EXIT_LIMIT
             : FR_EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
  /* Only local files are read, and starting GVfs would take longer than most answers. */
  g_setenv("GIO_USE_VFS", "local", TRUE);
  fr_locale_init();
  g_set_print_handler(print_unconverted);

  g_autoptr(GError) error = NULL;
  const FrExit status = run(argc, argv, &error);
  fr_progress_clear();
  if ((fflush(stdout) != 0 || ferror(stdout)) && !error)
    fr_refuse(&error, _("The output could not be written: %s"), g_strerror(errno));
  const FrExit failure = error ? report_error(error) : FR_EXIT_SUCCESS;
  return (int)MAX(status, failure);
}
