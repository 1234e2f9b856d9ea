#include "run/inspect/steps.h"

#include "run/inspect/words.h"
#include "run/summary.h"

#include <glib/gi18n.h>

FrTrack fr_steps_get_track(const FrLens *lens) {
  return lens->trace ? lens->moment.track : FR_TRACK_PATH;
}

static void number_row(const FrLens *lens, uint32_t step, FrRow *row) {
  row->number = fr_format_count(step);
  if (fr_steps_get_track(lens) == lens->moment.track && step == lens->moment.step)
    row->tone = FR_ROW_CHOSEN;
}

static char *name_move(const FrLens *lens, uint32_t step, const FrReplayState *state) {
  const FrMaze *maze = fr_lens_get_maze(lens);
  if (step == 0)
    return maze ? lens->name_place(maze, state->at) : g_strdup(_("Start"));
  const FrDirection move = lens->moment.path->moves[step - 1];
  if (!maze)
    return fr_words_slide(state->tile, move);
  g_autofree char *place = lens->name_place(maze, state->at);
  return g_strjoin(" ", place, fr_words_arrow(move), NULL);
}

static void fill_move(void *data, uint32_t step, FrRow *row) {
  const FrLens *lens = data;
  const FrReplayState state = fr_replay_seek(lens->moment.replay, step);
  number_row(lens, step, row);
  row->title = name_move(lens, step, &state);
  row->values[0] = fr_format_cost(state.g);
  row->values[1] = fr_format_cost(state.h);
  row->values[2] = fr_format_cost(state.g + state.h);
}

static void fill_expansion(void *data, uint32_t step, FrRow *row) {
  FrLens *lens = data;
  number_row(lens, step, row);
  if (step > 0)
    fr_row_set_node(row, lens, fr_trace_get_step(lens->trace, step).node);
  else
    row->title = g_strdup(_("None yet"));
}

static char *name_action(const FrAgentStep *step) {
  switch (step->action) {
  case FR_ACTION_MOVE:
    /* Translators: an agent's action, such as "back left". */
    return step->backward ? g_strdup_printf(_("back %s"), fr_words_direction(step->move))
                          : g_strdup(fr_words_direction(step->move));
  case FR_ACTION_STOP:
    return g_strdup(C_("action", "stop"));
  case FR_ACTION_RESTART:
    return g_strdup(C_("action", "restart"));
  case FR_ACTION_FORGET:
    return g_strdup(C_("action", "forget"));
  }
  g_assert_not_reached();
}

static void fill_action(void *data, uint32_t step, FrRow *row) {
  const FrLens *lens = data;
  number_row(lens, step, row);
  if (step == 0) {
    row->title = g_strdup(_("Start"));
    return;
  }
  const FrAgentStep action = fr_beliefs_get_step(lens->moment.job->beliefs, step);
  row->title = lens->name_place(fr_lens_get_maze(lens), action.from);
  row->values[0] = fr_words_arrows(action.options);
  row->values[1] = name_action(&action);
}

FrListing fr_steps_list(FrLens *lens) {
  const FrMoment *moment = &lens->moment;
  FrListing listing = {.followed = -1, .data = lens};
  if (fr_steps_get_track(lens) == FR_TRACK_PATH) {
    listing.heading = fr_row_new_cost_heading(g_strdup(_("Move")), true);
    listing.n_rows = moment->path ? moment->path->length + 1 : 0;
    listing.fill = fill_move;
    if (moment->track == FR_TRACK_PATH)
      listing.followed = moment->step;
    return listing;
  }

  listing.n_rows = fr_trace_count_exact_steps(lens->trace) + 1;
  listing.followed = lens->step;
  if (moment->job->beliefs) {
    listing.heading = (FrRow){.title = g_strdup(_("Position")),
                              .values = {g_strdup(_("Options")), g_strdup(_("Action"))}};
    listing.fill = fill_action;
  } else {
    listing.heading = fr_row_new_cost_heading(g_strdup(_("Expansion")), lens->style.h_weight > 0);
    listing.fill = fill_expansion;
  }
  return listing;
}
