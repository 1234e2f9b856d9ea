#include "run/inspect/agent-table.h"

#include "run/inspect/words.h"

#include <glib/gi18n.h>

static char *spell_unbacktracked(const FrCellBelief *belief) {
  GString *text = g_string_new(belief->n_unbacktracked > 0 ? "" : "–");
  for (uint8_t i = 0; i < belief->n_unbacktracked; i++)
    fr_words_append_arrow(text, belief->unbacktracked[i]);
  return g_string_free(text, FALSE);
}

static char *spell_chalk(const FrCellBelief *belief, uint8_t marks) {
  FrDirectionSet sides = 0;
  for (FrDirection side = 0; side <= FR_DIRECTION_LEFT; side++)
    if (belief->chalk[side] == marks)
      sides |= (FrDirectionSet)(1U << side);
  return fr_words_arrows(sides & belief->moves);
}

static void fill_values(FrAgentKind agent, const FrCellBelief *belief, FrRow *row) {
  switch (agent) {
  case FR_AGENT_ONLINE_DFS:
    row->values[0] = fr_words_arrows(belief->left_by);
    row->values[1] = fr_words_arrows(belief->untried);
    row->values[2] = spell_unbacktracked(belief);
    break;
  case FR_AGENT_TREMAUX:
    for (uint8_t marks = 0; marks < FR_ROW_N_VALUES; marks++)
      row->values[marks] = spell_chalk(belief, marks);
    break;
  case FR_AGENT_WALL_FOLLOWER:
    row->values[0] = fr_words_arrows(belief->moves);
    row->values[1] = fr_words_arrows(belief->left_by);
    break;
  case FR_AGENT_LRTA:
  case FR_AGENT_DSTAR_LITE:
  case FR_AGENT_FLOOD_FILL:
    row->values[0] = fr_words_arrows(belief->moves);
    row->values[1] = fr_words_distance(belief->value);
    break;
  }
}

static void fill(void *data, uint32_t index, FrRow *row) {
  const FrLens *lens = data;
  const FrJob *job = lens->moment.job;
  const FrMaze *maze = fr_lens_get_maze(lens);
  const uint32_t n_visited = fr_beliefs_count_visited(job->beliefs, lens->step);
  const FrPoint at = fr_beliefs_get_visited(job->beliefs, n_visited - 1 - index);
  const FrCellBelief belief = fr_beliefs_get_cell(job->beliefs, at, lens->step);
  row->title = lens->name_place(maze, at);
  row->node = fr_trace_find_node(lens->trace, fr_maze_index(maze, at), lens->step);
  fill_values(job->solver.algorithm->agent, &belief, row);
  if (row->node && row->node == lens->moment.selected)
    row->tone = FR_ROW_CHOSEN;
  else if (row->node == fr_lens_get_current(lens))
    row->tone = FR_ROW_EXPANDED;
}

FrListing fr_agent_table_list(FrLens *lens) {
  static const char *const headings[][FR_ROW_N_VALUES] = {
      /* Translators: the textbook's tables result, untried and unbacktracked. */
      [FR_AGENT_ONLINE_DFS] = {N_("result"), N_("untried"), N_("unback.")},
      [FR_AGENT_LRTA] = {N_("Options"), N_("Estimate H")},
      [FR_AGENT_DSTAR_LITE] = {N_("Options"), N_("Distance")},
      [FR_AGENT_FLOOD_FILL] = {N_("Options"), N_("Distance")},
      /* Translators: the passages that have no chalk mark, one, and two. */
      [FR_AGENT_TREMAUX] = {N_("Clean"), N_("Once"), N_("Twice")},
      [FR_AGENT_WALL_FOLLOWER] = {N_("Options"), N_("Taken")},
  };
  const FrJob *job = lens->moment.job;
  FrListing listing = {
      .heading.title = g_strdup(_("Cell")),
      .n_rows = fr_beliefs_count_visited(job->beliefs, lens->step),
      .followed = -1,
      .fill = fill,
      .data = lens,
  };
  const char *const *names = headings[job->solver.algorithm->agent];
  for (size_t i = 0; i < FR_ROW_N_VALUES && names[i]; i++)
    listing.heading.values[i] = g_strdup(_(names[i]));
  return listing;
}
