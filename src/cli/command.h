/* What a subcommand of frontier-cli is. Each has one file in commands/, and one line in main.c. */
#pragma once

#include <glib.h>

/* In rising order of precedence: a series of answers exits with the highest. */
typedef enum {
  FR_EXIT_SUCCESS,
  FR_EXIT_UNSOLVABLE,
  FR_EXIT_BAD_INPUT,
  FR_EXIT_LIMIT,
} FrExit;

enum {
  FR_MAX_OPTION_SETS = 10
};

typedef struct {
  const char *name;
  const char *synopsis; /* what follows the name */
  const char *summary;  /* to be translated; one line */
  const char *examples;
  const GOptionEntry *options[FR_MAX_OPTION_SETS];
  unsigned max_operands;

  /* Runs once the options are parsed. `operands` ends with NULL. With an error set, the status is
   * at least FR_EXIT_BAD_INPUT, whatever is returned. */
  FrExit (*run)(char **operands, GError **error);

  /* Optional: appends the names that its options take to the help. */
  void (*append_names)(GString *help);
} FrCommand;

extern const FrCommand fr_puzzle_command;
extern const FrCommand fr_maze_command;
extern const FrCommand fr_compare_command;
extern const FrCommand fr_scramble_command;
extern const FrCommand fr_generate_command;
extern const FrCommand fr_convert_command;
extern const FrCommand fr_tables_command;
