#include "run/inspect/agent-narration.h"

#include "run/inspect/words.h"
#include "run/summary.h"

#include <glib/gi18n.h>

static char *tell_move(const FrAgentStep *step, const char *place) {
  const char *way = fr_words_direction(step->move);
  switch (step->reason) {
  case FR_REASON_UNTRIED:
    return g_strdup_printf(_("At %s, went %s, the first way not yet tried"), place, way);
  case FR_REASON_BACKTRACK:
    return g_strdup_printf(_("At %s, with no way left to try, walked back %s"), place, way);
  case FR_REASON_MET_CHALK:
    return g_strdup_printf(_("At %s, met its own chalk marks and turned back %s"), place, way);
  case FR_REASON_SEEK_WALL:
    return g_strdup_printf(_("At %s, went straight on %s to find a wall"), place, way);
  case FR_REASON_FOLLOW_WALL:
    return g_strdup_printf(_("At %s, went %s to keep its right hand on the wall"), place, way);
  default: {
    g_autofree char *estimate = fr_words_distance(step->estimates[step->move]);
    return g_strdup_printf(_("At %s, went %s, the way with the lowest estimate (%s)"), place, way,
                           estimate);
  }
  }
}

static char *tell_end(const FrAgentStep *step, const char *place) {
  if (step->action == FR_ACTION_RESTART)
    return g_strdup_printf(_("At the goal %s, went back to the start for another trial"), place);
  if (step->action == FR_ACTION_FORGET)
    return g_strdup_printf(_("At %s, knew of no way, so began to explore the changed maze afresh"),
                           place);
  if (step->reason == FR_REASON_AT_GOAL)
    return g_strdup_printf(_("Stopped at %s, which is the goal"), place);
  if (step->reason == FR_REASON_CIRCLING)
    return g_strdup_printf(_("Stopped at %s, since it is going round in a circle"), place);
  return g_strdup_printf(_("Stopped at %s, since no way leads to the goal"), place);
}

void fr_narrate_action(const FrLens *lens, GPtrArray *clauses) {
  const FrAgentStep step = fr_beliefs_get_step(lens->moment.job->beliefs, lens->step);
  g_autofree char *place = lens->name_place(fr_lens_get_maze(lens), step.from);
  g_ptr_array_add(clauses,
                  step.action == FR_ACTION_MOVE ? tell_move(&step, place) : tell_end(&step, place));
  if (step.new_value != step.old_value) {
    g_autofree char *before = fr_words_distance(step.old_value);
    g_autofree char *after = fr_words_distance(step.new_value);
    g_ptr_array_add(clauses,
                    g_strdup_printf(_("that cell’s estimate went from %s to %s"), before, after));
  }
  if (step.surprised)
    g_ptr_array_add(clauses, g_strdup(_("the maze was not as it remembered")));
  if (step.replanned && step.n_revised == 0) {
    g_ptr_array_add(clauses, g_strdup(_("it made a new plan")));
  } else if (step.replanned) {
    g_autofree char *count = fr_format_count(step.n_revised);
    g_ptr_array_add(
        clauses, g_strdup_printf(ngettext("it made a new plan, revising %s cell",
                                          "it made a new plan, revising %s cells", step.n_revised),
                                 count));
  }
}
