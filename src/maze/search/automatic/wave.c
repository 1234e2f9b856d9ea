/* A bucket spans less than the cheapest move, so no cell can improve on another in its own bucket,
 * and a whole batch of them is expanded with no branch that depends on the maze.
 *
 * An open cell's mark is the complement of g above the move that led to it, so that a higher mark
 * is a better one and zero is unreached. Settling a cell sets the top bit, which nothing improves
 * on; with a log, its place there then stands in for g. */
#include "maze/search/automatic/wave.h"

#include "search/kernels/explorer.h"

enum {
  WAY_BITS = FR_WAVE_WAY_BITS,
  WAY_MASK = (1 << WAY_BITS) - 1,
  ROOT_WAY = FR_N_DIRECTIONS,
  DATE_SHIFT = 18, /* from g to its date */
  REBASE_DAYS = 256,
  BATCH_CELLS = 256,
  PREFETCH_CELLS = 6,
  MAX_WIPED_CELLS = 1 << 22, /* more are quicker to give back to the system */
};

#define SETTLED FR_WAVE_SETTLED
#define ROOT_MARK (SETTLED - (1U << WAY_BITS)) /* a g of zero, without its way */

G_STATIC_ASSERT(FR_STRAIGHT_COST >> DATE_SHIFT > 0);
G_STATIC_ASSERT((FR_CELL_MAX_COST * FR_DIAGONAL_COST >> DATE_SHIFT) + 1 < FR_WAVE_BUCKETS);

typedef struct {
  FrState cell;
  uint32_t mark;
} Offer;

/* Which cell's cost a move pays, if they differ. */
typedef enum {
  TOLL_NONE,
  TOLL_AHEAD,
  TOLL_BEHIND, /* the backward side makes its moves in reverse */
} Toll;

/* The mark is not a settled one. */
FR_INLINE uint32_t g_of(uint32_t mark) {
  return (SETTLED - 1 - mark) >> WAY_BITS;
}

FR_INLINE uint32_t date_of(uint32_t mark) {
  return g_of(mark) >> DATE_SHIFT;
}

static size_t count_mark_bytes(const FrWave *wave) {
  return (wave->end_touched - wave->first_touched) * sizeof *wave->marks;
}

size_t fr_wave_count_bytes(const FrWave *wave) {
  size_t bytes = count_mark_bytes(wave) + fr_vector_footprint(&wave->log);
  for (size_t i = 0; i < FR_WAVE_BUCKETS; i++)
    bytes += fr_vector_footprint(&wave->buckets[i]);
  return bytes;
}

void fr_wave_clear(FrWave *wave, FrBudget *budget) {
  if (budget)
    fr_budget_refund(budget, count_mark_bytes(wave));
  fr_budget_release(NULL, wave->marks, wave->n_cells * sizeof *wave->marks);
  for (size_t i = 0; i < FR_WAVE_BUCKETS; i++)
    fr_vector_clear(&wave->buckets[i], budget);
  fr_vector_clear(&wave->log, budget);
  g_clear_pointer(&wave->roots, g_array_unref);
  *wave = (FrWave){.keeps_log = wave->keeps_log};
}

/* Empties the buckets, to go on from `day`. The days just before it can still be marked. */
static void restart_calendar(FrWave *wave, FrCost day) {
  for (size_t i = 0; i < FR_WAVE_BUCKETS; i++)
    wave->buckets[i].length = 0;
  wave->busy = wave->n_open = 0;
  wave->date = (uint32_t)MIN(day, FR_WAVE_BUCKETS);
  wave->rebased = (day - wave->date) << DATE_SHIFT;
}

static bool wipe(FrWave *wave, const FrMazeWorkspace *workspace) {
  FrBudget *budget = workspace->search->budget;
  if (!wave->marks || wave->end_touched - wave->first_touched > MAX_WIPED_CELLS) {
    fr_wave_clear(wave, budget);
    wave->n_cells = fr_maze_count_cells(workspace->maze);
    wave->marks = fr_budget_alloc(workspace->own_budget, wave->n_cells * sizeof *wave->marks);
    return wave->marks;
  }
  memset(&wave->marks[wave->first_touched], 0, count_mark_bytes(wave));
  fr_budget_refund(budget, count_mark_bytes(wave));
  wave->first_touched = wave->end_touched = 0;
  wave->log.length = 0;
  g_clear_pointer(&wave->roots, g_array_unref);
  return true;
}

