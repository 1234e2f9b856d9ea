#include "maze/search/automatic/pincer.h"

#include "maze/search/automatic/wave.h"

enum {
  BYTES_PER_CELL = 2 * (sizeof(uint32_t) + sizeof(FrWaveEntry)),
  MEMORY_SHARE = 8,        /* it stays in memory between edits, so it takes this part at most */
  MIN_STRIDE_CELLS = 2048, /* settled between two looks for a meeting */
};

struct FrPincer {
  FrWave waves[2];  /* by FrSide */
  FrMaze *maze;     /* that they are true of; NULL if they are empty */
  bool set_back[2]; /* by the last change */
};

typedef struct {
  FrCost cost;
  FrState cell;
} Meeting;

FrPincer *fr_pincer_new(void) {
  FrPincer *pincer = g_new0(FrPincer, 1);
  pincer->waves[FR_SIDE_FORWARD].keeps_log = pincer->waves[FR_SIDE_BACKWARD].keeps_log = true;
  return pincer;
}

static void empty(FrPincer *pincer) {
  fr_wave_clear(&pincer->waves[FR_SIDE_FORWARD], NULL);
  fr_wave_clear(&pincer->waves[FR_SIDE_BACKWARD], NULL);
  g_clear_pointer(&pincer->maze, fr_maze_free);
}

void fr_pincer_free(FrPincer *pincer) {
  empty(pincer);
  g_free(pincer);
}

static size_t count_bytes(const FrPincer *pincer) {
  return fr_wave_count_bytes(&pincer->waves[FR_SIDE_FORWARD]) +
         fr_wave_count_bytes(&pincer->waves[FR_SIDE_BACKWARD]);
}

/* Charges the search for what is kept. False, keeping nothing, if the maze is too large. */
static bool take_up(FrPincer *pincer, const FrMazeWorkspace *workspace) {
  FrBudget *budget = workspace->search->budget;
  const FrMaze *maze = workspace->maze;
  const FrMaze *known = pincer->maze;
  const size_t room = fr_budget_bytes_limit(budget) / MEMORY_SHARE / BYTES_PER_CELL;
  const bool fits = fr_maze_count_cells(maze) <= MIN(room, FR_WAVE_MAX_LOGGED_CELLS);
  if (!fits || !known || known->width != maze->width || known->height != maze->height ||
      known->diagonals != maze->diagonals || !fr_budget_charge(budget, count_bytes(pincer)))
    empty(pincer);
  return fits;
}

/* The lowest mark of a settled cell is that of the first in the log. */
static FrState find_first_settled(const FrWave *wave, const FrMaze *maze, FrRect area,
                                  FrState first) {
  area = fr_rect_intersect(area, fr_maze_bounds(maze));
  for (int32_t y = area.y; y < area.y + area.height; y++)
    for (int32_t x = area.x; x < area.x + area.width; x++) {
      const FrState cell = fr_maze_index(maze, (FrPoint){x, y});
      if (fr_wave_has_settled(wave, cell) &&
          (first == FR_NO_STATE || wave->marks[cell] < wave->marks[first]))
        first = cell;
    }
  return first;
}

/* For each wave, the first cell that it settled of those whose moves may have changed. */
static void find_first_upset(const FrPincer *pincer, const FrMaze *maze, FrState *firsts) {
  for (int32_t y = 0; y < maze->height; y++) {
    const FrCell *before = &pincer->maze->cells[y * maze->width];
    const FrCell *after = &maze->cells[y * maze->width];
    if (memcmp(before, after, (size_t)maze->width) == 0)
      continue;
    for (int32_t x = 0; x < maze->width; x++) {
      const int32_t left = x;
      while (x < maze->width && before[x] != after[x])
        x++;
      for (FrSide side = FR_SIDE_FORWARD; x > left && side <= FR_SIDE_BACKWARD; side++)
        firsts[side] = find_first_settled(&pincer->waves[side], maze,
                                          (FrRect){left - 1, y - 1, x - left + 2, 3}, firsts[side]);
    }
  }
}

/* Makes both waves true of the workspace's maze. */
static bool catch_up(FrPincer *pincer, FrMazeWorkspace *workspace) {
  FrState firsts[] = {FR_NO_STATE, FR_NO_STATE};
  if (pincer->maze && pincer->maze->revision != workspace->maze->revision)
    find_first_upset(pincer, workspace->maze, firsts);
  g_clear_pointer(&pincer->maze, fr_maze_free);

  for (FrSide side = FR_SIDE_FORWARD; side <= FR_SIDE_BACKWARD; side++) {
    FrWave *wave = &pincer->waves[side];
    const bool is_upset = firsts[side] != FR_NO_STATE;
    if ((is_upset && !fr_wave_rewind(wave, workspace, fr_wave_get_g(wave, firsts[side]))) ||
        !fr_wave_aim(wave, workspace, side))
      return false;
    pincer->set_back[side] = is_upset || wave->log.length == 0;
  }
  pincer->maze = fr_maze_copy(workspace->maze);
  return true;
}

