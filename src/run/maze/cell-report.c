#include "run/maze/cell-report.h"

#include "run/summary.h"

#include <glib/gi18n.h>

FrPoint fr_maze_moment_focus(const FrMoment *moment) {
  if (moment->track == FR_TRACK_PATH)
    return moment->replay ? fr_replay_seek(moment->replay, moment->step).at : FR_NO_POINT;
  const FrNodeId node = fr_moment_node(moment);
  if (node == FR_NO_NODE)
    return FR_NO_POINT;
  return fr_maze_point(moment->problem->maze, fr_trace_get_node(moment->job->trace, node)->state);
}

FrNodeId fr_cell_find_node(const FrMoment *moment, FrPoint at) {
  if (!moment->job || !fr_maze_contains(moment->problem->maze, at))
    return FR_NO_NODE;
  return fr_trace_find_node(moment->job->trace, fr_maze_index(moment->problem->maze, at),
                            fr_moment_exact_step(moment));
}

int64_t fr_cell_find_expansion(const FrMoment *moment, FrPoint at) {
  FrMoment end = *moment;
  end.track = FR_TRACK_PATH;
  int64_t first = -1;
  for (FrNodeId id = fr_cell_find_node(&end, at); id != FR_NO_NODE;) {
    const FrTraceNode *node = fr_trace_get_node(moment->job->trace, id);
    if (moment->job->beliefs)
      first = id - 1;
    else if (fr_trace_node_fate(node, fr_moment_exact_step(&end)) == FR_FATE_EXPANDED)
      first = fr_trace_node_exit_step(node);
    id = fr_trace_get_previous(moment->job->trace, id);
  }
  return first;
}

static char *report_node(const FrMoment *moment, FrNodeId id) {
  static const char *const fates[] = {
      [FR_FATE_OPEN] = NC_("cell", "open"),
      [FR_FATE_EXPANDED] = NC_("cell", "closed"),
      [FR_FATE_IMPROVED] = NC_("cell", "improved"),
      [FR_FATE_DROPPED] = NC_("cell", "dropped"),
      [FR_FATE_CUT_OFF] = NC_("cell", "over the bound"),
  };
  const FrTraceNode *node = fr_trace_get_node(moment->job->trace, id);
  const FrTraceStyle style = fr_trace_get_style(moment->job->trace);
  const FrFate fate = fr_trace_node_fate(node, fr_moment_exact_step(moment));
  g_autofree char *g = fr_format_cost((double)node->g);
  g_autofree char *h = fr_format_cost((double)fr_trace_get_h(moment->job->trace, &style, id));
  g_autofree char *f = fr_format_cost((double)fr_trace_get_f(moment->job->trace, id));
  return g_strdup_printf("%s · g %s · h %s · f %s", g_dpgettext2(NULL, "cell", fates[fate]), g, h,
                         f);
}

static char *report_belief(const FrMoment *moment, FrPoint at) {
  const FrCellBelief belief =
      fr_beliefs_get_cell(moment->job->beliefs, at, fr_moment_exact_step(moment));
  const char *state = belief.visited ? C_("cell", "visited")
                      : belief.seen  ? C_("cell", "seen")
                                     : C_("cell", "unseen");
  if (belief.value == FR_NO_DISTANCE)
    return g_strdup(state);
  /* Translators: such as "visited · thought to be 12 from a goal". */
  return g_strdup_printf(_("%s · thought to be %u from a goal"), state, belief.value);
}

char *fr_cell_report(const FrMaze *maze, const FrMoment *moment, FrPoint at) {
  if (moment->job && moment->job->beliefs)
    return report_belief(moment, at);
  const uint8_t cost = fr_maze_cost(maze, at);
  if (cost == FR_CELL_WALL)
    return g_strdup(C_("cell", "wall"));
  const FrNodeId node = fr_cell_find_node(moment, at);
  g_autofree char *search = node ? report_node(moment, node) : NULL;
  if (cost == FR_CELL_ROAD)
    return g_steal_pointer(&search);
  g_autofree char *terrain = g_strdup_printf(_("cost %u"), cost);
  return g_strjoin(" · ", terrain, search, NULL);
}
