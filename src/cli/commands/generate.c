/* frontier-cli generate: a new maze. */
#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "maze/generators/generators.h"

#include <glib/gi18n.h>

static struct { char *size, *generator, *style, *loops, *seed, *output; } given;

static const GOptionEntry options[] = {
    FR_TEXT_OPTION("size", &given.size, N_("In cells; block mazes look best with odd sides"),
                   "WxH"),
    FR_TEXT_OPTION("generator", &given.generator, N_("One of those below (default: the first)"),
                   N_("NAME")),
    FR_TEXT_OPTION("style", &given.style, N_("Walls are whole cells (default), or edges"),
                   "blocks|thin"),
    FR_TEXT_OPTION("loops", &given.loops, N_("The share of dead ends to open (default: 0)"),
                   N_("PERCENT")),
    FR_TEXT_OPTION("seed", &given.seed, N_("The same seed gives the same maze everywhere"), "N"),
    FR_TEXT_OPTION("output", &given.output, N_("In place of standard output"), N_("FILE")),
    {NULL},
};

static bool check_applies(const char *option, bool is_asked_for, bool applies,
                          const FrGenerator *generator, GError **error) {
  return !is_asked_for || applies ||
         fr_refuse(error, _("%s does not apply to the generator “%s”"), option, generator->name);
}

static bool parse_recipe(FrMazeRecipe *recipe, GError **error) {
  static const char *const styles[] = {
      [FR_WALLS_BLOCKS] = "blocks", [FR_WALLS_THIN] = "thin", NULL};
  if (!given.size)
    return fr_refuse(error, _("Give the size, such as --size 41x21"));
  const FrGenerator *generator =
      given.generator ? fr_generator_find(given.generator, error) : fr_generator_nth(0);
  int32_t width = 0;
  int32_t height = 0;
  if (!generator || !fr_parse_size(given.size, &width, &height, error))
    return false;

  *recipe = (FrMazeRecipe){generator, width, height};
  const FrGeneratorOptions has = generator->options;
  return fr_parse_choice("--style", given.style, styles, &recipe->style, error) &&
         fr_parse_count("--loops", given.loops, 0, 100, &recipe->loops, error) &&
         check_applies("--style", recipe->style != FR_WALLS_BLOCKS, has & FR_GENERATOR_OPTION_STYLE,
                       generator, error) &&
         check_applies("--loops", recipe->loops > 0, has & FR_GENERATOR_OPTION_LOOPS, generator,
                       error) &&
         fr_parse_seed(given.seed, &recipe->seed, error);
}

static FrExit run(char **operands, GError **error) {
  FrMazeRecipe recipe;
  if (!parse_recipe(&recipe, error))
    return FR_EXIT_BAD_INPUT;
  fr_progress_set_label(g_strdup(_("Generating…")));
  g_autoptr(FrMaze) maze = fr_maze_generate(&recipe, NULL, fr_progress_start(), error);
  return maze && fr_output_write(given.output, (FrSubject){.maze = maze}, NULL, error)
             ? FR_EXIT_SUCCESS
             : FR_EXIT_BAD_INPUT;
}

static void append_names(GString *help) {
  g_string_append_printf(help, "%s\n", _("Generators:"));
  const FrGenerator *generator = NULL;
  for (size_t i = 0; (generator = fr_generator_nth(i)); i++)
    fr_append_help_row(help, generator->name, _(generator->explanation));
  g_string_append_c(help, '\n');
  fr_append_format_names(help);
}

const FrCommand fr_generate_command = {
    .name = "generate",
    .synopsis = "--size WxH",
    .summary = N_("Make a maze"),
    .examples = "  frontier-cli generate --size 41x21 | frontier-cli maze -\n"
                "  frontier-cli generate --size 30x30 --style thin --loops 10 --output maze.png",
    .options = {options, fr_output_options},
    .run = run,
    .append_names = append_names,
};
