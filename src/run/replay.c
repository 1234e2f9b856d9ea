#include "run/replay.h"

#include "maze/search/goals.h"

#define MIN_CHECKPOINT_INTERVAL 1024
#define OUTLINE_POINTS 2048
#define MOVES_PER_PREPARATION 400000

typedef struct {
  uint32_t moves;
  FrPoint at;
  FrBoard *board;    /* puzzles */
  int32_t manhattan; /* puzzles */
  int64_t paid[2];   /* mazes: for straight and for diagonal moves */
} Cursor;

struct FrReplay {
  FrProblem *problem;
  FrPath *path;
  FrPoint *home; /* puzzles: each tile's place in the goal */
  FrGoals goals; /* mazes */
  Cursor cursor;

  Cursor scout; /* goes ahead once, leaving the checkpoints and the outline */
  uint32_t interval, outline_interval;
  GArray *checkpoints; /* Cursor, one every `interval` moves */
  GArray *outline;     /* double, one every `outline_interval` moves */
};

static void clear_cursor(void *data) {
  g_clear_pointer(&((Cursor *)data)->board, fr_board_free);
}

static Cursor copy_cursor(const Cursor *cursor) {
  Cursor copy = *cursor;
  copy.board = cursor->board ? fr_board_copy(cursor->board) : NULL;
  return copy;
}

static int32_t distance(FrPoint a, FrPoint b) {
  return ABS(a.x - b.x) + ABS(a.y - b.y);
}

static void slide(const FrReplay *replay, Cursor *cursor, FrDirection move) {
  const FrPoint home = replay->home[fr_board_move(cursor->board, move)];
  const FrPoint from = fr_point_step(cursor->at, move);
  cursor->manhattan += distance(cursor->at, home) - distance(from, home);
  cursor->at = from;
}

static void advance(const FrReplay *replay, Cursor *cursor) {
  const FrDirection move = replay->path->moves[cursor->moves++];
  if (cursor->board) {
    slide(replay, cursor, move);
    return;
  }
  cursor->at = fr_point_step(cursor->at, move);
  /* An agent may walk through a wall that was erased in front of it. */
  cursor->paid[fr_direction_is_diagonal(move)] +=
      MAX(fr_maze_cost(replay->problem->maze, cursor->at), FR_CELL_ROAD);
}

static double estimate(const FrReplay *replay, const Cursor *cursor) {
  if (cursor->board)
    return cursor->manhattan;
  return (double)fr_goals_estimate(&replay->goals, cursor->at) / FR_STRAIGHT_COST;
}

/* Notes whatever falls due where the scout stands. */
static void survey(FrReplay *replay) {
  const Cursor *scout = &replay->scout;
  if (scout->moves == replay->checkpoints->len * replay->interval) {
    const Cursor checkpoint = copy_cursor(scout);
    g_array_append_val(replay->checkpoints, checkpoint);
  }
  if (scout->moves == replay->outline->len * replay->outline_interval) {
    const double h = estimate(replay, scout);
    g_array_append_val(replay->outline, h);
  }
}

static void scout_to(FrReplay *replay, uint32_t moves) {
  while (replay->scout.moves < moves) {
    advance(replay, &replay->scout);
    survey(replay);
  }
}

static void start_puzzle(FrReplay *replay, FrPuzzle puzzle) {
  replay->home = g_new(FrPoint, (size_t)puzzle.goal->n_cells);
  for (int32_t cell = 0; cell < puzzle.goal->n_cells; cell++)
    replay->home[puzzle.goal->tiles[cell]] = fr_board_point(puzzle.goal, cell);
  replay->scout = (Cursor){
      .at = fr_board_point(puzzle.start, puzzle.start->blank),
      .board = fr_board_copy(puzzle.start),
      .manhattan = (int32_t)fr_board_manhattan(puzzle.start, puzzle.goal),
  };
  /* The checkpoints then take no more memory than the moves do. */
  replay->interval =
      MAX(replay->interval, (uint32_t)(puzzle.start->n_cells * (int32_t)sizeof(FrTile)));
}

FrReplay *fr_replay_new(FrProblem *problem, FrPath *path) {
  FrReplay *replay = g_new(FrReplay, 1);
  *replay = (FrReplay){
      .problem = fr_problem_ref(problem),
      .path = fr_path_ref(path),
      .interval = MIN_CHECKPOINT_INTERVAL,
      .outline_interval = path->length / OUTLINE_POINTS + 1,
      .checkpoints = g_array_new(FALSE, FALSE, sizeof(Cursor)),
      .outline = g_array_new(FALSE, FALSE, sizeof(double)),
  };
  g_array_set_clear_func(replay->checkpoints, clear_cursor);
  if (problem->domain == FR_DOMAIN_PUZZLE) {
    start_puzzle(replay, problem->puzzle);
  } else {
    replay->scout.at = problem->maze->start;
    fr_goals_init(&replay->goals, problem->maze, FR_HEURISTIC_DEFAULT);
  }
  survey(replay);
  replay->cursor = copy_cursor(&replay->scout);
  return replay;
}

void fr_replay_free(FrReplay *replay) {
  clear_cursor(&replay->cursor);
  clear_cursor(&replay->scout);
  g_array_unref(replay->checkpoints);
  g_array_unref(replay->outline);
  g_free(replay->home);
  fr_goals_clear(&replay->goals);
  fr_path_unref(replay->path);
  fr_problem_unref(replay->problem);
  g_free(replay);
}

FrReplayState fr_replay_seek(FrReplay *replay, uint32_t moves) {
  g_assert(moves <= replay->path->length);
  Cursor *cursor = &replay->cursor;
  const uint32_t checkpoint = moves / replay->interval;
  if (moves < cursor->moves || checkpoint > cursor->moves / replay->interval) {
    scout_to(replay, checkpoint * replay->interval);
    clear_cursor(cursor);
    *cursor = copy_cursor(&g_array_index(replay->checkpoints, Cursor, checkpoint));
  }
  while (cursor->moves < moves)
    advance(replay, cursor);

  const FrBoard *board = cursor->board;
  FrReplayState state = {board, FR_BLANK, cursor->at, moves, estimate(replay, cursor)};
  if (!board) {
    state.g = (double)cursor->paid[0] + G_SQRT2 * (double)cursor->paid[1];
  } else if (moves > 0) {
    const FrDirection back = fr_direction_opposite(replay->path->moves[moves - 1]);
    state.tile = board->tiles[fr_board_neighbour(board, board->blank, back)];
  }
  return state;
}

bool fr_replay_prepare(FrReplay *replay) {
  const uint32_t left = replay->path->length - replay->scout.moves;
  scout_to(replay, replay->scout.moves + MIN(left, MOVES_PER_PREPARATION));
  return left > MOVES_PER_PREPARATION;
}

double fr_replay_outline(const FrReplay *replay, uint32_t moves) {
  const uint32_t index = moves / replay->outline_interval;
  return index < replay->outline->len ? g_array_index(replay->outline, double, index) : 0;
}