/* The cheapest among the backward wave's cells from place `rim` on. */
static Meeting find_meeting(const FrPincer *pincer, size_t rim) {
  const FrVector *log = &pincer->waves[FR_SIDE_BACKWARD].log;
  Meeting best = {FR_INFINITE_COST, FR_NO_STATE};
  for (size_t place = rim; place < log->length; place++) {
    const FrWaveEntry entry = fr_vector_at(log, FrWaveEntry, place);
    const FrCost cost = entry.g + fr_wave_get_g(&pincer->waves[FR_SIDE_FORWARD], entry.cell);
    if (cost < best.cost)
      best = (Meeting){cost, entry.cell};
  }
  return best;
}

/* A wave that the last change set back is likely to lose what it gains to the next. But a new one
 * gets one stride, in case its end is shut in. */
static FrSide choose_side(const FrPincer *pincer) {
  const FrWave *waves = pincer->waves;
  if (waves[FR_SIDE_BACKWARD].log.length == 0 || !waves[FR_SIDE_FORWARD].busy)
    return FR_SIDE_BACKWARD;
  if (waves[FR_SIDE_FORWARD].log.length == 0)
    return FR_SIDE_FORWARD;
  if (pincer->set_back[FR_SIDE_FORWARD] != pincer->set_back[FR_SIDE_BACKWARD])
    return pincer->set_back[FR_SIDE_FORWARD] ? FR_SIDE_BACKWARD : FR_SIDE_FORWARD;
  return waves[FR_SIDE_FORWARD].n_open <= waves[FR_SIDE_BACKWARD].n_open ? FR_SIDE_FORWARD
                                                                         : FR_SIDE_BACKWARD;
}

/* A shortest path enters the backward wave at its rim, and the forward wave has settled that cell
 * once the two radii overlap by a move. */
static FrPath *close_in(FrPincer *pincer, FrMazeWorkspace *workspace, FrTally *tally) {
  const FrWave *forward = &pincer->waves[FR_SIDE_FORWARD];
  const FrWave *backward = &pincer->waves[FR_SIDE_BACKWARD];
  const FrState start = fr_maze_index(workspace->maze, workspace->maze->start);
  while (workspace->search->result.limit == FR_LIMIT_NONE) {
    if (fr_wave_has_settled(backward, start))
      return fr_waves_read_path(NULL, backward, workspace, start);
    if (!backward->busy)
      return NULL;

    const size_t rim = fr_wave_find_rim(backward, workspace);
    if (fr_wave_get_radius(backward) > 0) {
      const Meeting meeting = find_meeting(pincer, rim);
      if (meeting.cell == FR_NO_STATE && !forward->busy)
        return NULL;
      if (meeting.cost + fr_longest_move(workspace->features) <
          fr_wave_get_radius(forward) + fr_wave_get_radius(backward))
        return fr_waves_read_path(forward, backward, workspace, meeting.cell);
    }
    fr_wave_spread(&pincer->waves[choose_side(pincer)], workspace, tally, FR_NO_STATE,
                   tally->expanded + MAX(backward->log.length - rim, MIN_STRIDE_CELLS));
  }
  return NULL;
}

/* Gives back what the search was charged. A pincer that was cut off in mid-change is of no use. */
static void put_down(FrPincer *pincer, FrSearch *search) {
  fr_budget_refund(search->budget, count_bytes(pincer));
  if (!pincer->maze || search->result.limit == FR_LIMIT_MEMORY)
    empty(pincer);
}

bool fr_pincer_find_path(FrPincer *pincer, FrMazeWorkspace *workspace, FrTally *tally,
                         FrPath **path) {
  if (!take_up(pincer, workspace))
    return false;
  if (fr_workspace_cover_all(workspace) && catch_up(pincer, workspace))
    *path = close_in(pincer, workspace, tally);
  put_down(pincer, workspace->search);
  return true;
}

void fr_pincer_look_ahead(FrPincer *pincer, FrMazeWorkspace *workspace, FrTally *tally) {
  if (!take_up(pincer, workspace))
    return;
  bool going = fr_workspace_cover_all(workspace) && catch_up(pincer, workspace);
  for (FrSide side = FR_SIDE_FORWARD; going && side <= FR_SIDE_BACKWARD; side++)
    going = fr_wave_spread(&pincer->waves[side], workspace, tally, FR_NO_STATE, UINT64_MAX);
  put_down(pincer, workspace->search);
}