static bool widen(FrWave *wave, FrMazeWorkspace *workspace, FrState first, FrState end) {
  if (wave->end_touched > 0) {
    first = MIN(first, wave->first_touched);
    end = MAX(end, wave->end_touched);
  }
  if (!fr_budget_charge(workspace->search->budget,
                        (end - first) * sizeof *wave->marks - count_mark_bytes(wave)))
    return fr_search_run_out_of_memory(workspace->search);
  wave->first_touched = first;
  wave->end_touched = end;
  return true;
}

/* Pays for the marks of the cells from `low` to `high` and of their neighbours, and covers them. */
FR_INLINE bool touch(FrWave *wave, FrMazeWorkspace *workspace, FrState low, FrState high) {
  const FrState reach = (FrState)workspace->width + 1;
  const FrState first = low - MIN(low, reach);
  const FrState end = MIN(high + reach + 1, (FrState)wave->n_cells);
  return (G_LIKELY(first >= wave->first_touched && end <= wave->end_touched) ||
          widen(wave, workspace, first, end)) &&
         fr_workspace_cover(workspace, low) && fr_workspace_cover(workspace, high);
}

/* Takes up the offers that improve on their cells. False when memory has run out. */
FR_INLINE bool accept(FrWave *wave, const Offer *offers, uint32_t count, FrBudget *budget) {
  uint32_t *marks = wave->marks;
  uint32_t busy = wave->busy;
  uint32_t n_open = wave->n_open;
  for (const Offer *offer = offers; offer < offers + count; offer++) {
    const uint32_t day = date_of(offer->mark) % FR_WAVE_BUCKETS;
    const uint32_t known = marks[offer->cell];
    FrVector *bucket = &wave->buckets[day];
    const size_t length = bucket->length;
    if (G_UNLIKELY((length + 1) * sizeof(FrState) > bucket->bytes) &&
        !fr_vector_reserve_bytes(bucket, budget, (length + BATCH_CELLS) * sizeof(FrState)))
      return false;

    /* A cell that only improves within its bucket is there already. */
    const bool moves = date_of(offer->mark) < date_of(known);
    fr_vector_at(bucket, FrState, length) = offer->cell;
    bucket->length = length + moves;
    busy |= (uint32_t)moves << day;
    n_open += known == 0;
    marks[offer->cell] = MAX(known, offer->mark);
  }
  wave->busy = busy;
  wave->n_open = n_open;
  return true;
}

bool fr_wave_aim(FrWave *wave, FrMazeWorkspace *workspace, FrSide side) {
  const FrMaze *maze = workspace->maze;
  g_autoptr(GArray) roots =
      side == FR_SIDE_BACKWARD
          ? g_array_copy(maze->goals)
          : g_array_append_val(g_array_new(FALSE, FALSE, sizeof(FrPoint)), maze->start);
  if (side == wave->side && fr_point_arrays_equal(roots, wave->roots))
    return true;
  if (!wipe(wave, workspace))
    return fr_search_run_out_of_memory(workspace->search);

  wave->side = side;
  restart_calendar(wave, 0);
  for (guint i = 0; i < roots->len; i++) {
    const Offer root = {fr_maze_index(maze, g_array_index(roots, FrPoint, i)),
                        ROOT_MARK + ROOT_WAY};
    if (!touch(wave, workspace, root.cell, root.cell) ||
        !accept(wave, &root, 1, workspace->search->budget))
      return fr_search_run_out_of_memory(workspace->search);
  }
  wave->roots = g_steal_pointer(&roots);
  return true;
}

/* A cell may be in two buckets, but its date tells whether it has been moved yet. */
static void rebase(FrWave *wave) {
  for (const FrVector *bucket = wave->buckets; bucket < wave->buckets + FR_WAVE_BUCKETS; bucket++)
    for (size_t i = 0; i < bucket->length; i++) {
      uint32_t *mark = &wave->marks[fr_vector_at(bucket, FrState, i)];
      if (*mark < SETTLED && date_of(*mark) > REBASE_DAYS)
        *mark += (uint32_t)REBASE_DAYS << (DATE_SHIFT + WAY_BITS);
    }
  wave->date -= REBASE_DAYS;
  wave->rebased += (FrCost)REBASE_DAYS << DATE_SHIFT;
}

