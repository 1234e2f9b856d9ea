#include "run/inspect/narration.h"

#include "run/inspect/agent-narration.h"
#include "run/inspect/census.h"
#include "run/inspect/expansion.h"
#include "run/inspect/words.h"
#include "run/summary.h"

#include <glib/gi18n.h>

/* As the middle of a sentence has it. */
static char *name_state(FrLens *lens, FrNodeId node) {
  const FrTraceNode *record = fr_lens_get_node(lens, node);
  if (fr_lens_get_maze(lens))
    return fr_lens_name_node(lens, node);
  if (!record->parent)
    return g_strdup(record->backward ? _("the goal") : _("the start"));
  g_autofree char *move = fr_lens_name_node(lens, node);
  return g_strdup_printf(_("the board after %s"), move);
}

static char *tell_choice(FrLens *lens) {
  const FrNodeId node = fr_lens_get_current(lens);
  const FrTraceNode *record = fr_lens_get_node(lens, node);
  const FrTraceStyle *style = &lens->style;
  g_autofree char *name = name_state(lens, node);
  g_autofree char *f = fr_format_cost(fr_trace_get_f(lens->trace, node));
  if (fr_style_is_iterative(style)) {
    g_autofree char *bound = fr_format_cost(fr_lens_get_bound(lens, lens->step));
    return g_strdup_printf(_("Expanded %s, on top of the stack (f = %s, bound %s)"), name, f,
                           bound);
  }
  if (style->kind == FR_TRACE_STACK)
    return g_strdup_printf(_("Expanded %s, on top of the stack"), name);
  if (style->kind == FR_TRACE_QUEUE)
    return g_strdup_printf(_("Expanded %s, first in the queue"), name);
  if (record->backward)
    return g_strdup_printf(_("Expanded %s on the goal’s side, with the lowest g (%s)"), name, f);
  const char *key = style->h_weight <= 0 ? "g" : style->g_weight <= 0 ? "h" : "f";
  /* Translators: such as "Expanded (3, 4), with the lowest f (12)". */
  return g_strdup_printf(_("Expanded %s, with the lowest %s (%s)"), name, key, f);
}

static char *tell_verdict(FrVerdict verdict, const GPtrArray *successors) {
  g_autofree char *names = fr_words_list(successors);
  switch (verdict) {
  case FR_VERDICT_ADDED:
    return g_strdup_printf(_("added %s"), names);
  case FR_VERDICT_IMPROVED:
    return g_strdup_printf(_("found a cheaper way to %s"), names);
  case FR_VERDICT_REOPENED:
    return g_strdup_printf(_("reopened %s at a lower cost"), names);
  case FR_VERDICT_CUT_OFF:
    return g_strdup_printf(_("cut off %s, over the bound"), names);
  case FR_VERDICT_DROPPED:
    return g_strdup_printf(_("dropped %s for the width"), names);
  case FR_VERDICT_SKIPPED:
    return g_strdup_printf(_("skipped %s, already reached"), names);
  }
  g_assert_not_reached();
}

/* What the step means for the search as a whole, or NULL. */
static char *tell_consequence(const FrLens *lens) {
  const FrTraceStep step = fr_trace_get_step(lens->trace, lens->step);
  const FrResult *result = lens->moment.result;
  if (fr_style_is_iterative(&lens->style)) {
    const bool adds_root =
        step.last_node > fr_trace_get_step(lens->trace, lens->step - 1).last_node &&
        !fr_lens_get_node(lens, step.last_node)->parent;
    g_autofree char *bound = fr_format_cost(fr_lens_get_bound(lens, lens->step + 1));
    return adds_root ? g_strdup_printf(_("a new round begins, with the bound %s"), bound) : NULL;
  }
  if (fr_lens_is_two_sided(lens) && result && result->optimal && lens->step == result->expanded)
    return g_strdup(_("the two sides have met, and no open state can do better"));
  return step.plotted == 0 ? g_strdup(_("the open list is now empty")) : NULL;
}

/* A puzzle's move alone would pass for one of this step's. */
static char *name_older(FrLens *lens, FrNodeId node) {
  const FrTraceNode *parent = fr_lens_get_node(lens, fr_lens_get_node(lens, node)->parent);
  g_autofree char *name = fr_lens_name_node(lens, node);
  g_autofree char *step = fr_format_count(fr_trace_node_exit_step(parent));
  /* Translators: a state and the step that added it, such as "8 up (from step 12)". */
  return g_strdup_printf(_("%s (from step %s)"), name, step);
}

