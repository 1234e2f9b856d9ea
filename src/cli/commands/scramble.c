/* frontier-cli scramble: solvable boards, one a line. */
#include "puzzle/scramble.h"

#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/input.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_STEPS 100000000

static struct {
  char *steps, *seed, *count;
  gboolean random;
} given;

static const GOptionEntry options[] = {
    FR_TEXT_OPTION("steps", &given.steps, N_("A random walk of this many moves from the goal"),
                   "N"),
    FR_FLAG_OPTION("random", &given.random, N_("Any solvable board, each as likely as the next")),
    FR_TEXT_OPTION("seed", &given.seed, N_("The same seed gives the same boards everywhere"), "N"),
    FR_TEXT_OPTION("count", &given.count, N_("How many boards (default: 1)"), "N"),
    {NULL},
};

static FrExit run(char **operands, GError **error) {
  g_autoptr(FrBoard) goal = fr_input_new_sized_goal(NULL, error);
  if (!goal)
    return FR_EXIT_BAD_INPUT;
  if (!given.steps == !given.random) {
    fr_refuse(error, _("Give either --steps N or --random"));
    return FR_EXIT_BAD_INPUT;
  }
  uint32_t steps = FR_SCRAMBLE_FULLY_RANDOM;
  uint32_t count = 1;
  uint64_t seed = 0;
  if (!fr_parse_count("--steps", given.steps, 0, MAX_STEPS, &steps, error) ||
      !fr_parse_count("--count", given.count, 1, UINT32_MAX, &count, error) ||
      !fr_parse_seed(given.seed, &seed, error))
    return FR_EXIT_BAD_INPUT;

  FrRandom random = fr_random_from_seed(seed);
  for (uint32_t i = 0; i < count && !ferror(stdout); i++) {
    g_autoptr(FrBoard) board = fr_scramble(goal, steps, &random);
    g_autofree char *text = fr_board_to_string(board);
    puts(text);
  }
  return FR_EXIT_SUCCESS;
}

const FrCommand fr_scramble_command = {
    .name = "scramble",
    .synopsis = "--size WxH (--steps N | --random)",
    .summary = N_("Print scrambled boards"),
    .examples = "  frontier-cli scramble --size 4x4 --steps 40\n"
                "  frontier-cli scramble --size 3x3 --random --seed 7 --count 100",
    .options = {fr_board_options, options},
    .run = run,
};
