/* The figures by which solvers are compared, as numbers and as people read them. */
#pragma once

#include "run/job.h"

typedef enum {
  FR_FIGURE_LENGTH,
  FR_FIGURE_COST,
  FR_FIGURE_EXPANDED,
  FR_FIGURE_GENERATED,
  FR_FIGURE_PEAK_OPEN,
  FR_FIGURE_MEMORY, /* in bytes */
  FR_FIGURE_SECONDS,
  FR_FIGURE_BRANCHING,
} FrFigure;

#define FR_N_FIGURES (FR_FIGURE_BRANCHING + 1)

/* NAN stands for a figure that there is none of, such as the length of an unsolved run. */
typedef struct {
  double values[FR_N_FIGURES];
} FrFigures;

/* One solver's part in a race. The result is borrowed. */
typedef struct {
  FrSolver solver;
  const FrResult *result;
} FrRaceEntry;

FrFigures fr_figures_from_result(const FrResult *result);

/* The b of the even tree of this depth that has as many nodes: generated = b + b² + … + b^depth.
 * NAN if either is 0. */
double fr_effective_branching_factor(uint64_t generated, uint32_t depth);

/* The name that scripts use, such as "peak_open". */
const char *fr_figure_name(FrFigure figure);

/* Translated, and short enough to head a column. */
const char *fr_figure_title(FrFigure figure);

/* For people, with its unit; a dash for NAN. `value` may be a mean. */
char *fr_figure_format(FrFigure figure, double value);

/* A word or two for a table, such as "Optimal" or "Out of time". Translated. */
const char *fr_result_verdict(const FrResult *result);

/* With the settings that tell it from its rivals, such as "Weighted A* (Manhattan, weight 2)". */
char *fr_solver_title(const FrSolver *solver, const FrProblem *problem);
