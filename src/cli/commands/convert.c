/* frontier-cli convert: a board or a maze in another format. */
#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"

#include <glib/gi18n.h>

static FrExit run(char **operands, GError **error) {
  if (g_strv_length(operands) < 2) {
    fr_refuse(error, _("Name the file to read and the file to write"));
    return FR_EXIT_BAD_INPUT;
  }
  g_autoptr(FrContents) contents = fr_input_read(operands[0], FR_CONTENT_ANY, error);
  if (!contents || (contents->maze && fr_find_given_option(fr_endpoint_options) &&
                    !fr_input_check_endpoints(contents->maze, operands[0], error)))
    return FR_EXIT_BAD_INPUT;
  const FrSubject subject = {{contents->board, contents->goal}, contents->maze};
  return fr_output_write(operands[1], subject, operands[0], error) ? FR_EXIT_SUCCESS
                                                                   : FR_EXIT_BAD_INPUT;
}

const FrCommand fr_convert_command = {
    .name = "convert",
    .synopsis = N_("IN OUT"),
    .summary = N_("Write a board or a maze in another format"),
    .examples = "  frontier-cli convert maze.png maze.txt\n"
                "  frontier-cli convert grid.csv - --wall 1 --format moving-ai",
    .options = {fr_output_options, fr_board_options, fr_endpoint_options, fr_maze_options},
    .max_operands = 2,
    .run = run,
    .append_names = fr_append_format_names,
};
