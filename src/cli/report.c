#include "cli/report.h"

#include "cli/arguments.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "cli/text-art.h"
#include "puzzle/notation.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>

/* A longer solution is written in one notation rather than in all. */
#define MAX_MOVES_IN_EVERY_NOTATION 500

/* Listed costs are rounded: to two places in the oldest scenario files, or to six digits. */
#define LISTED_COST_SLACK 0.01
#define LISTED_COST_PRECISION 1e-5

static bool as_json;

/* JSON quotes sentences that are worded all over the program, and must not vary by locale. */
static gboolean choose_json(const char *option, const char *value, void *data, GError **error) {
  as_json = true;
  setlocale(LC_MESSAGES, "C");
  setlocale(LC_NUMERIC, "C");
  return TRUE;
}

const GOptionEntry fr_report_options[] = {
    {"json", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, choose_json,
     N_("Print each answer as a line of JSON")},
    {NULL},
};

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

static void print_label(const char *label, int width) {
  fr_terminal_print(FR_TONE_FAINT, label);
  printf("%*s  ", MAX(0, width - fr_text_width(label)), "");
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
    print_label(fr_notation_title(notation), width);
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
    print_label(stages[i].title, width);
    print_moves(board, &part, FR_NOTATION_TILE_MOVES);
    fr_board_play(board, part.moves, part.length);
  }
}

static void print_walk(const FrPath *path) {
  static const char *const names[FR_N_DIRECTIONS] = {"U", "D", "R", "L", "UR", "DL", "DR", "UL"};
  print_label(_("Moves"), 0);
  for (uint32_t i = 0; i < path->length; i++) {
    fputs_unlocked(names[path->moves[i]], stdout);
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
  if (as_json) {
    fr_json_print_answer(job, result, (FrOrigin){0});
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

static bool is_off_list(const FrJob *job, const FrResult *result, const FrScenario *scenario) {
  return scenario && job->problem->maze->diagonals && result->status == FR_STATUS_SOLVED &&
         fabs(result->cost - scenario->cost) >
             fmax(LISTED_COST_SLACK, LISTED_COST_PRECISION * scenario->cost);
}

static void print_brief_answer(const FrJob *job, const FrResult *result, FrOrigin origin) {
  g_autofree char *headline = fr_summary_headline(job, result);
  const FrScenario *scenario = origin.scenario;
  printf("%5u  ", origin.line);
  if (scenario)
    printf("%d,%d → %d,%d  ", scenario->start.x, scenario->start.y, scenario->goal.x,
           scenario->goal.y);
  fr_terminal_print(FR_TONE_STRONG, headline);

  if (is_off_list(job, result, scenario)) {
    g_autofree char *listed = fr_format_cost(scenario->cost);
    fputs("  ", stdout);
    printf(_("The listed cost is %s."), listed);
  } else if (!scenario && result->path && result->path->length > 0) {
    g_autofree char *moves =
        fr_moves_format(job->problem->puzzle.start, result->path, FR_NOTATION_TILE_MOVES);
    fputs("  ", stdout);
    print_label(fr_notation_title(FR_NOTATION_TILE_MOVES), 0);
    fputs(moves, stdout);
  }
  putchar('\n');
}

void fr_series_add_answer(FrSeries *series, const FrJob *job, const FrResult *result,
                          FrOrigin origin) {
  series->status = MAX(series->status, fr_exit_for_result(result));
  series->n_questions++;
  series->n_optimal += result->optimal;
  series->n_off_list += is_off_list(job, result, origin.scenario);
  series->total_seconds += result->seconds;
  if (result->status == FR_STATUS_SOLVED) {
    series->n_solved++;
    series->total_cost += result->cost;
  }

  fr_progress_make_way();
  if (as_json)
    fr_json_print_answer(job, result, origin);
  else
    print_brief_answer(job, result, origin);
  fflush(stdout);
}

void fr_series_add_error(FrSeries *series, const char *input, const char *message,
                         FrOrigin origin) {
  series->status = MAX(series->status, FR_EXIT_BAD_INPUT);
  series->n_questions++;
  fr_progress_clear();
  g_autofree char *complaint = g_strdup_printf("%s: %s", input, message);
  fr_terminal_complain(complaint);
  if (as_json)
    fr_json_print_error(message, origin);
}

bool fr_series_may_continue(FrSeries *series) {
  if (!g_cancellable_is_cancelled(fr_progress_start()))
    return !ferror(stdout);
  series->status = FR_EXIT_LIMIT;
  return false;
}

FrExit fr_series_finish(const FrSeries *series) {
  fr_progress_clear();
  if (as_json)
    return series->status;

  g_autofree char *time = fr_format_seconds(series->total_seconds);
  putchar('\n');
  printf(_("Solved %u of %u in %s; proven optimal: %u."), series->n_solved, series->n_questions,
         time, series->n_optimal);
  putchar('\n');
  if (series->n_solved > 0) {
    printf(_("The mean cost is %.2f."), series->total_cost / series->n_solved);
    putchar('\n');
  }
  if (series->n_off_list > 0) {
    printf(ngettext("%u cost differs from the listed one.", "%u costs differ from the listed ones.",
                    series->n_off_list),
           series->n_off_list);
    putchar('\n');
  }
  return series->status;
}
