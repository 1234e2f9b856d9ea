#include "cli/series.h"

#include "cli/progress.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "puzzle/notation.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

/* Listed costs are rounded: to two places in the oldest scenario files, or to six digits. */
#define LISTED_COST_SLACK 0.01
#define LISTED_COST_PRECISION 1e-5

static bool is_off_list(const FrJob *job, const FrResult *result, const FrScenario *scenario) {
  return scenario && job->problem->maze->diagonals && result->status == FR_STATUS_SOLVED &&
         fabs(result->cost - scenario->cost) >
             fmax(LISTED_COST_SLACK, LISTED_COST_PRECISION * scenario->cost);
}

static void print_brief_answer(const FrJob *job, const FrResult *result, FrAnswerOrigin origin) {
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
    fr_terminal_print_label(fr_notation_title(FR_NOTATION_TILE_MOVES), 0);
    fputs(moves, stdout);
  }
  putchar('\n');
}

void fr_series_add_answer(FrSeries *series, const FrJob *job, const FrResult *result,
                          FrAnswerOrigin origin) {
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
  if (fr_json_is_wanted())
    fr_json_print_answer(job, result, origin);
  else
    print_brief_answer(job, result, origin);
  fflush(stdout);
}

void fr_series_add_error(FrSeries *series, const char *input, const char *cause,
                         FrAnswerOrigin origin) {
  series->status = MAX(series->status, FR_EXIT_BAD_INPUT);
  series->n_questions++;
  fr_progress_clear();
  g_autofree char *place = g_strdup_printf(_("Line %u: "), origin.line);
  g_autofree char *message = g_strconcat(place, cause, NULL);
  g_autofree char *complaint = g_strdup_printf("%s: %s", input, message);
  fr_terminal_complain(complaint);
  if (fr_json_is_wanted())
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
  if (fr_json_is_wanted())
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
