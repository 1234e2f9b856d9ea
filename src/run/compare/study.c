#include "run/compare/study.h"

#include "puzzle/scramble.h"

#include <math.h>
#include <string.h>

/* How often a walk is measured before its depth counts as out of reach. Some depths have no boards
 * at all: none of 3×3 needs more than 31 moves. */
#define MAX_WALK_LEGS 5000

static void forget_means(FrStudyCell *cell) {
  for (FrFigure figure = 0; figure < FR_N_FIGURES; figure++)
    cell->means.values[figure] = (double)NAN;
}

FrStudy *fr_study_new(const FrStudyPlan *plan) {
  FrStudy *study = g_new(FrStudy, 1);
  study->problem = fr_problem_new_puzzle((FrPuzzle){plan->goal, plan->goal});
  study->plan = *plan;
  study->plan.goal = study->problem->puzzle.goal;
  study->plan.solvers = g_memdup2(plan->solvers, plan->n_solvers * sizeof(FrSolver));
  study->n_rows = (plan->last_depth - plan->first_depth) / plan->depth_step + 1;
  study->cells = g_new0(FrStudyCell, study->n_rows * plan->n_solvers);
  for (size_t i = 0; i < study->n_rows * plan->n_solvers; i++)
    forget_means(&study->cells[i]);
  return study;
}

FrStudy *fr_study_copy(const FrStudy *study) {
  FrStudy *copy = fr_study_new(&study->plan);
  memcpy(copy->cells, study->cells, study->n_rows * study->plan.n_solvers * sizeof(FrStudyCell));
  return copy;
}

void fr_study_free(FrStudy *study) {
  fr_problem_unref(study->problem);
  g_free((FrSolver *)study->plan.solvers);
  g_free(study->cells);
  g_free(study);
}

/* A random walk from the goal, ended where it first lies `depth` moves away. A move changes that
 * distance by one, so a leg as long as the shortfall never overshoots. NULL if none is found. */
static FrProblem *scramble_to_depth(const FrStudyPlan *plan, uint32_t depth, FrRandom *random,
                                    GCancellable *cancellable) {
  FrSolver prover = fr_solver_named(FR_DOMAIN_PUZZLE, "auto");
  prover.options.until_proven = true;
  prover.options.threads = 1;

  g_autoptr(FrProblem) problem = fr_problem_new_puzzle((FrPuzzle){plan->goal, plan->goal});
  uint32_t distance = 0;
  for (int leg = 0; leg < MAX_WALK_LEGS && distance < depth; leg++) {
    g_autoptr(FrBoard) board = fr_scramble(problem->puzzle.start, depth - distance, random);
    fr_problem_unref(problem);
    problem = fr_problem_new_puzzle((FrPuzzle){board, plan->goal});

    g_auto(FrResult) result = fr_solve(&(FrJob){problem, prover}, cancellable);
    if (!result.optimal || g_cancellable_is_cancelled(cancellable))
      return NULL;
    distance = result.path->length;
  }
  return distance == depth ? g_steal_pointer(&problem) : NULL;
}

static void add_solution(FrStudyCell *cell, const FrResult *result, uint32_t depth) {
  const FrFigures figures = fr_figures_from_result(result);
  cell->n_solved++;
  cell->n_shortest += result->path->length == depth;
  for (FrFigure figure = 0; figure < FR_N_FIGURES; figure++) {
    double *mean = &cell->means.values[figure];
    const double value = figures.values[figure];
    *mean = cell->n_solved == 1 ? value : *mean + (value - *mean) / cell->n_solved;
  }
}

static FrStudyCell *edit_cell(FrStudy *study, size_t row, size_t solver) {
  return (FrStudyCell *)fr_study_cell(study, row, solver);
}

static void try_board(FrStudy *study, size_t row, size_t solver, FrProblem *problem,
                      GCancellable *cancellable) {
  FrStudyCell *cell = edit_cell(study, row, solver);
  if (cell->limit != FR_LIMIT_NONE)
    return;
  g_auto(FrResult) result = fr_solve(&(FrJob){problem, study->plan.solvers[solver]}, cancellable);
  if (result.limit == FR_LIMIT_CANCELLED)
    return;

  cell->n_tried++;
  if (result.status == FR_STATUS_SOLVED) {
    add_solution(cell, &result, fr_study_depth(study, row));
  } else if (result.limit != FR_LIMIT_GAVE_UP) {
    forget_means(cell);
    for (size_t later = row; later < study->n_rows; later++)
      edit_cell(study, later, solver)->limit = result.limit;
  }
}

static bool has_contenders(const FrStudy *study, size_t row) {
  for (size_t solver = 0; solver < study->plan.n_solvers; solver++)
    if (fr_study_cell(study, row, solver)->limit == FR_LIMIT_NONE)
      return true;
  return false;
}

bool fr_study_run(FrStudy *study, GCancellable *cancellable, FrStudyProgressFunc progress,
                  void *data) {
  const FrStudyPlan *plan = &study->plan;
  for (size_t row = 0; row < study->n_rows; row++) {
    const uint32_t depth = fr_study_depth(study, row);
    FrRandom random = fr_random_from_seed(plan->seed ^ (uint64_t)depth << 32);
    for (uint32_t board = 0; board < plan->n_boards && has_contenders(study, row); board++) {
      g_autoptr(FrProblem) problem = scramble_to_depth(plan, depth, &random, cancellable);
      /* Greater depths are further out of reach still. */
      if (!problem)
        return !g_cancellable_is_cancelled(cancellable);
      for (size_t solver = 0; solver < plan->n_solvers; solver++)
        try_board(study, row, solver, problem, cancellable);
      if (progress)
        progress(study, ((double)row + (board + 1.0) / plan->n_boards) / (double)study->n_rows,
                 data);
    }
  }
  return !g_cancellable_is_cancelled(cancellable);
}