/* Of the first bucket that has any cells. There must be one. */
FR_INLINE uint32_t find_next_date(const FrWave *wave) {
  const uint64_t twice_round = (uint64_t)wave->busy << FR_WAVE_BUCKETS | wave->busy;
  return wave->date + (uint32_t)__builtin_ctzll(twice_round >> wave->date % FR_WAVE_BUCKETS);
}

FrCost fr_wave_get_radius(const FrWave *wave) {
  return wave->busy ? wave->rebased + ((FrCost)find_next_date(wave) << DATE_SHIFT)
                    : FR_INFINITE_COST;
}

/* Takes cells from the first bucket that has any. They stay readable until the date moves on. */
FR_INLINE const FrState *take_batch(FrWave *wave, uint32_t *count) {
  wave->date = find_next_date(wave);
  if (G_UNLIKELY(wave->date > REBASE_DAYS))
    rebase(wave);
  const uint32_t day = wave->date % FR_WAVE_BUCKETS;
  FrVector *bucket = &wave->buckets[day];
  *count = (uint32_t)MIN(bucket->length, BATCH_CELLS);
  bucket->length -= *count;
  wave->busy &= ~((uint32_t)(bucket->length == 0) << day);
  return &fr_vector_at(bucket, FrState, bucket->length);
}

typedef struct {
  uint32_t *marks;
  const FrCell *cells;
  const FrDirectionSet *moves;
  FrDirectionSet permitted;
  int32_t width;
} Ground;

FR_INLINE Ground describe_ground(const FrWave *wave, const FrMazeWorkspace *workspace) {
  const FrMaze *maze = workspace->maze;
  return (Ground){wave->marks, maze->cells, workspace->moves,
                  maze->diagonals ? FR_ALL_MOVES : FR_STRAIGHT_MOVES, maze->width};
}

/* Appends the offers of four moves from `first` on. A move that is not allowed goes nowhere, and
 * so improves on nothing. */
FR_INLINE Offer *make_offers(const Ground *ground, Toll toll, Offer from, uint32_t moves,
                             FrDirection first, Offer *out) {
#pragma GCC unroll 4
  for (FrDirection move = first; move < first + FR_N_STRAIGHT_DIRECTIONS; move++) {
    const FrState next =
        from.cell + ((FrState)fr_move_offset(move, ground->width) & -(moves >> move & 1));
    const uint32_t times =
        toll == TOLL_NONE
            ? 1
            : ground->cells[toll == TOLL_AHEAD ? next : from.cell] & FR_CELL_COST_MASK;
    const uint32_t mark = from.mark - times * ((uint32_t)fr_move_cost(move) << WAY_BITS);
    *out = (Offer){next, mark + move};
    out += mark > ground->marks[next];
  }
  return out;
}

FR_INLINE void prefetch_round(const Ground *ground, Toll toll, FrState cell) {
  __builtin_prefetch(&ground->moves[cell]);
#pragma GCC unroll 3
  for (ptrdiff_t row = -1; row <= 1; row++) {
    const ptrdiff_t near = cell + row * ground->width;
    __builtin_prefetch(&ground->marks[near]);
    if (toll == TOLL_AHEAD || (toll == TOLL_BEHIND && row == 0))
      __builtin_prefetch(&ground->cells[near]);
  }
}

typedef struct {
  uint32_t n_settled, n_offers;
} Yield;

FR_INLINE Yield settle_batch(Ground ground, Toll toll, const FrState *cells, uint32_t count,
                             Offer *offers) {
  Offer *out = offers;
  uint32_t n_settled = 0;
  for (uint32_t i = 0; i < count; i++) {
    prefetch_round(&ground, toll, cells[MIN(i + PREFETCH_CELLS, count - 1)]);
    const uint32_t mark = ground.marks[cells[i]];
    const Offer from = {cells[i], mark & ~(uint32_t)WAY_MASK};
    const uint32_t is_open = mark < SETTLED;
    const uint32_t allowed = ground.moves[from.cell] & ground.permitted;
    const uint32_t moves = allowed & -is_open;
    ground.marks[from.cell] = mark | SETTLED;
    n_settled += is_open;
    out = make_offers(&ground, toll, from, moves, FR_DIRECTION_UP, out);
    if (allowed > FR_STRAIGHT_MOVES)
      out = make_offers(&ground, toll, from, moves, FR_DIRECTION_UP_RIGHT, out);
  }
  return (Yield){n_settled, (uint32_t)(out - offers)};
}

