#include "puzzle/anytime/attempt.h"

#include "puzzle/anytime/aims.h"
#include "search/trace-recorder.h"

/* With more than this to do, a beam that is aimed at the goal gets trapped in a corner. */
#define MAX_DISTANCE_FOR_GOAL_AIM 1200

/* On a strip that happens sooner, the fewer lanes there are to pass a tile in. */
#define DISTANCE_PER_LANE 250
#define MIN_STRIP_ASPECT 4

typedef struct {
  const FrAttempt *attempt;
  const FrBench *bench;
} Reporter;

static bool is_worth_going_on(const FrBench *bench) {
  const FrHand *hand = bench->hand;
  return !hand->out_of_memory && hand->moves.length < bench->pace->known_length &&
         fr_budget_poll(hand->budget) == FR_LIMIT_NONE;
}

static bool is_placed(const FrBench *bench, const FrLine *line, int32_t index) {
  const FrPoint home = fr_line_point(line, index, 0);
  const int32_t cell = home.y * bench->hand->board->width + home.x;
  return bench->hand->board->tiles[cell] == bench->field->goal->tiles[cell];
}

/* After a beam has stalled, the hand places one tile, and another beam takes over. */
static void solve_line(FrBench *bench, FrRect unsolved, const FrLine *line) {
  bool stalled = false;
  for (int32_t index = 0; index < line->length - 2; index++) {
    if (!stalled && !bench->pace->ended && !is_placed(bench, line, index))
      stalled = !fr_aim_at_line(bench, unsolved, line, index);
    stalled = stalled && is_placed(bench, line, index);
    fr_line_place_tile(line, index, bench->field->goal, bench->hand);
  }
  fr_line_place_last_two(line, bench->field->goal, bench->hand);
}

/* Unless the tiles have some way to go, and well over the board's width, their distances are a
 * better guide than their order. */
static bool is_well_mixed(const FrBoard *board, const FrBoard *goal) {
  const double mean_distance = (double)fr_board_manhattan(board, goal) / board->n_cells;
  return mean_distance > MAX(7, 1.6 * MIN(board->width, board->height));
}

static bool is_tangled_strip(const FrLine *line, uint32_t distance) {
  return line->length <= FR_STRIP_MAX_WIDTH && line->depth >= MIN_STRIP_ASPECT * line->length &&
         (int64_t)distance > MIN(MAX_DISTANCE_FOR_GOAL_AIM, DISTANCE_PER_LANE * (line->length - 1));
}

/* False if no aim suits the whole of what is unsolved. */
static bool aim_at_all(FrBench *bench, FrRect unsolved, const FrLine *line, bool was_mixed) {
  const uint32_t distance = fr_board_manhattan(bench->hand->board, bench->field->goal);
  if (was_mixed && is_tangled_strip(line, distance))
    fr_aim_along_strip(bench, unsolved, line);
  else if (distance <= MAX_DISTANCE_FOR_GOAL_AIM)
    fr_aim_at_goal(bench, unsolved);
  else
    return false;
  return true;
}

static bool solve(FrBench *bench) {
  FrHand *hand = bench->hand;
  const FrBoard *goal = bench->field->goal;
  const FrPoint blank_home = fr_board_point(goal, goal->blank);
  const bool was_mixed = is_well_mixed(hand->board, goal);
  size_t stalled_at = SIZE_MAX;
  for (FrRect unsolved = {0, 0, goal->width, goal->height}; unsolved.height > 1;) {
    const FrLine line = fr_line_choose(unsolved, blank_home);
    if (!bench->pace->ended && hand->moves.length != stalled_at &&
        aim_at_all(bench, unsolved, &line, was_mixed))
      stalled_at = hand->moves.length;
    solve_line(bench, unsolved, &line);
    unsolved = fr_line_remainder(&line);
    if (!is_worth_going_on(bench))
      return false;
  }
  fr_hand_walk(hand, blank_home, fr_rect_of_point(blank_home));
  return !hand->out_of_memory;
}

/* Where the hand takes over from a beam, it may begin by undoing that one's last moves. */
static uint32_t cancel_undoings(uint8_t *moves, size_t n_moves) {
  uint32_t length = 0;
  for (size_t i = 0; i < n_moves; i++) {
    if (length > 0 && moves[length - 1] == fr_direction_opposite(moves[i]))
      length--;
    else
      moves[length++] = moves[i];
  }
  return length;
}

static void record_sample(const Reporter *reporter, uint64_t expanded) {
  const FrVector *played = &reporter->bench->hand->moves;
  const FrBeam *beam = reporter->bench->beam;
  const uint32_t n_moves = (uint32_t)played->length + beam->best_depth;
  uint8_t moves[FR_TRACE_MAX_SAMPLE_MOVES];
  for (uint32_t i = 0; n_moves <= FR_TRACE_MAX_SAMPLE_MOVES && i < n_moves; i++)
    moves[i] = i < played->length
                   ? fr_vector_at(played, uint8_t, i)
                   : (uint8_t)fr_beam_get_best_move(beam, i - (uint32_t)played->length);

  const FrTraceSample sample = {
      .expanded = expanded,
      .plotted = reporter->attempt->plotted,
      .state = FR_NO_STATE,
      .moves = moves,
      .n_moves = n_moves,
      .g = (float)n_moves,
      .f = (float)n_moves,
  };
  fr_trace_add_sample(reporter->attempt->trace, &sample);
}

static void report(uint32_t expanded, uint32_t generated, void *data) {
  const Reporter *reporter = data;
  const FrAttempt *attempt = reporter->attempt;
  const uint64_t all_expanded = atomic_fetch_add(&attempt->counts->expanded, expanded) + expanded;
  const uint64_t all_generated =
      atomic_fetch_add(&attempt->counts->generated, generated) + generated;
  if (fr_trace_wants_sample(attempt->trace)) {
    record_sample(reporter, all_expanded);
    fr_trace_report_counts(attempt->trace, all_expanded, all_generated);
  }
}

FrPath *fr_attempt_solve(const FrAttempt *attempt, bool *out_of_memory) {
  g_auto(FrHand) hand;
  fr_hand_init(&hand, attempt->puzzle.start, attempt->budget);
  g_auto(FrBeam) beam;
  FrBench bench = {&hand, .beam = &beam, .random = fr_random_from_seed(attempt->seed)};
  if (fr_beam_init(&beam, attempt->width, attempt->budget))
    bench.field = fr_field_new(attempt->puzzle.goal, &bench.random, attempt->budget);
  *out_of_memory = !bench.field;
  if (!bench.field)
    return NULL;

  g_autoptr(FrBudget) slice = fr_budget_new_slice(attempt->budget, attempt->seconds);
  Reporter reporter = {attempt, &bench};
  FrPace pace = {slice,  &hand,     attempt->width, attempt->known_length,
                 report, &reporter, attempt->width};
  bench.pace = &pace;
  const bool solved = solve(&bench);
  fr_pace_review(&pace, 0);
  fr_field_free(bench.field, attempt->budget);
  *out_of_memory = hand.out_of_memory;
  return solved
             ? fr_path_new(hand.moves.items, cancel_undoings(hand.moves.items, hand.moves.length))
             : NULL;
}
