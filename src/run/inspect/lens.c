#include "run/inspect/lens.h"

#include "run/inspect/words.h"

#include <glib/gi18n.h>

#define MAX_SMALL_SIDE 5

void fr_lens_focus(FrLens *lens, const FrMoment *moment) {
  FrTrace *trace = moment->job ? moment->job->trace : NULL;
  lens->moment = *moment;
  lens->trace = trace && fr_trace_get_step(trace, 0).last_node != FR_NO_NODE ? trace : NULL;
  if (!lens->trace)
    return;
  const uint32_t wanted =
      moment->track == FR_TRACK_SEARCH ? moment->step : fr_trace_count_steps(trace);
  const uint32_t exact = fr_trace_count_exact_steps(trace);
  lens->style = fr_trace_get_style(trace);
  lens->step = MIN(wanted, exact);
  lens->has_lost_detail = wanted > exact;
}

void fr_lens_clear(FrLens *lens) {
  g_clear_pointer(&lens->board, fr_board_free);
  *lens = (FrLens){lens->name_place};
}

const FrMaze *fr_lens_get_maze(const FrLens *lens) {
  const FrProblem *problem = lens->moment.problem;
  return problem->domain == FR_DOMAIN_MAZE ? problem->maze : NULL;
}

const FrTraceNode *fr_lens_get_node(const FrLens *lens, FrNodeId node) {
  return fr_trace_get_node(lens->trace, node);
}

FrNodeId fr_lens_get_current(const FrLens *lens) {
  return lens->step > 0 ? fr_trace_get_step(lens->trace, lens->step).node : 1;
}

FrNodeId fr_lens_get_selected(const FrLens *lens) {
  const FrNodeId node = lens->moment.selected;
  return node <= fr_trace_get_step(lens->trace, lens->step).last_node ? node : FR_NO_NODE;
}

bool fr_lens_has_small_boards(const FrLens *lens) {
  const FrBoard *board = fr_lens_get_maze(lens) ? NULL : lens->moment.problem->puzzle.start;
  return board && MAX(board->width, board->height) <= MAX_SMALL_SIDE;
}

const FrBoard *fr_lens_get_board(FrLens *lens, FrNodeId node) {
  const FrJob *job = lens->moment.job;
  if (node != lens->board_node) {
    g_clear_pointer(&lens->board, fr_board_free);
    lens->board = fr_waypoints_find_board(job->waypoints, job->problem->puzzle, job->trace, node);
    lens->board_node = node;
  }
  return lens->board;
}

char *fr_lens_name_node(FrLens *lens, FrNodeId node) {
  const FrTraceNode *record = fr_lens_get_node(lens, node);
  const FrMaze *maze = fr_lens_get_maze(lens);
  if (maze)
    return lens->name_place(maze, fr_maze_point(maze, record->state));
  if (!record->parent)
    return g_strdup(record->backward ? _("Goal") : _("Start"));
  const FrBoard *board = fr_lens_get_board(lens, node);
  const int32_t cell = fr_board_neighbour(board, board->blank, fr_direction_opposite(record->move));
  return fr_words_slide(board->tiles[cell], record->move);
}

FrNodeRange fr_lens_get_children(const FrLens *lens, FrNodeId node) {
  const FrTraceNode *record = fr_lens_get_node(lens, node);
  if (fr_trace_node_fate(record, lens->step) != FR_FATE_EXPANDED)
    return (FrNodeRange){0};
  const uint32_t step = fr_trace_node_exit_step(record);
  FrNodeRange range = {fr_trace_get_step(lens->trace, step - 1).last_node + 1,
                       fr_trace_get_step(lens->trace, step).last_node + 1};

  /* The last step of one of IDA*'s rounds also adds the root of the next. */
  if (range.end > range.first && fr_lens_get_node(lens, range.end - 1)->parent != node)
    range.end--;
  return range;
}

bool fr_lens_is_two_sided(const FrLens *lens) {
  return fr_trace_get_step(lens->trace, 0).last_node > 1;
}

float fr_lens_get_bound(const FrLens *lens, uint32_t step) {
  for (uint32_t i = fr_trace_count_marks(lens->trace); i > 0; i--) {
    const FrTraceMark mark = fr_trace_get_mark(lens->trace, i - 1);
    if (mark.kind == FR_MARK_ITERATION && mark.step <= step)
      return mark.value;
  }
  return fr_trace_get_f(lens->trace, 1);
}
