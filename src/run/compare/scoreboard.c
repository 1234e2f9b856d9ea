#include "run/compare/scoreboard.h"

#include "run/summary.h"

#include <glib/gi18n.h>
#include <math.h>

static void clear_row(void *data) {
  FrScoreRow *row = data;
  g_free(row->title);
  for (size_t i = 0; i < FR_RACE_MAX_SOLVERS; i++) {
    g_free(row->scores[i].text);
    g_free(row->scores[i].aside);
  }
}

static FrScoreboard *new_board(const char *corner, size_t n_solvers) {
  FrScoreboard *board = g_new(FrScoreboard, 1);
  *board = (FrScoreboard){corner, n_solvers, .rows = g_array_new(FALSE, TRUE, sizeof(FrScoreRow))};
  g_array_set_clear_func(board->rows, clear_row);
  return board;
}

/* Takes `title`. */
static FrScoreRow *add_row(FrScoreboard *board, char *title) {
  g_array_set_size(board->rows, board->rows->len + 1);
  FrScoreRow *row = &g_array_index(board->rows, FrScoreRow, board->rows->len - 1);
  row->title = title;
  return row;
}

static void fill_row(FrScoreRow *row, FrFigure figure, const double *values, size_t n_values) {
  double largest = 0;
  for (size_t i = 0; i < n_values; i++)
    largest = fmax(largest, values[i]);
  for (size_t i = 0; i < n_values; i++)
    row->scores[i] = (FrScore){fr_figure_format(figure, values[i]),
                               .bar = values[i] > 0 ? values[i] / largest : 0};
}

static bool costs_differ_from_lengths(const FrRaceEntry *entries, size_t n_entries) {
  for (size_t i = 0; i < n_entries; i++) {
    const FrResult *result = entries[i].result;
    if (result && result->status == FR_STATUS_SOLVED && result->cost > result->path->length)
      return true;
  }
  return false;
}

FrScoreboard *fr_scoreboard_new_for_race(FrRace *race) {
  const FrRaceEntry *entries = fr_race_get_entries(race);
  FrScoreboard *board = new_board("", fr_race_count_entries(race));
  FrScoreRow *verdicts = add_row(board, g_strdup(_("Result")));
  for (size_t i = 0; i < board->n_solvers; i++) {
    const bool its_turn = i == 0 || entries[i - 1].result;
    board->solvers[i] = fr_solver_title(&entries[i].solver, fr_race_get_problem(race));
    verdicts->scores[i].text = g_strdup(entries[i].result ? fr_result_verdict(entries[i].result)
                                        : its_turn        ? _("Searching…")
                                                          : _("Waiting"));
  }

  for (FrFigure figure = 0; figure < FR_N_FIGURES; figure++) {
    if (figure == FR_FIGURE_COST && !costs_differ_from_lengths(entries, board->n_solvers))
      continue;
    double values[FR_RACE_MAX_SOLVERS];
    for (size_t i = 0; i < board->n_solvers; i++)
      values[i] = entries[i].result ? fr_figures_from_result(entries[i].result).values[figure]
                                    : (double)NAN;
    fill_row(add_row(board, g_strdup(fr_figure_title(figure))), figure, values, board->n_solvers);
  }
  return board;
}

static FrScore score_cell(const FrStudyCell *cell, FrFigure figure) {
  if (cell->limit != FR_LIMIT_NONE)
    return (FrScore){g_strdup(fr_limit_verdict(cell->limit))};
  FrScore score = {fr_figure_format(figure, cell->means.values[figure])};
  if (cell->n_solved < cell->n_tried)
    score.aside = g_strdup_printf(_("solved %u of %u"), cell->n_solved, cell->n_tried);
  else if (cell->n_solved > 0 && figure != FR_FIGURE_BRANCHING)
    /* Translators: the effective branching factor. */
    score.aside = g_strdup_printf(_("b* %.2f"), cell->means.values[FR_FIGURE_BRANCHING]);
  return score;
}

FrScoreboard *fr_scoreboard_new_for_study(const FrStudy *study, FrFigure figure) {
  FrScoreboard *board = new_board(_("Depth"), study->plan.n_solvers);
  for (size_t i = 0; i < board->n_solvers; i++)
    board->solvers[i] = fr_solver_title(&study->plan.solvers[i], study->problem);
  for (size_t depth = 0; depth < study->n_rows; depth++) {
    FrScoreRow *row = add_row(board, fr_format_count(fr_study_depth(study, depth)));
    for (size_t i = 0; i < board->n_solvers; i++)
      row->scores[i] = score_cell(fr_study_cell(study, depth, i), figure);
  }
  return board;
}

void fr_scoreboard_free(FrScoreboard *board) {
  for (size_t i = 0; i < board->n_solvers; i++)
    g_free(board->solvers[i]);
  g_array_unref(board->rows);
  g_free(board);
}

char *fr_scoreboard_describe(const FrScoreboard *board) {
  GString *text = g_string_new(NULL);
  for (size_t i = 0; i < board->n_solvers; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "; " : "", board->solvers[i]);
  for (guint index = 0; index < board->rows->len; index++) {
    const FrScoreRow *row = &g_array_index(board->rows, FrScoreRow, index);
    g_string_append_printf(text, "\n%s", row->title);
    for (size_t i = 0; i < board->n_solvers; i++)
      g_string_append_printf(text, "%s%s", i > 0 ? "; " : ": ", row->scores[i].text);
  }
  return g_string_free(text, FALSE);
}
