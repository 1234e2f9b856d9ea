#include "run/summary.h"

#include "puzzle/solvability.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>

char *fr_format_count(uint64_t count) {
  return g_strdup_printf("%'" PRIu64, count);
}

char *fr_format_cost(double cost) {
  return g_strdup_printf("%'.*f", fabs(cost - round(cost)) < 0.005 ? 0 : 2, cost);
}

char *fr_format_seconds(double seconds) {
  if (seconds >= 1)
    return g_strdup_printf(_("%.1f s"), seconds);
  return g_strdup_printf(_("%.*f ms"), seconds < 0.001 ? 2 : seconds < 0.01, seconds * 1000);
}

static bool is_agent(const FrJob *job) {
  return job->solver.algorithm->family == FR_FAMILY_AGENT;
}

static char *describe_length(const FrJob *job, uint32_t length, double cost) {
  g_autofree char *count = fr_format_count(length);
  if (job->problem->domain == FR_DOMAIN_PUZZLE)
    return g_strdup_printf(ngettext("%s move", "%s moves", length), count);
  if (cost <= length)
    return g_strdup_printf(ngettext("%s step", "%s steps", length), count);
  g_autofree char *amount = fr_format_cost(cost);
  return g_strdup_printf(ngettext("%s step costing %s", "%s steps costing %s", length), count,
                         amount);
}

static char *describe_best_so_far(const char *length, uint32_t lower_bound) {
  g_autofree char *bound = fr_format_count(lower_bound);
  /* Translators: such as "130 moves so far, at least 98 needed". */
  return g_strdup_printf(_("%s so far, at least %s needed"), length, bound);
}

static char *describe_solution(const FrJob *job, const FrResult *result) {
  g_autofree char *length = describe_length(job, result->path->length, result->cost);
  if (is_agent(job))
    return g_strdup_printf(_("Reached the goal in %s"), length);
  if (result->optimal && result->path->length == 0)
    return g_strdup(_("Already at the goal"));
  if (result->optimal)
    return g_strdup_printf(result->cost > result->path->length ? _("%s, proven cheapest")
                                                               : _("%s, proven shortest"),
                           length);
  if (job->solver.algorithm->family == FR_FAMILY_AUTOMATIC)
    return describe_best_so_far(length, result->lower_bound);
  return g_strdup_printf(_("%s, not proven shortest"), length);
}

const char *fr_limit_verdict(FrLimit limit) {
  switch (limit) {
  case FR_LIMIT_TIME:
    return _("Out of time");
  case FR_LIMIT_MEMORY:
    return _("Out of memory");
  case FR_LIMIT_CANCELLED:
    return _("Stopped");
  default:
    return _("Gave up");
  }
}

static const char *name_limit(const FrJob *job, FrLimit limit) {
  if (limit != FR_LIMIT_GAVE_UP)
    return fr_limit_verdict(limit);
  return is_agent(job) ? _("Walking in circles") : _("Ran out of states");
}

char *fr_summary_headline(const FrJob *job, const FrResult *result) {
  if (result->status == FR_STATUS_SOLVED)
    return describe_solution(job, result);
  if (result->status == FR_STATUS_LIMIT)
    return g_strdup(name_limit(job, result->limit));
  return g_strdup(job->problem->domain == FR_DOMAIN_PUZZLE ? _("This board is impossible")
                                                           : _("There is no way through"));
}

static char *explain_memory_limit(const FrJob *job) {
  const size_t bytes = job->solver.limits.bytes;
  g_autofree char *size =
      g_format_size_full(bytes > 0 ? bytes : fr_budget_default_bytes(), G_FORMAT_SIZE_IEC_UNITS);
  return g_strdup_printf(job->solver.algorithm->family == FR_FAMILY_AUTOMATIC
                             ? _("The search could not get enough memory; its limit is %s.")
                             : _("The search could not get enough memory; its limit is %s. Try "
                                 "Automatic, which needs far less."),
                         size);
}

