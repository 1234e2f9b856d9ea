#include "render/puzzle-moment.h"

#include <math.h>

static bool shows_path(const FrMoment *moment) {
  return moment->track == FR_TRACK_PATH && moment->replay;
}

FrBoard *fr_puzzle_moment_dup_board(const FrMoment *moment) {
  if (shows_path(moment))
    return fr_board_copy(fr_replay_seek(moment->replay, moment->step).board);
  const FrNodeId node = fr_moment_node(moment);
  return node ? fr_waypoints_find_board(moment->job->waypoints, moment->problem->puzzle,
                                        moment->job->trace, node)
              : fr_board_copy(moment->problem->puzzle.start);
}

static double ease(double fraction) {
  return fraction * fraction * (3 - 2 * fraction);
}

static FrBoard *view_path(const FrMoment *moment, FrBoardView *view) {
  const uint32_t moves = (uint32_t)ceil(moment->position);
  const FrReplayState state = fr_replay_seek(moment->replay, moves);
  if (moves > 0) {
    view->n_sliding = 1;
    view->move = moment->path->moves[moves - 1];
    view->slide_left = ease(moves - moment->position);
    view->outlined = state.h > 0 || view->slide_left > 0 ? state.tile : FR_BLANK;
  }
  return fr_board_copy(state.board);
}

static FrBoard *view_search(const FrMoment *moment, FrBoardView *view) {
  FrBoard *board = fr_puzzle_moment_dup_board(moment);
  const FrNodeId id = fr_moment_node(moment);
  const FrTraceNode *node = id ? fr_trace_get_node(moment->job->trace, id) : NULL;
  if (node && node->parent)
    view->outlined =
        board->tiles[fr_board_neighbour(board, board->blank, fr_direction_opposite(node->move))];
  return board;
}

FrBoard *fr_puzzle_moment_view(const FrMoment *moment, FrBoardView *view) {
  FrBoard *board = shows_path(moment) ? view_path(moment, view) : view_search(moment, view);
  view->board = board;
  view->goal = moment->problem->puzzle.goal;
  return board;
}
