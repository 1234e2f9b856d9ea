/* frontier-cli puzzle: one board, or a batch of them. */
#include "cli/arguments.h"
#include "cli/exports.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cli/series.h"
#include "cli/solve.h"
#include "cli/solver-options.h"
#include "formats/batch.h"

#include <glib/gi18n.h>

static gboolean as_batch;

static const GOptionEntry batch_options[] = {
    FR_FLAG_OPTION("batch", &as_batch, N_("Read one board a line")),
    {NULL},
};

static bool answer_line(FrBatch *batch, FrJob job, FrSeries *series, GError **error) {
  g_autoptr(FrBoard) board = fr_batch_read(batch, error);
  if (!board)
    return false;
  g_autoptr(FrBoard) goal = fr_input_new_goal(board->width, board->height, error);
  g_autoptr(FrProblem) problem = goal ? fr_problem_new_puzzle((FrPuzzle){board, goal}) : NULL;
  job.problem = problem;
  if (!problem || !fr_job_check(&job, error))
    return false;

  g_autoptr(FrTrace) trace = fr_progress_is_shown() ? fr_trace_new(0) : NULL;
  job.trace = trace;
  fr_progress_set_label(g_strdup_printf(_("Board %u"), series->n_questions + 1));
  g_auto(FrResult) result = fr_progress_solve(&job);
  fr_series_add_answer(series, &job, &result, (FrAnswerOrigin){fr_batch_line(batch)});
  return true;
}

static FrExit solve_batch(const char *path, GError **error) {
  FrJob job = {0};
  if (!fr_check_not_given(fr_export_options, "--batch", error) ||
      !fr_job_apply_options(&job, FR_DOMAIN_PUZZLE, error))
    return FR_EXIT_BAD_INPUT;
  FrReadHints hints = {FR_CONTENT_BOARD};
  g_autoptr(GBytes) bytes = fr_input_load(path, &hints, error);
  if (!bytes)
    return FR_EXIT_BAD_INPUT;

  g_autoptr(FrBatch) batch = fr_batch_new(bytes, &hints);
  FrSeries series = {0};
  while (fr_batch_next(batch) && fr_series_may_continue(&series)) {
    g_autoptr(GError) fault = NULL;
    if (!answer_line(batch, job, &series, &fault))
      fr_series_add_error(&series, fr_input_name(path), fault->message,
                          (FrAnswerOrigin){fr_batch_line(batch)});
  }
  if (series.n_questions == 0 && series.status == FR_EXIT_SUCCESS) {
    fr_refuse(error, _("%s: There are no boards in it"), fr_input_name(path));
    return FR_EXIT_BAD_INPUT;
  }
  return fr_series_finish(&series);
}

static FrExit run(char **operands, GError **error) {
  return as_batch ? solve_batch(operands[0], error)
                  : fr_solve_input(operands[0], FR_CONTENT_BOARD, error);
}

static void append_names(GString *help) {
  fr_append_solver_names(help, FR_DOMAIN_PUZZLE);
}

const FrCommand fr_puzzle_command = {
    .name = "puzzle",
    .synopsis = N_("[FILE | - | --board TEXT]"),
    .summary = N_("Solve a sliding puzzle"),
    .examples = "  frontier-cli puzzle --board '8 6 7/2 5 4/3 0 1'\n"
                "  frontier-cli puzzle board.txt --algorithm astar --heuristic linear-conflict\n"
                "  frontier-cli scramble --size 4x4 --random --count 9 |\n"
                "    frontier-cli puzzle - --batch --json",
    .options = {fr_board_text_options, batch_options, fr_board_options, fr_solver_options,
                fr_optimal_options, fr_order_options, fr_limit_options, fr_json_options,
                fr_export_options},
    .max_operands = 1,
    .run = run,
    .append_names = append_names,
};
