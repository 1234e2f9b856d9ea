#include "cli/comparison-tables.h"

#include "cli/terminal.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <stdio.h>

void fr_print_race(const FrProblem *problem, const FrRaceEntry *entries, size_t n_entries) {
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  const bool with_cost = problem->domain == FR_DOMAIN_MAZE;
  g_ptr_array_add(cells, g_strdup(_("Solver")));
  g_ptr_array_add(cells, g_strdup(_("Result")));
  for (FrFigure figure = 0; figure < FR_N_FIGURES; figure++)
    if (figure != FR_FIGURE_COST || with_cost)
      g_ptr_array_add(cells, g_strdup(fr_figure_title(figure)));
  const guint n_columns = cells->len;

  for (const FrRaceEntry *entry = entries; entry < entries + n_entries; entry++) {
    const FrFigures figures = fr_figures_from_result(entry->result);
    g_ptr_array_add(cells, fr_solver_title(&entry->solver, problem));
    g_ptr_array_add(cells, g_strdup(fr_result_verdict(entry->result)));
    for (FrFigure figure = 0; figure < FR_N_FIGURES; figure++)
      if (figure != FR_FIGURE_COST || with_cost)
        g_ptr_array_add(cells, fr_figure_format(figure, figures.values[figure]));
  }
  fr_terminal_print_table(cells, n_columns, 2);
}

/* A mean over fewer boards than were asked for says over how many. */
static char *describe_cell(const FrStudy *study, const FrStudyCell *cell, FrFigure figure) {
  if (cell->limit != FR_LIMIT_NONE)
    return g_strdup(fr_limit_verdict(cell->limit));
  g_autofree char *mean = fr_figure_format(figure, cell->means.values[figure]);
  if (cell->n_tried == 0 || cell->n_solved == study->plan.n_boards)
    return g_steal_pointer(&mean);
  /* Translators: a mean, and the number of boards that it is taken over. */
  return g_strdup_printf(_("%s (%u solved)"), mean, cell->n_solved);
}

static void print_figure(const FrStudy *study, FrFigure figure, const char *heading) {
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(cells, g_strdup(_("Depth")));
  for (size_t solver = 0; solver < study->plan.n_solvers; solver++)
    g_ptr_array_add(cells, fr_solver_title(&study->plan.solvers[solver], study->problem));
  const guint n_columns = cells->len;

  for (size_t row = 0; row < study->n_rows; row++) {
    g_ptr_array_add(cells, g_strdup_printf("%u", fr_study_depth(study, row)));
    for (size_t solver = 0; solver < study->plan.n_solvers; solver++)
      g_ptr_array_add(cells, describe_cell(study, fr_study_cell(study, row, solver), figure));
  }
  printf("\n%s\n", heading);
  fr_terminal_print_table(cells, n_columns, 0);
}

static bool has_longer_solutions(const FrStudy *study) {
  for (size_t i = 0; i < study->n_rows * study->plan.n_solvers; i++)
    if (study->cells[i].n_shortest < study->cells[i].n_solved)
      return true;
  return false;
}

void fr_print_study(const FrStudy *study) {
  const FrStudyPlan *plan = &study->plan;
  printf(ngettext("Means over %u board of %d×%d at each depth.",
                  "Means over %u boards of %d×%d at each depth.", plan->n_boards),
         plan->n_boards, plan->goal->width, plan->goal->height);
  putchar('\n');
  print_figure(study, FR_FIGURE_GENERATED, _("States generated"));
  print_figure(study, FR_FIGURE_BRANCHING, _("Effective branching factor"));
  if (has_longer_solutions(study))
    print_figure(study, FR_FIGURE_LENGTH, _("Length of the solution"));
}
