#include "run/puzzle/game.h"

#include "run/summary.h"

#include <glib/gi18n.h>

FrBoard *fr_game_dup_last_board(const FrPuzzleState *state) {
  FrBoard *board = fr_board_copy(state->problem->puzzle.start);
  if (state->moves)
    fr_board_play(board, state->moves->moves, state->moves->length);
  return board;
}

bool fr_game_is_won(const FrPuzzleState *state) {
  g_autoptr(FrBoard) board = fr_game_dup_last_board(state);
  return state->moves && fr_board_equal(board, state->problem->puzzle.goal);
}

static char *describe_distance(const FrBoard *board, const FrBoard *goal) {
  const uint32_t distance = fr_board_manhattan(board, goal);
  g_autofree char *count = fr_format_count(distance);
  return g_strdup_printf(ngettext("At least %s move from the goal, by Manhattan distance",
                                  "At least %s moves from the goal, by Manhattan distance",
                                  distance),
                         count);
}

static char *compare_with_best(uint32_t n_moves, const FrAdvice *best) {
  if (!best)
    return g_strdup(_("Looking for the shortest solution…"));
  if (!best->found)
    return NULL;
  if (n_moves <= best->distance)
    return g_strdup(best->exact ? _("Perfect: there is no shorter solution.")
                                : _("A quick search found no shorter solution."));
  g_autofree char *count = fr_format_count(best->distance);
  return g_strdup_printf(best->exact
                             ? ngettext("The shortest solution has %s move.",
                                        "The shortest solution has %s moves.", best->distance)
                             : ngettext("There is a solution of %s move.",
                                        "There is a solution of %s moves.", best->distance),
                         count);
}

static char *describe_moves(const FrPuzzleState *state, bool won, uint32_t seconds) {
  const uint32_t n = state->moves->length;
  g_autofree char *count = fr_format_count(n);
  if (state->pasted)
    return g_strdup_printf(
        won ? ngettext("%s move solves it", "These %s moves solve it", n)
            : ngettext("%s move does not solve it", "These %s moves do not solve it", n),
        count);
  g_autofree char *clock = g_strdup_printf("%u:%02u", seconds / 60, seconds % 60);
  /* Translators: the last value is a time, such as 1:05. */
  return g_strdup_printf(won ? ngettext("Solved in %s move · %s", "Solved in %s moves · %s", n)
                             : ngettext("%s move · %s", "%s moves · %s", n),
                         count, clock);
}

FrGameStatus fr_game_describe(const FrPuzzleState *state, uint32_t seconds, const FrAdvice *best) {
  const FrPuzzle puzzle = state->problem->puzzle;
  if (!fr_puzzle_is_solvable(puzzle))
    return (FrGameStatus){g_strdup(_("Impossible")), fr_puzzle_explain_impossible(puzzle)};

  g_autoptr(FrBoard) board = fr_game_dup_last_board(state);
  const bool home = fr_board_equal(board, puzzle.goal);
  if (state->moves)
    return (FrGameStatus){describe_moves(state, home, seconds),
                          home ? compare_with_best(state->moves->length, best)
                               : describe_distance(board, puzzle.goal)};
  if (home)
    return (FrGameStatus){g_strdup(_("This is the goal")),
                          g_strdup(_("Scramble it, or choose Edit Board to copy in your own."))};
  return (FrGameStatus){g_strdup(_("Ready to solve")), describe_distance(board, puzzle.goal)};
}

char *fr_game_describe_hint(const FrBoard *board, FrAdvice advice) {
  if (!advice.found)
    return g_strdup(_("No solution was found."));
  if (advice.distance == 0)
    return g_strdup(_("This is the goal."));

  /* By the blank's move: the tile goes the other way. */
  const guint tile = board->tiles[fr_board_neighbour(board, board->blank, advice.move)];
  g_autofree char *move =
      g_strdup_printf(advice.move == FR_DIRECTION_UP      ? _("Slide %u down.")
                      : advice.move == FR_DIRECTION_DOWN  ? _("Slide %u up.")
                      : advice.move == FR_DIRECTION_RIGHT ? _("Slide %u left.")
                                                          : _("Slide %u right."),
                      tile);
  g_autofree char *count = fr_format_count(advice.distance);
  /* Translators: the first value is a sentence such as "Slide 8 up." */
  return g_strdup_printf(
      advice.exact
          ? ngettext("%s %s move to go.", "%s %s moves to go.", advice.distance)
          : ngettext("%s At most %s move to go.", "%s At most %s moves to go.", advice.distance),
      move, count);
}

void fr_game_status_clear(FrGameStatus *status) {
  g_free(status->headline);
  g_free(status->detail);
}
