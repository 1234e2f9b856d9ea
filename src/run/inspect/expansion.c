#include "run/inspect/expansion.h"

#include "run/inspect/census.h"
#include "run/inspect/words.h"

/* As many as can be read at every frame. */
#define MAX_NODES_LOOKED_BACK 200000

static bool is_goal(FrLens *lens, FrNodeId node) {
  const FrMaze *maze = fr_lens_get_maze(lens);
  if (fr_lens_is_two_sided(lens))
    return false;
  if (maze)
    return fr_maze_is_goal(maze, fr_maze_point(maze, fr_lens_get_node(lens, node)->state));
  return fr_board_equal(fr_lens_get_board(lens, node), lens->moment.problem->puzzle.goal);
}

/* What had become of the child's state, on its own side of the search, when the child was added. */
static FrVerdict judge_by_past(const FrLens *lens, FrNodeId child) {
  const FrNodeId older = fr_trace_get_previous_on_side(lens->trace, child);
  if (!older)
    return FR_VERDICT_ADDED;
  const FrFate fate = fr_trace_node_fate(fr_lens_get_node(lens, older), lens->step);
  if (fate == FR_FATE_IMPROVED)
    return FR_VERDICT_IMPROVED;
  return fate == FR_FATE_EXPANDED && !fr_style_is_iterative(&lens->style) ? FR_VERDICT_REOPENED
                                                                          : FR_VERDICT_ADDED;
}

static void add_skipped(FrLens *lens, FrNodeId node, FrDirectionSet taken, GPtrArray *names) {
  const FrMaze *maze = fr_lens_get_maze(lens);
  const FrDirection *order = lens->moment.job->solver.options.order;
  const FrPoint at = maze ? fr_maze_point(maze, fr_lens_get_node(lens, node)->state) : FR_NO_POINT;
  const FrBoard *board = maze ? NULL : fr_lens_get_board(lens, node);
  for (FrDirection i = 0; i <= (maze ? FR_DIRECTION_UP_LEFT : FR_DIRECTION_LEFT); i++) {
    const FrDirection move = fr_direction_is_diagonal(i) ? i : order[i];
    if (fr_direction_set_has(taken, move))
      continue;
    if (maze && fr_direction_set_has(fr_maze_allowed_moves(maze, at), move))
      g_ptr_array_add(names, lens->name_place(maze, fr_point_step(at, move)));
    else if (!maze && fr_board_can_move(board, move))
      g_ptr_array_add(
          names, fr_words_slide(board->tiles[fr_board_neighbour(board, board->blank, move)], move));
  }
}

static uint32_t count_open(const FrLens *lens, uint32_t step) {
  const FrTraceStep record = fr_trace_get_step(lens->trace, step);
  return step > 0 ? record.plotted : record.last_node;
}

static void find_others_dropped(const FrLens *lens, FrExpansion *expansion) {
  const FrNodeId newest = fr_trace_get_step(lens->trace, lens->step - 1).last_node;
  uint32_t n_missing = expansion->n_others_dropped;
  if (n_missing > FR_MAX_NAMED_DROPS)
    return;
  for (FrNodeId id = newest; n_missing > 0 && id && newest - id < MAX_NODES_LOOKED_BACK; id--) {
    const FrTraceNode *node = fr_lens_get_node(lens, id);
    if (fr_trace_node_exit_step(node) == lens->step &&
        fr_trace_node_fate(node, lens->step) == FR_FATE_DROPPED)
      expansion->others_dropped[--n_missing] = id;
  }
  if (n_missing > 0)
    memset(expansion->others_dropped, 0, sizeof expansion->others_dropped);
}

FrExpansion fr_expansion_read(FrLens *lens) {
  const FrNodeId node = fr_lens_get_current(lens);
  FrExpansion expansion = {is_goal(lens, node)};
  for (FrVerdict verdict = 0; verdict < FR_N_VERDICTS; verdict++)
    expansion.successors[verdict] = g_ptr_array_new_with_free_func(g_free);

  const FrNodeRange children = fr_lens_get_children(lens, node);
  FrDirectionSet taken = 0;
  int64_t growth = -1; /* of the open list, leaving out other states' drops */
  for (FrNodeId id = children.first; id < children.end; id++) {
    const FrTraceNode *child = fr_lens_get_node(lens, id);
    const FrFate fate = fr_trace_node_fate(child, lens->step);
    const FrVerdict past = judge_by_past(lens, id);
    const FrVerdict verdict = fate == FR_FATE_CUT_OFF   ? FR_VERDICT_CUT_OFF
                              : fate == FR_FATE_DROPPED ? FR_VERDICT_DROPPED
                                                        : past;
    g_ptr_array_add(expansion.successors[verdict], fr_lens_name_node(lens, id));
    taken |= (FrDirectionSet)(1U << child->move);
    growth += (fate == FR_FATE_OPEN) - (past == FR_VERDICT_IMPROVED);
  }

  /* A search that jumps has no use for most neighbours, reached or not. */
  const bool jumps = lens->moment.job->solver.algorithm->family == FR_FAMILY_SPECIAL;
  if (!expansion.is_goal && !jumps)
    add_skipped(lens, node, taken, expansion.successors[FR_VERDICT_SKIPPED]);
  if (lens->style.plot == FR_PLOT_OPEN_SIZE)
    expansion.n_others_dropped =
        (uint32_t)(count_open(lens, lens->step - 1) + growth - count_open(lens, lens->step));
  find_others_dropped(lens, &expansion);
  return expansion;
}

void fr_expansion_clear(FrExpansion *expansion) {
  for (FrVerdict verdict = 0; verdict < FR_N_VERDICTS; verdict++)
    g_clear_pointer(&expansion->successors[verdict], g_ptr_array_unref);
}
