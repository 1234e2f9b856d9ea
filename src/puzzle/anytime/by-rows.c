/* Solves a row or column at a time, as a person would. */
#include "puzzle/anytime/hand.h"
#include "puzzle/anytime/lines.h"
#include "puzzle/solvers.h"
#include "search/trace-recorder.h"

#include <glib/gi18n.h>

/* About a millisecond's worth. */
#define MOVES_BETWEEN_POLLS 32768

typedef struct {
  FrLine line;
  uint32_t first_move;
} Stage;

typedef struct {
  FrSearch *search;
  const FrBoard *goal;
  FrHand *hand;
  GArray *stages; /* Stage */
  size_t next_poll, last_sampled;
} Solver;

/* Every placed tile is sampled for as long as a sample can hold the board. */
static void record_progress(Solver *solver) {
  FrSearch *search = solver->search;
  const FrVector *moves = &solver->hand->moves;
  search->result.expanded = search->result.generated = moves->length;
  if (!search->trace || moves->length == solver->last_sampled ||
      (moves->length > FR_TRACE_MAX_SAMPLE_MOVES && !fr_trace_wants_sample(search->trace)))
    return;

  solver->last_sampled = moves->length;
  const FrTraceSample sample = {
      .expanded = moves->length,
      .plotted = (uint32_t)moves->length,
      .state = FR_NO_STATE,
      .moves = moves->items,
      .n_moves = (uint32_t)moves->length,
      .g = (float)moves->length,
      .f = (float)moves->length,
  };
  fr_trace_add_sample(search->trace, &sample);
  fr_trace_report_counts(search->trace, moves->length, moves->length);
}

/* False once a limit has been met. */
static bool check_in(Solver *solver) {
  FrResult *result = &solver->search->result;
  const FrHand *hand = solver->hand;
  record_progress(solver);
  if (hand->out_of_memory) {
    result->limit = FR_LIMIT_MEMORY;
  } else if (hand->moves.length >= solver->next_poll) {
    solver->next_poll = hand->moves.length + MOVES_BETWEEN_POLLS;
    result->limit = fr_budget_poll(hand->budget);
  }
  return result->limit == FR_LIMIT_NONE;
}

static bool solve_line(Solver *solver, const FrLine *line) {
  for (int32_t index = 0; index < line->length - 2; index++) {
    fr_line_place_tile(line, index, solver->goal, solver->hand);
    if (!check_in(solver))
      return false;
  }
  fr_line_place_last_two(line, solver->goal, solver->hand);
  return check_in(solver);
}

/* Once the last 2×2 has its line, parity leaves the third tile at most one move from home. */
static bool solve_lines(Solver *solver) {
  const FrBoard *goal = solver->goal;
  const FrPoint blank_home = fr_board_point(goal, goal->blank);
  FrRect unsolved = {0, 0, goal->width, goal->height};
  while (unsolved.height > 1) {
    const Stage stage = {fr_line_choose(unsolved, blank_home),
                         (uint32_t)solver->hand->moves.length};
    g_array_append_val(solver->stages, stage);
    if (!solve_line(solver, &stage.line))
      return false;
    unsolved = fr_line_remainder(&stage.line);
  }
  fr_hand_walk(solver->hand, blank_home, fr_rect_of_point(blank_home));
  return check_in(solver);
}

static char *name_stage(const FrLine *line) {
  if (line->depth == 2)
    return g_strdup(_("Last three tiles"));
  if (fr_line_is_row(line))
    return g_strdup_printf(_("Row %d"), line->first.y + 1);
  return g_strdup_printf(_("Column %d"), line->first.x + 1);
}

/* A line that was already solved makes no stage. */
static FrPath *build_path(const Solver *solver) {
  const FrVector *moves = &solver->hand->moves;
  FrPath *path = fr_path_new(moves->items, (uint32_t)moves->length);
  for (guint i = 0; path && i < solver->stages->len; i++) {
    const Stage *stage = &g_array_index(solver->stages, Stage, i);
    const uint32_t end = i + 1 < solver->stages->len ? stage[1].first_move : path->length;
    if (stage->first_move < end)
      fr_path_add_stage(path, stage->first_move, name_stage(&stage->line));
  }
  return path;
}

void fr_puzzle_solve_by_rows(FrPuzzle puzzle, FrSearch *search) {
  fr_trace_begin(search->trace, search->budget,
                 (FrTraceStyle){.kind = FR_TRACE_SAMPLES, .plot = FR_PLOT_DEPTH, .g_weight = 1});
  g_auto(FrHand) hand;
  fr_hand_init(&hand, puzzle.start, search->budget);
  g_autoptr(GArray) stages = g_array_new(FALSE, FALSE, sizeof(Stage));
  Solver solver = {search, puzzle.goal, &hand, stages, .next_poll = MOVES_BETWEEN_POLLS};

  if (solve_lines(&solver))
    fr_search_set_solution(search, build_path(&solver));
  fr_trace_report_counts(search->trace, search->result.expanded, search->result.generated);
}
