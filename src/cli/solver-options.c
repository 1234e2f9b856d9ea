#include "cli/solver-options.h"

#include "cli/arguments.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_WEIGHT 1000
#define MAX_WIDTH 1000000000
#define MIN_SECONDS 0.0001
#define MAX_SECONDS 1e9
#define MAX_MEBIBYTES (1U << 24)
#define MAX_THREADS 1024
#define MAX_RERUNS 1000000

typedef struct {
  char *algorithm, *heuristic, *weight, *width;
} Choice;

static struct {
  Choice choice;
  char *order, *tie_break, *reruns;
  char *time_limit, *memory_limit, *threads;
  gboolean optimal;
} given;

const GOptionEntry fr_solver_options[] = {
    FR_TEXT_OPTION("algorithm", &given.choice.algorithm,
                   N_("One of the algorithms below (default: auto)"), N_("NAME")),
    FR_TEXT_OPTION("heuristic", &given.choice.heuristic, N_("One of the heuristics below"),
                   N_("NAME")),
    FR_TEXT_OPTION("weight", &given.choice.weight, N_("Of h, for weighted-astar (default: 2)"),
                   "W"),
    FR_TEXT_OPTION("width", &given.choice.width,
                   N_("States kept by capped-astar and beam (default: 1000)"), "N"),
    {NULL},
};

const GOptionEntry fr_optimal_options[] = {
    FR_FLAG_OPTION("optimal", &given.optimal, N_("Go on until the answer is proven shortest")),
    {NULL},
};

const GOptionEntry fr_reruns_options[] = {
    FR_TEXT_OPTION("reruns", &given.reruns, N_("Further trials for an agent that learns"),
                   "N|settled"),
    {NULL},
};

const GOptionEntry fr_order_options[] = {
    FR_TEXT_OPTION("order", &given.order, N_("The order of successors (default: UDRL)"), "UDRL"),
    FR_TEXT_OPTION("tie-break", &given.tie_break,
                   N_("Among equal f: deepest (default), newest or oldest"), N_("RULE")),
    {NULL},
};

const GOptionEntry fr_limit_options[] = {
    FR_TEXT_OPTION("time-limit", &given.time_limit, N_("The most time for each answer"),
                   N_("SECONDS")),
    FR_TEXT_OPTION("memory-limit", &given.memory_limit, N_("The most memory for each answer"),
                   "MIB"),
    FR_TEXT_OPTION("threads", &given.threads, N_("The most threads (default: one for each core)"),
                   "N"),
    {NULL},
};

static bool check_applies(const char *option, bool is_given, bool applies,
                          const FrAlgorithm *algorithm, GError **error) {
  return !is_given || applies ||
         fr_refuse(error, _("%s does not apply to the algorithm “%s”"), option, algorithm->name);
}

static bool parse_heuristic(const char *name, FrDomain domain, FrSolver *solver, GError **error) {
  if (!name)
    return true;
  const FrHeuristicEntry *entry = fr_heuristic_find(domain, name, error);
  if (!entry)
    return false;
  /* To ask for none where there is none is to ask for nothing. */
  const FrAlgorithm *algorithm = solver->algorithm;
  if (algorithm->options & FR_OPTION_HEURISTIC)
    solver->options.heuristic = entry->heuristic;
  else if (entry->heuristic != FR_HEURISTIC_NONE || algorithm->family == FR_FAMILY_AUTOMATIC)
    return check_applies("--heuristic", true, false, algorithm, error);
  return true;
}

static bool parse_order(const char *text, FrDirection *order, GError **error) {
  if (!text)
    return true;
  g_autofree char *letters = g_ascii_strup(text, -1);
  for (FrDirection way = 0; way < (FrDirection)FR_N_STRAIGHT_DIRECTIONS; way++) {
    const char *place = strchr(letters, fr_direction_letter(way));
    if (!place || strlen(letters) != FR_N_STRAIGHT_DIRECTIONS)
      return fr_refuse(error, _("--order takes each of U, D, L and R once, not “%s”"), text);
    order[place - letters] = way;
  }
  return true;
}

bool fr_parse_limits(FrLimits *limits, uint32_t *threads, GError **error) {
  uint32_t mebibytes = 0;
  if (!fr_parse_count("--memory-limit", given.memory_limit, 1, MAX_MEBIBYTES, &mebibytes, error))
    return false;
  limits->bytes = (size_t)mebibytes << 20;
  return fr_parse_number("--time-limit", given.time_limit, MIN_SECONDS, MAX_SECONDS,
                         &limits->seconds, error) &&
         fr_parse_count("--threads", given.threads, 1, MAX_THREADS, threads, error);
}