/* Logs the cells of a batch that are about to be settled. False when memory has run out. */
FR_INLINE bool log_batch(FrWave *wave, const FrState *cells, uint32_t count, FrBudget *budget) {
  const size_t bytes = (wave->log.length + count) * sizeof(FrWaveEntry);
  if (G_UNLIKELY(bytes > wave->log.bytes) && !fr_vector_reserve_bytes(&wave->log, budget, bytes))
    return false;
  FrWaveEntry *log = wave->log.items;
  size_t length = wave->log.length;
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t mark = wave->marks[cells[i]];
    log[length] = (FrWaveEntry){wave->rebased + g_of(mark), cells[i]};
    length += mark < SETTLED;
  }
  wave->log.length = length;
  return true;
}

FR_INLINE uint32_t mark_of_place(size_t place) {
  return SETTLED | (uint32_t)place << WAY_BITS;
}

FR_INLINE void mark_last_places(FrWave *wave, uint32_t count) {
  for (size_t place = wave->log.length - count; place < wave->log.length; place++) {
    uint32_t *mark = &wave->marks[fr_vector_at(&wave->log, FrWaveEntry, place).cell];
    *mark = mark_of_place(place) | (*mark & WAY_MASK);
  }
}

/* Always false. Some open cells have been lost, so it cannot go on from here. */
static bool break_down(FrWave *wave, FrSearch *search) {
  g_clear_pointer(&wave->roots, g_array_unref);
  return fr_search_run_out_of_memory(search);
}

FR_INLINE bool advance(FrWave *wave, FrMazeWorkspace *workspace, Ground ground, Toll toll,
                       FrTally *tally) {
  FrSearch *search = workspace->search;
  uint32_t count = 0;
  const FrState *cells = take_batch(wave, &count);
  FrState low = cells[0];
  FrState high = cells[0];
  for (uint32_t i = 1; i < count; i++) {
    low = MIN(low, cells[i]);
    high = MAX(high, cells[i]);
  }
  if (!touch(wave, workspace, low, high) ||
      (wave->keeps_log && !log_batch(wave, cells, count, search->budget)))
    return break_down(wave, search);

  Offer offers[BATCH_CELLS * FR_N_DIRECTIONS];
  const Yield yield = settle_batch(ground, toll, cells, count, offers);
  if (wave->keeps_log)
    mark_last_places(wave, yield.n_settled);
  if (!accept(wave, offers, yield.n_offers, search->budget))
    return break_down(wave, search);
  wave->n_open -= yield.n_settled;
  tally->generated += yield.n_offers;
  tally->n_open = wave->n_open;
  return fr_effort_spend(tally, yield.n_settled, low,
                         wave->rebased + ((FrCost)wave->date << DATE_SHIFT));
}

FR_INLINE bool spread(FrWave *wave, FrMazeWorkspace *workspace, Toll toll, FrTally *tally,
                      FrState target, uint64_t max_expanded) {
  static const uint32_t unreached = 0;
  const Ground ground = describe_ground(wave, workspace);
  const uint32_t *target_mark = target == FR_NO_STATE ? &unreached : &wave->marks[target];
  while (tally->expanded < max_expanded && *target_mark < SETTLED && wave->busy)
    if (!advance(wave, workspace, ground, toll, tally))
      return false;
  return *target_mark >= SETTLED || !wave->busy;
}

FR_HOT bool fr_wave_spread(FrWave *wave, FrMazeWorkspace *workspace, FrTally *tally, FrState target,
                           uint64_t max_expanded) {
  if (!workspace->features.has_terrain)
    return spread(wave, workspace, TOLL_NONE, tally, target, max_expanded);
  return wave->side == FR_SIDE_FORWARD
             ? spread(wave, workspace, TOLL_AHEAD, tally, target, max_expanded)
             : spread(wave, workspace, TOLL_BEHIND, tally, target, max_expanded);
}