static char *explain_limit(const FrJob *job, FrLimit limit) {
  if (limit == FR_LIMIT_MEMORY)
    return explain_memory_limit(job);
  if (limit == FR_LIMIT_CANCELLED)
    return g_strdup(_("The search was stopped before it found a solution."));
  if (limit == FR_LIMIT_TIME)
    return g_strdup(job->solver.algorithm->family == FR_FAMILY_AUTOMATIC
                        ? _("The time limit came first. Allow more time.")
                        : _("The time limit came first. Allow more time, or try Automatic."));
  if (is_agent(job))
    return g_strdup(_("This wall does not lead to a goal. Try Trémaux, which always gets there."));
  return g_strdup(_("The states that it dropped may have held a solution. Try a greater width."));
}

static char *compare_with_shortest(const FrResult *result) {
  if (result->shortest_cost < 0)
    return NULL;
  g_autofree char *shortest = fr_format_cost(result->shortest_cost);
  if (result->cost <= result->shortest_cost)
    return g_strdup_printf(_("No path is shorter than %s."), shortest);
  return g_strdup_printf(_("That is %.1f times the shortest path, %s."),
                         result->cost / result->shortest_cost, shortest);
}

static char *explain_doubt(const FrJob *job, const FrResult *result) {
  if (result->dropped > 0) {
    g_autofree char *count = fr_format_count(result->dropped);
    return g_strdup_printf(ngettext("It dropped %s open state, which may have cost optimality.",
                                    "It dropped %s open states, which may have cost optimality.",
                                    result->dropped),
                           count);
  }
  const FrAlgorithm *algorithm = job->solver.algorithm;
  if (job->problem->domain == FR_DOMAIN_PUZZLE || !algorithm->optimal)
    return NULL;
  if (algorithm->options & FR_OPTION_HEURISTIC)
    return g_strdup(_("Manhattan distance overestimates where diagonals are allowed."));
  return g_strdup(_("It counts moves, and here some moves cost more than others."));
}

char *fr_summary_reason(const FrJob *job, const FrResult *result) {
  if (result->status == FR_STATUS_LIMIT)
    return explain_limit(job, result->limit);
  if (result->status == FR_STATUS_UNSOLVABLE)
    return job->problem->domain == FR_DOMAIN_PUZZLE
               ? fr_puzzle_explain_impossible(job->problem->puzzle)
               : g_strdup(_("No goal lies in the region that can be reached from the start."));
  if (is_agent(job))
    return compare_with_shortest(result);
  return result->optimal ? NULL : explain_doubt(job, result);
}

char *fr_summary_work(const FrJob *job, uint64_t expanded, double seconds) {
  g_autofree char *count = fr_format_count(expanded);
  g_autofree char *time = fr_format_seconds(seconds);
  if (is_agent(job))
    return g_strdup_printf(ngettext("%s action in %s", "%s actions in %s", expanded), count, time);
  return g_strdup_printf(ngettext("%s state expanded in %s", "%s states expanded in %s", expanded),
                         count, time);
}

char *fr_summary_progress(const FrJob *job, FrTraceProgress progress, const FrPath *best) {
  if (best && job->problem->domain == FR_DOMAIN_PUZZLE) {
    g_autofree char *length = describe_length(job, best->length, 0);
    return describe_best_so_far(length, progress.lower_bound);
  }
  return g_strdup(is_agent(job) ? _("Walking…") : _("Searching…"));
}

char *fr_summary_count_place(uint64_t step, uint64_t length, bool expansions) {
  g_autofree char *now = fr_format_count(step);
  g_autofree char *all = fr_format_count(length);
  if (length == 0)
    return NULL;
  return g_strdup_printf(expansions ? _("Expansion %s of %s") : _("Step %s of %s"), now, all);
}

char *fr_summary_place(const FrMoment *moment) {
  if (moment->track == FR_TRACK_SEARCH) {
    const FrTrace *trace = moment->job ? moment->job->trace : NULL;
    if (!trace)
      return NULL;
    return fr_summary_count_place(fr_trace_get_expansions(trace, moment->step),
                                  fr_trace_get_expansions(trace, fr_trace_count_steps(trace)),
                                  !is_agent(moment->job));
  }
  const uint32_t length = moment->path ? moment->path->length : 0;
  if (length == 0 || moment->problem->domain == FR_DOMAIN_MAZE)
    return fr_summary_count_place(moment->step, length, false);
  g_autofree char *now = fr_format_count(moment->step);
  g_autofree char *all = fr_format_count(length);
  return g_strdup_printf(_("Move %s of %s"), now, all);
}