static void tell_expansion(FrLens *lens, GPtrArray *clauses) {
  g_auto(FrExpansion) expansion = fr_expansion_read(lens);
  g_ptr_array_add(clauses, tell_choice(lens));
  if (expansion.is_goal) {
    g_ptr_array_add(clauses, g_strdup(_("it is the goal, so the search ends")));
    return;
  }
  const bool names_older = expansion.others_dropped[0] != FR_NO_NODE;
  for (uint32_t i = 0; names_older && i < expansion.n_others_dropped; i++)
    g_ptr_array_add(expansion.successors[FR_VERDICT_DROPPED],
                    name_older(lens, expansion.others_dropped[i]));
  for (FrVerdict verdict = 0; verdict < FR_N_VERDICTS; verdict++)
    if (expansion.successors[verdict]->len > 0)
      g_ptr_array_add(clauses, tell_verdict(verdict, expansion.successors[verdict]));
  if (clauses->len == 1)
    g_ptr_array_add(clauses, g_strdup(_("it leads nowhere new")));
  if (expansion.n_others_dropped > 0 && !names_older) {
    g_autofree char *count = fr_format_count(expansion.n_others_dropped);
    g_ptr_array_add(clauses, g_strdup_printf(ngettext("dropped %s older state for the width",
                                                      "dropped %s older states for the width",
                                                      expansion.n_others_dropped),
                                             count));
  }
  char *consequence = tell_consequence(lens);
  if (consequence)
    g_ptr_array_add(clauses, consequence);
}

static char *tell_fate(FrFate fate, const char *step) {
  switch (fate) {
  case FR_FATE_OPEN:
    return g_strdup(_("it is waiting on the open list"));
  case FR_FATE_EXPANDED:
    return g_strdup_printf(_("it was expanded at step %s"), step);
  case FR_FATE_IMPROVED:
    return g_strdup_printf(_("a cheaper way replaced it at step %s"), step);
  case FR_FATE_DROPPED:
    return g_strdup_printf(_("it was dropped for the width at step %s"), step);
  case FR_FATE_CUT_OFF:
    return g_strdup(_("it was cut off, over the bound"));
  }
  g_assert_not_reached();
}

static void tell_selection(FrLens *lens, FrNodeId node, GPtrArray *clauses) {
  const FrTraceNode *record = fr_lens_get_node(lens, node);
  g_autofree char *name = name_state(lens, node);
  g_autofree char *g = fr_format_cost(record->g);
  g_autofree char *step = fr_format_count(fr_trace_node_exit_step(record));
  if (lens->style.kind == FR_TRACE_WALK) {
    g_ptr_array_add(
        clauses, g_strdup_printf(_("Selected %s, where the agent stood at step %s"), name, step));
    return;
  }
  g_ptr_array_add(clauses, g_strdup_printf(_("Selected %s, reached at a cost of %s"), name, g));
  g_ptr_array_add(clauses, tell_fate(fr_trace_node_fate(record, lens->step), step));
}

static char *tell_beginning(const FrLens *lens) {
  if (lens->style.kind == FR_TRACE_WALK)
    return g_strdup(_("The agent stands at the start, and senses the ways out of it"));
  if (fr_lens_is_two_sided(lens))
    return g_strdup(_("Nothing is expanded yet: only the start and the goal are open"));
  return g_strdup(_("Nothing is expanded yet: only the start is open"));
}

char *fr_narrate(FrLens *lens) {
  if (lens->has_lost_detail) {
    g_autofree char *step = fr_format_count(lens->step);
    return g_strdup_printf(_("The search went on, but its detail ends at step %s, which is shown "
                             "here; a higher memory limit keeps more."),
                           step);
  }
  g_autoptr(GPtrArray) clauses = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  if (fr_lens_get_selected(lens))
    tell_selection(lens, fr_lens_get_selected(lens), clauses);
  else if (lens->step == 0)
    g_ptr_array_add(clauses, tell_beginning(lens));
  else if (lens->style.kind == FR_TRACE_WALK)
    fr_narrate_action(lens, clauses);
  else
    tell_expansion(lens, clauses);

  /* Translators: what stands between the clauses of a sentence, and how the sentence ends. */
  g_autofree char *text = g_strjoinv(C_("sentence", "; "), (char **)clauses->pdata);
  return g_strdup_printf(C_("sentence", "%s."), text);
}