/* The log is in order of days, though not of g. */
static size_t find_first_of_day(const FrWave *wave, FrCost day) {
  size_t low = 0;
  for (size_t high = wave->log.length; low < high;) {
    const size_t middle = (low + high) / 2;
    if (fr_vector_at(&wave->log, FrWaveEntry, middle).g >> DATE_SHIFT < day)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static size_t find_rim(const FrWave *wave, const FrMazeWorkspace *workspace, FrCost radius) {
  const FrCost longest_move = fr_longest_move(workspace->features);
  return find_first_of_day(wave, (radius - MIN(radius, longest_move)) >> DATE_SHIFT);
}

size_t fr_wave_find_rim(const FrWave *wave, const FrMazeWorkspace *workspace) {
  return find_rim(wave, workspace, fr_wave_get_radius(wave));
}

/* Leaves only the cells before `place` in the log with a mark. */
FR_HOT static void cut_log(FrWave *wave, size_t place) {
  uint32_t *marks = wave->marks;
  const uint32_t span = mark_of_place(place) - SETTLED;
  for (size_t cell = wave->first_touched, end = wave->end_touched; cell < end; cell++)
    marks[cell] = marks[cell] - SETTLED < span ? marks[cell] : 0;
  wave->log.length = place;
}

static bool offer_again(FrWave *wave, FrMazeWorkspace *workspace, FrWaveEntry entry) {
  if (!touch(wave, workspace, entry.cell, entry.cell))
    return false;
  const Ground ground = describe_ground(wave, workspace);
  const Toll toll = wave->side == FR_SIDE_FORWARD ? TOLL_AHEAD : TOLL_BEHIND;
  const Offer from = {entry.cell, ROOT_MARK - (uint32_t)((entry.g - wave->rebased) << WAY_BITS)};
  const uint32_t moves = ground.moves[entry.cell] & ground.permitted;
  Offer offers[FR_N_DIRECTIONS];
  Offer *out = make_offers(&ground, toll, from, moves, FR_DIRECTION_UP, offers);
  out = make_offers(&ground, toll, from, moves, FR_DIRECTION_UP_RIGHT, out);
  return accept(wave, offers, (uint32_t)(out - offers), workspace->search->budget);
}

bool fr_wave_rewind(FrWave *wave, FrMazeWorkspace *workspace, FrCost g) {
  const FrCost day = g >> DATE_SHIFT;
  if (day == 0) {
    g_clear_pointer(&wave->roots, g_array_unref);
    return true;
  }
  cut_log(wave, find_first_of_day(wave, day));
  restart_calendar(wave, day);
  for (size_t i = find_rim(wave, workspace, day << DATE_SHIFT); i < wave->log.length; i++)
    if (!offer_again(wave, workspace, fr_vector_at(&wave->log, FrWaveEntry, i)))
      return break_down(wave, workspace->search);
  return true;
}

/* Appends the moves that lead from `cell` to a root, or their opposites. */
static bool retrace(const FrWave *wave, const FrMazeWorkspace *workspace, FrState cell,
                    FrVector *moves) {
  FrSearch *search = workspace->search;
  FrState offsets[FR_N_DIRECTIONS];
  for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_UP_LEFT; move++)
    offsets[move] = (FrState)fr_move_offset(move, workspace->width);
  for (uint32_t way; (way = wave->marks[cell] & WAY_MASK) != ROOT_WAY; cell -= offsets[way]) {
    uint8_t *move = fr_vector_push(moves, search->budget, uint8_t);
    if (!move || !fr_effort_check(search, moves->length))
      return false;
    *move = (uint8_t)(wave->side == FR_SIDE_FORWARD ? way : fr_direction_opposite(way));
  }
  return true;
}

FrPath *fr_waves_read_path(const FrWave *forward, const FrWave *backward,
                           const FrMazeWorkspace *workspace, FrState meeting) {
  FrVector moves = {0};
  bool whole = !forward || retrace(forward, workspace, meeting, &moves);
  if (whole)
    fr_reverse_moves(&moves);
  whole = whole && (!backward || retrace(backward, workspace, meeting, &moves));
  FrPath *path = whole ? fr_path_new(moves.items, (uint32_t)moves.length) : NULL;
  fr_vector_clear(&moves, workspace->search->budget);
  if (!path)
    fr_search_run_out_of_memory(workspace->search);
  return path;
}
