#include "run/compare/csv.h"

#include <math.h>

#define SOLVER_COLUMNS "algorithm,heuristic,weight,width"

const char *fr_status_name(FrStatus status) {
  static const char *const names[] = {
      [FR_STATUS_LIMIT] = "limit",
      [FR_STATUS_SOLVED] = "solved",
      [FR_STATUS_UNSOLVABLE] = "unsolvable",
  };
  return names[status];
}

const char *fr_limit_name(FrLimit limit) {
  static const char *const names[] = {
      [FR_LIMIT_NONE] = "",           [FR_LIMIT_TIME] = "time",
      [FR_LIMIT_MEMORY] = "memory",   [FR_LIMIT_CANCELLED] = "cancelled",
      [FR_LIMIT_GAVE_UP] = "gave-up",
  };
  return names[limit];
}

/* NAN leaves the field empty. */
static void append_number(GString *csv, double value) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_c(csv, ',');
  if (!isnan(value))
    g_string_append(csv, g_ascii_formatd(text, sizeof text, "%.12g", round(value * 1e6) / 1e6));
}

static void append_solver(GString *csv, const FrSolver *solver, const FrProblem *problem) {
  const FrOptionFlags has = solver->algorithm->options;
  const FrSearchOptions *options = &solver->options;
  g_string_append_printf(csv, "%s,", solver->algorithm->name);
  if (has & FR_OPTION_HEURISTIC)
    g_string_append(csv, fr_heuristic_resolve(options->heuristic, problem)->name);
  append_number(csv, has & FR_OPTION_WEIGHT ? options->weight : (double)NAN);
  append_number(csv, has & FR_OPTION_WIDTH ? options->width : (double)NAN);
}

/* Each line ends with the figures. */
static GString *start_table(const char *first_columns) {
  GString *csv = g_string_new(first_columns);
  for (FrFigure figure = 0; figure < FR_N_FIGURES; figure++)
    g_string_append_printf(csv, ",%s", fr_figure_name(figure));
  return g_string_append_c(csv, '\n');
}

static void finish_line(GString *csv, const FrFigures *figures) {
  for (FrFigure figure = 0; figure < FR_N_FIGURES; figure++)
    append_number(csv, figures->values[figure]);
  g_string_append_c(csv, '\n');
}

char *fr_race_to_csv(const FrProblem *problem, const FrRaceEntry *entries, size_t n_entries) {
  GString *csv = start_table(SOLVER_COLUMNS ",status,limit,optimal");
  for (size_t i = 0; i < n_entries; i++) {
    const FrResult *result = entries[i].result;
    const FrFigures figures = fr_figures_from_result(result);
    append_solver(csv, &entries[i].solver, problem);
    g_string_append_printf(csv, ",%s,%s,%s", fr_status_name(result->status),
                           fr_limit_name(result->limit), result->optimal ? "true" : "false");
    finish_line(csv, &figures);
  }
  return g_string_free(csv, FALSE);
}

char *fr_study_to_csv(const FrStudy *study) {
  GString *csv = start_table("depth," SOLVER_COLUMNS ",boards,solved,shortest,limit");
  for (size_t row = 0; row < study->n_rows; row++) {
    for (size_t solver = 0; solver < study->plan.n_solvers; solver++) {
      const FrStudyCell *cell = fr_study_cell(study, row, solver);
      g_string_append_printf(csv, "%u,", fr_study_depth(study, row));
      append_solver(csv, &study->plan.solvers[solver], study->problem);
      g_string_append_printf(csv, ",%u,%u,%u,%s", cell->n_tried, cell->n_solved, cell->n_shortest,
                             fr_limit_name(cell->limit));
      finish_line(csv, &cell->means);
    }
  }
  return g_string_free(csv, FALSE);
}