static bool parse_search_options(FrSolver *solver, GError **error) {
  static const char *const tie_breaks[] = {
      [FR_TIE_BREAK_DEEPEST] = "deepest",
      [FR_TIE_BREAK_NEWEST] = "newest",
      [FR_TIE_BREAK_OLDEST] = "oldest",
      NULL,
  };
  FrSearchOptions *options = &solver->options;
  return parse_order(given.order, options->order, error) &&
         fr_parse_choice("--tie-break", given.tie_break, tie_breaks, &options->tie_break, error) &&
         fr_parse_limits(&solver->limits, &options->threads, error);
}

static bool parse_choice(const Choice *choice, FrDomain domain, FrSolver *solver, GError **error) {
  const FrAlgorithm *algorithm =
      fr_algorithm_find(domain, choice->algorithm ? choice->algorithm : "auto", error);
  if (!algorithm)
    return false;
  *solver = (FrSolver){algorithm, FR_SEARCH_OPTIONS_DEFAULT};
  const FrOptionFlags has = algorithm->options;
  return check_applies("--weight", choice->weight, has & FR_OPTION_WEIGHT, algorithm, error) &&
         check_applies("--width", choice->width, has & FR_OPTION_WIDTH, algorithm, error) &&
         parse_heuristic(choice->heuristic, domain, solver, error) &&
         fr_parse_number("--weight", choice->weight, 1, MAX_WEIGHT, &solver->options.weight,
                         error) &&
         fr_parse_count("--width", choice->width, 1, MAX_WIDTH, &solver->options.width, error) &&
         parse_search_options(solver, error);
}

static bool parse_reruns(const char *text, uint32_t *reruns, GError **error) {
  if (g_strcmp0(text, "settled") != 0)
    return fr_parse_count("--reruns", text, 0, MAX_RERUNS, reruns, error);
  *reruns = FR_RERUN_UNTIL_SETTLED;
  return true;
}

bool fr_job_apply_options(FrJob *job, FrDomain domain, GError **error) {
  if (!parse_choice(&given.choice, domain, &job->solver, error))
    return false;
  job->solver.options.until_proven = given.optimal;
  const FrAlgorithm *algorithm = job->solver.algorithm;
  const FrOptionFlags has = algorithm->options;
  return check_applies("--optimal", given.optimal, algorithm->optimal, algorithm, error) &&
         check_applies("--order", given.order, has & FR_OPTION_ORDER, algorithm, error) &&
         check_applies("--tie-break", given.tie_break, has & FR_OPTION_TIE_BREAK, algorithm,
                       error) &&
         check_applies("--reruns", given.reruns, has & FR_OPTION_RERUNS, algorithm, error) &&
         parse_reruns(given.reruns, &job->script.reruns, error);
}

bool fr_parse_solver(const char *text, FrDomain domain, FrSolver *solver, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, ":", -1);
  const FrAlgorithm *algorithm = fr_algorithm_find(domain, parts[0] ? parts[0] : "", error);
  if (!algorithm)
    return false;

  Choice choice = {parts[0]};
  char **number = algorithm->options & FR_OPTION_WIDTH ? &choice.width : &choice.weight;
  for (char **part = parts + 1; *part; part++) {
    char **field = g_ascii_isdigit(**part) ? number : &choice.heuristic;
    if (*field)
      return fr_refuse(error, _("“%s” is not ALGORITHM[:HEURISTIC][:WEIGHT-OR-WIDTH]"), text);
    *field = *part;
  }
  return parse_choice(&choice, domain, solver, error);
}

void fr_append_solver_names(GString *help, FrDomain domain) {
  g_string_append_printf(help, "%s\n", _("Algorithms:"));
  const FrAlgorithm *algorithm = NULL;
  for (size_t i = 0; (algorithm = fr_algorithm_nth(domain, i)); i++)
    fr_append_help_row(help, algorithm->name, _(algorithm->explanation));

  g_string_append_printf(help, "\n%s\n", _("Heuristics:"));
  const FrHeuristicEntry *heuristic = NULL;
  for (size_t i = 0; (heuristic = fr_heuristic_nth(domain, i)); i++)
    fr_append_help_row(help, heuristic->name, _(heuristic->explanation));
  g_string_append_c(help, '\n');
}
