#include "puzzle/solvability.h"

#include "puzzle/goal.h"

#include <glib/gi18n.h>

/* Every move swaps two cells and takes the blank one step. So the parity of the permutation from
 * start to goal must equal that of the blank's distance; from 2×2 up, that is also enough. */
bool fr_puzzle_is_solvable(FrPuzzle puzzle) {
  g_autofree int32_t *home = fr_board_locate_tiles(puzzle.goal);
  g_autoptr(FrBoard) board = fr_board_copy(puzzle.start);
  int32_t swaps = 0;
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    for (; home[board->tiles[cell]] != cell; swaps++)
      fr_board_swap(board, cell, home[board->tiles[cell]]);
  return swaps % 2 == fr_board_distance(board, puzzle.start->blank, puzzle.goal->blank) % 2;
}

FrSwap fr_puzzle_find_mending_swap(FrPuzzle puzzle) {
  const FrBoard *board = puzzle.start;
  g_autofree int32_t *home = fr_board_locate_tiles(puzzle.goal);
  FrSwap swap = board->blank < 2 ? (FrSwap){2, 3} : (FrSwap){0, 1};
  for (int32_t cell = 0; cell < board->n_cells; cell++) {
    const int32_t other = home[board->tiles[cell]];
    if (other == cell || cell == board->blank || other == board->blank)
      continue;
    swap = (FrSwap){MIN(cell, other), MAX(cell, other)};
    if (home[board->tiles[other]] == cell)
      break;
  }
  return swap;
}

static char *list_reachable_presets(const FrBoard *board) {
  GString *list = g_string_new(NULL);
  for (FrGoalKind kind = 0; kind < FR_N_GOAL_PRESETS; kind++) {
    g_autoptr(FrBoard) goal = fr_goal_new(kind, board->width, board->height);
    if (fr_puzzle_is_solvable((FrPuzzle){board, goal}))
      g_string_append_printf(list, "%s%s", list->len ? ", " : "", fr_goal_kind_title(kind));
  }
  return g_string_free(list, FALSE);
}

char *fr_puzzle_explain_impossible(FrPuzzle puzzle) {
  const FrSwap swap = fr_puzzle_find_mending_swap(puzzle);
  g_autofree char *presets = list_reachable_presets(puzzle.start);
  g_autofree char *reason = g_strdup_printf(
      _("Sliding never changes a board’s parity, and this goal has the other one. Swapping tiles "
        "%d and %d would mend it."),
      puzzle.start->tiles[swap.a], puzzle.start->tiles[swap.b]);
  if (*presets == '\0')
    return g_steal_pointer(&reason);
  /* Translators: a sentence on why the board is impossible, then a list of goals. */
  return g_strdup_printf(_("%s As it is, it can reach: %s."), reason, presets);
}
