#include "run/compare/figures.h"

#include "run/summary.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
  const char *name, *title;
} figure_labels[FR_N_FIGURES] = {
    [FR_FIGURE_LENGTH] = {"length", N_("Length")},
    [FR_FIGURE_COST] = {"cost", N_("Cost")},
    [FR_FIGURE_EXPANDED] = {"expanded", N_("Expanded")},
    [FR_FIGURE_GENERATED] = {"generated", N_("Generated")},
    [FR_FIGURE_PEAK_OPEN] = {"peak_open", N_("Peak open")},
    [FR_FIGURE_MEMORY] = {"peak_bytes", N_("Memory")},
    [FR_FIGURE_SECONDS] = {"seconds", N_("Time")},
    /* Translators: short for the effective branching factor. */
    [FR_FIGURE_BRANCHING] = {"branching", N_("Branching")},
};

FrFigures fr_figures_from_result(const FrResult *result) {
  const bool solved = result->status == FR_STATUS_SOLVED;
  const uint32_t length = solved ? result->path->length : 0;
  return (FrFigures){{
      [FR_FIGURE_LENGTH] = solved ? length : (double)NAN,
      [FR_FIGURE_COST] = solved ? result->cost : (double)NAN,
      [FR_FIGURE_EXPANDED] = (double)result->expanded,
      [FR_FIGURE_GENERATED] = (double)result->generated,
      [FR_FIGURE_PEAK_OPEN] = (double)result->peak_open,
      [FR_FIGURE_MEMORY] = (double)result->peak_bytes,
      [FR_FIGURE_SECONDS] = result->seconds,
      [FR_FIGURE_BRANCHING] = fr_effective_branching_factor(result->generated, length),
  }};
}

/* The geometric series in closed form, written so that it stays exact near a factor of 1. */
static double count_tree_nodes(double factor, uint32_t depth) {
  return factor == 1 ? depth : factor * expm1(depth * log(factor)) / (factor - 1);
}

double fr_effective_branching_factor(uint64_t generated, uint32_t depth) {
  if (generated == 0 || depth == 0)
    return (double)NAN;
  double low = 0;
  double high = pow((double)generated, 1.0 / depth);
  for (int halving = 0; halving < DBL_MANT_DIG; halving++) {
    const double middle = (low + high) / 2;
    *(count_tree_nodes(middle, depth) < (double)generated ? &low : &high) = middle;
  }
  return high;
}

const char *fr_figure_name(FrFigure figure) {
  return figure_labels[figure].name;
}

const char *fr_figure_title(FrFigure figure) {
  return _(figure_labels[figure].title);
}

char *fr_figure_format(FrFigure figure, double value) {
  if (isnan(value))
    return g_strdup("–");
  switch (figure) {
  case FR_FIGURE_LENGTH:
  case FR_FIGURE_COST:
    return fr_format_cost(value);
  case FR_FIGURE_MEMORY:
    return g_format_size_full((guint64)value, G_FORMAT_SIZE_IEC_UNITS);
  case FR_FIGURE_SECONDS:
    return fr_format_seconds(value);
  case FR_FIGURE_BRANCHING:
    return g_strdup_printf("%.2f", value);
  default:
    return fr_format_count((uint64_t)round(value));
  }
}

const char *fr_result_verdict(const FrResult *result) {
  if (result->status == FR_STATUS_LIMIT)
    return fr_limit_verdict(result->limit);
  if (result->status == FR_STATUS_UNSOLVABLE)
    return _("Impossible");
  return result->optimal ? _("Optimal") : _("Not proven");
}

char *fr_solver_title(const FrSolver *solver, const FrProblem *problem) {
  const FrAlgorithm *algorithm = solver->algorithm;
  const FrSearchOptions *options = &solver->options;
  const char *title = _(algorithm->title);
  if (!(algorithm->options & FR_OPTION_HEURISTIC))
    return g_strdup(title);

  const char *heuristic = options->heuristic == FR_HEURISTIC_NONE
                              ? _("no heuristic")
                              : _(fr_heuristic_resolve(options->heuristic, problem)->title);
  if (algorithm->options & FR_OPTION_WEIGHT)
    /* Translators: an algorithm, its heuristic, and the weight of that. */
    return g_strdup_printf(_("%s (%s, weight %g)"), title, heuristic, options->weight);
  if (algorithm->options & FR_OPTION_WIDTH)
    return g_strdup_printf(_("%s (%s, width %u)"), title, heuristic, options->width);
  /* Translators: an algorithm and its heuristic. */
  return g_strdup_printf(_("%s (%s)"), title, heuristic);
}
