#include "cli/report.h"

#include "cli/json.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "cli/text-art.h"
#include "puzzle/notation.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* A longer solution is written in one notation rather than in all. */
#define MAX_MOVES_IN_EVERY_NOTATION 500

FrExit fr_exit_for_result(const FrResult *result) {
  if (result->status == FR_STATUS_SOLVED)
    return FR_EXIT_SUCCESS;
  return result->status == FR_STATUS_UNSOLVABLE ? FR_EXIT_UNSOLVABLE : FR_EXIT_LIMIT;
}

static void print_line(FrTone tone, const char *text) {
  if (!text)
    return;
  fr_terminal_print(tone, text);
  putchar('\n');
}

static void print_moves(const FrBoard *start, const FrPath *path, FrNotation notation) {
  g_autofree char *moves = fr_moves_format(start, path, notation);
  puts(moves);
}

static void print_notations(const FrBoard *start, const FrPath *path) {
  const FrNotation n_shown = path->length <= MAX_MOVES_IN_EVERY_NOTATION ? FR_N_NOTATIONS : 1;
  int width = 0;
  for (FrNotation notation = 0; notation < n_shown; notation++)
    width = MAX(width, fr_text_width(fr_notation_title(notation)));
  for (FrNotation notation = 0; notation < n_shown; notation++) {
    fr_terminal_print_label(fr_notation_title(notation), width);
    print_moves(start, path, notation);
  }
}

static void print_stages(const FrBoard *start, const FrPath *path) {
  const FrStage *stages = &g_array_index(path->stages, FrStage, 0);
  int width = 0;
  for (guint i = 0; i < path->stages->len; i++)
    width = MAX(width, fr_text_width(stages[i].title));

  printf("\n%s\n", _("The tile moves, stage by stage:"));
  g_autoptr(FrBoard) board = fr_board_copy(start);
  for (guint i = 0; i < path->stages->len; i++) {
    const uint32_t end = i + 1 < path->stages->len ? stages[i + 1].first_move : path->length;
    const FrPath part = {end - stages[i].first_move, path->moves + stages[i].first_move};
    fr_terminal_print_label(stages[i].title, width);
    print_moves(board, &part, FR_NOTATION_TILE_MOVES);
    fr_board_play(board, part.moves, part.length);
  }
}

static void print_walk(const FrPath *path) {
  fr_terminal_print_label(_("Moves"), 0);
  for (uint32_t i = 0; i < path->length; i++) {
    fputs_unlocked(fr_direction_name(path->moves[i]), stdout);
    putchar_unlocked(i + 1 < path->length ? ' ' : '\n');
  }
}

static void print_path(const FrProblem *problem, const FrPath *path) {
  putchar('\n');
  if (problem->domain == FR_DOMAIN_MAZE) {
    print_walk(path);
    return;
  }
  print_notations(problem->puzzle.start, path);
  if (path->stages && path->length <= MAX_MOVES_IN_EVERY_NOTATION)
    print_stages(problem->puzzle.start, path);
}

void fr_report_answer(const FrJob *job, const FrResult *result) {
  fr_progress_clear();
  if (fr_json_is_wanted()) {
    fr_json_print_answer(job, result, (FrAnswerOrigin){0});
    return;
  }

  const FrProblem *problem = job->problem;
  if (!(problem->domain == FR_DOMAIN_PUZZLE ? fr_text_art_print_puzzle(problem->puzzle)
                                            : fr_text_art_print_maze(problem->maze, result->path)))
    print_line(FR_TONE_FAINT, _("This is too large to draw here; --export makes a picture."));
  putchar('\n');

  g_autofree char *headline = fr_summary_headline(job, result);
  g_autofree char *reason = fr_summary_reason(job, result);
  g_autofree char *work = fr_summary_work(job, result->expanded, result->seconds);
  print_line(FR_TONE_STRONG, headline);
  print_line(FR_TONE_PLAIN, reason);
  print_line(FR_TONE_FAINT, result->expanded > 0 ? work : NULL);
  if (result->path && result->path->length > 0)
    print_path(problem, result->path);
}
