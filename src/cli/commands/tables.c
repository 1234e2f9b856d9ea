/* frontier-cli tables: the cache of pattern databases. */
#include "base/error.h"
#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cli/solver-options.h"
#include "cli/terminal.h"
#include "puzzle/optimal/table-cache.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *format_bytes(uint64_t bytes) {
  return g_format_size_full(bytes, G_FORMAT_SIZE_IEC_UNITS);
}

static void list(void) {
  g_autoptr(GPtrArray) tables = fr_table_cache_list();
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  const char *const headings[] = {_("Board"), _("File"), _("Tiles"), _("Size")};
  for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
    g_ptr_array_add(cells, g_strdup(headings[i]));

  uint64_t bytes = 0;
  for (guint i = 0; i < tables->len; i++) {
    const FrCachedTable *table = tables->pdata[i];
    g_ptr_array_add(cells, g_strdup_printf("%dx%d", table->width, table->height));
    g_ptr_array_add(cells, g_filename_display_basename(table->path));
    g_ptr_array_add(cells, g_strdup_printf("%d", table->n_tiles));
    g_ptr_array_add(cells, format_bytes(table->bytes));
    bytes += table->bytes;
  }

  g_autofree char *folder = fr_table_cache_get_folder();
  g_autofree char *total = format_bytes(bytes);
  if (tables->len > 0) {
    fr_terminal_print_table(cells, G_N_ELEMENTS(headings), 2);
    putchar('\n');
    printf(_("The tables take %s in %s"), total, folder);
  } else {
    printf(_("There are no tables in %s"), folder);
  }
  putchar('\n');
}

static bool build(GError **error) {
  FrLimits limits = {0};
  uint32_t threads = 0;
  g_autoptr(FrBoard) goal = fr_input_new_sized_goal(NULL, error);
  if (!goal || !fr_parse_limits(&limits, &threads, error))
    return false;
  g_autoptr(FrBudget) budget = fr_budget_new(limits, fr_progress_start());
  fr_progress_set_label(g_strdup(_("Building tables…")));
  const bool built =
      fr_table_cache_build(goal, budget, threads, fr_progress_set_fraction, NULL, error);
  fr_progress_clear();
  return built;
}

static FrExit run(char **operands, GError **error) {
  enum {
    BUILD,
    LIST,
    CLEAR
  };
  static const char *const actions[] = {
      [BUILD] = "build", [LIST] = "list", [CLEAR] = "clear", NULL};
  unsigned action = LIST;
  if (!fr_parse_choice("tables", operands[0], actions, &action, error))
    return FR_EXIT_BAD_INPUT;
  if (action != BUILD && (!fr_check_not_given(fr_board_options, actions[action], error) ||
                          !fr_check_not_given(fr_limit_options, actions[action], error)))
    return FR_EXIT_BAD_INPUT;

  if (action == BUILD && !build(error))
    return g_error_matches(*error, FR_ERROR, FR_ERROR_TOO_LARGE) ? FR_EXIT_LIMIT
                                                                 : FR_EXIT_BAD_INPUT;
  if (action == CLEAR && !fr_table_cache_clear(error))
    return FR_EXIT_BAD_INPUT;
  list();
  return FR_EXIT_SUCCESS;
}

const FrCommand fr_tables_command = {
    .name = "tables",
    .synopsis = "build --size WxH | list | clear",
    .summary = N_("Build, list or clear the cached pattern databases"),
    .examples = "  frontier-cli tables build --size 4x4\n"
                "  frontier-cli tables list",
    .options = {fr_board_options, fr_limit_options},
    .max_operands = 1,
    .run = run,
};
