/* The textbook's table of search cost against solution depth: several solvers on the same seeded
 * scrambles, grouped by the true length of their shortest solutions. */
#pragma once

#include "run/compare/figures.h"

typedef struct {
  const FrBoard *goal;
  const FrSolver *solvers; /* each passes fr_job_check() on the goal; limits apply to each board */
  size_t n_solvers;
  uint32_t first_depth, last_depth, depth_step; /* all at least 1, and first <= last */
  uint32_t n_boards;                            /* at each depth */
  uint64_t seed; /* a depth gets the same boards whatever else is in the study */
} FrStudyPlan;

/* One solver at one depth. */
typedef struct {
  uint32_t n_tried, n_solved;
  uint32_t n_shortest; /* solved in as few moves as the depth, proven or not */
  FrFigures means;     /* over the boards that it solved; NAN if none, or if it is retired */

  /* TIME or MEMORY once that limit has retired the solver, here or at a lesser depth. Means over
   * only the boards that were easy enough would flatter it. */
  FrLimit limit;
} FrStudyCell;

typedef struct {
  FrProblem *problem; /* the goal, as a solved puzzle */
  FrStudyPlan plan;   /* points into the study */
  size_t n_rows;      /* one for each depth; no solver has tried a depth that has no boards */
  FrStudyCell *cells; /* read through fr_study_cell() */
} FrStudy;

/* Called after each board, on the thread that runs the study. To show the table as it fills, hand
 * the other thread a copy. */
typedef void (*FrStudyProgressFunc)(const FrStudy *study, double fraction, void *data);

/* An empty table. Copies the plan. */
FrStudy *fr_study_new(const FrStudyPlan *plan);
FrStudy *fr_study_copy(const FrStudy *study);
void fr_study_free(FrStudy *study);

/* Fills the table in, on this thread. Cancelled, it returns false and keeps what it has. Both
 * `cancellable` and `progress` may be NULL. */
bool fr_study_run(FrStudy *study, GCancellable *cancellable, FrStudyProgressFunc progress,
                  void *data);

static inline uint32_t fr_study_depth(const FrStudy *study, size_t row) {
  return study->plan.first_depth + (uint32_t)row * study->plan.depth_step;
}

static inline const FrStudyCell *fr_study_cell(const FrStudy *study, size_t row, size_t solver) {
  return &study->cells[row * study->plan.n_solvers + solver];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrStudy, fr_study_free)
