#include "maze/search/automatic/subgoals.h"

#include "search/kernels/tally.h"

enum {
  RANK_CELLS = 32,
  SAMPLE_BANDS = 32,
  SAMPLE_BAND_ROWS = 2, /* so that a lattice shows both kinds of row */
  WORK_PER_POLL = 1 << 16,
};

typedef struct {
  uint32_t bits;   /* which of these cells are subgoals */
  uint32_t before; /* the number of the first */
} Rank;

static void flag_terrain(const FrMaze *maze, int32_t y, uint8_t *restrict flags) {
  const int32_t width = maze->width;
  for (int32_t near = MAX(y - 1, 0); near <= MIN(y + 1, maze->height - 1); near++) {
    const FrCell *row = &maze->cells[near * width];
    for (int32_t dx = -1; dx <= 1; dx++)
      for (int32_t x = MAX(-dx, 0); x < width - MAX(dx, 0); x++)
        flags[x] |= (row[x + dx] & FR_CELL_COST_MASK) > FR_CELL_ROAD;
  }
  for (int32_t x = 0; x < width; x++)
    flags[x] &= (maze->cells[y * width + x] & FR_CELL_COST_MASK) != FR_CELL_WALL;
}

/* Writes 1 for each subgoal of a row with these moves, and 0 for the other cells. */
static void flag_row(const FrMazeWorkspace *workspace, int32_t y, const FrDirectionSet *moves,
                     uint8_t *restrict flags) {
  for (int32_t x = 0, width = workspace->width; x < width; x++)
    flags[x] = fr_moves_find_turns(moves[x]) != 0;
  if (workspace->features.has_terrain)
    flag_terrain(workspace->maze, y, flags);
}

uint64_t fr_subgoals_estimate_count(const FrMazeWorkspace *workspace) {
  const int32_t width = workspace->width;
  const int32_t stride = MAX(workspace->height / SAMPLE_BANDS, SAMPLE_BAND_ROWS) | 1;
  g_autofree FrDirectionSet *moves = g_malloc((size_t)width * SAMPLE_BAND_ROWS);
  g_autofree uint8_t *flags = g_malloc((size_t)width);
  uint32_t count = 0;
  for (int32_t first = stride / 2; first + SAMPLE_BAND_ROWS <= workspace->height; first += stride) {
    fr_maze_fill_moves(workspace->maze, first, first + SAMPLE_BAND_ROWS, moves);
    for (int32_t row = 0; row < SAMPLE_BAND_ROWS; row++) {
      flag_row(workspace, first + row, &moves[row * width], flags);
      for (int32_t x = 0; x < width; x++)
        count += flags[x];
    }
  }
  return (uint64_t)count * (uint64_t)stride / SAMPLE_BAND_ROWS;
}

typedef struct {
  FrSubgoals *graph;
  FrMazeWorkspace *workspace;
  FrSearch *search;
  uint32_t unpolled_work;
} Builder;

static bool work(Builder *builder, uint32_t amount) {
  builder->unpolled_work += amount;
  if (G_LIKELY(builder->unpolled_work < WORK_PER_POLL))
    return true;
  builder->unpolled_work = 0;
  return fr_search_may_go_on(builder->search);
}

/* Lists the subgoals of a row, on the way to saying where its jumps stop. */
static bool add_row(void *data, int32_t y, uint8_t *restrict row) {
  const Builder *builder = data;
  FrSubgoals *graph = builder->graph;
  const int32_t width = builder->workspace->width;
  const FrDirectionSet *moves = &builder->workspace->moves[y * width];
  flag_row(builder->workspace, y, moves, row);
  for (const uint8_t *flag = row; (flag = memchr(flag, 1, (size_t)(row + width - flag))); flag++) {
    const uint32_t cell = (uint32_t)(y * width + (flag - row));
    Rank *rank = &fr_vector_at(&graph->ranks, Rank, cell / RANK_CELLS);
    rank->before = rank->bits ? rank->before : (uint32_t)graph->nodes.length;
    rank->bits |= 1U << cell % RANK_CELLS;
    FrSubgoal *node = fr_vector_push(&graph->nodes, builder->search->budget, FrSubgoal);
    if (!node)
      return false;
    *node = (FrSubgoal){.uphill = FR_NO_SUBGOAL, .x = (int16_t)(flag - row), .y = (int16_t)y};
  }
  for (int32_t x = 0; x < width; x++)
    row[x] = fr_stops_of_cell(moves[x], row[x] ? FR_STRAIGHT_MOVES : 0);
  return true;
}

FR_INLINE uint32_t find_subgoal(const FrSubgoals *graph, FrState cell) {
  const Rank rank = fr_vector_at(&graph->ranks, Rank, cell / RANK_CELLS);
  const uint32_t bit = 1U << cell % RANK_CELLS;
  return rank.bits & bit ? rank.before + (uint32_t)__builtin_popcount(rank.bits & (bit - 1))
                         : FR_NO_SUBGOAL;
}

/* A look round from one cell. */
typedef struct {
  const FrSubgoals *graph;
  const FrMazeWorkspace *workspace;
  FrPoint from;
  FrVector *links;
  uint32_t work;
  bool failed;
} Scan;

/* False if the cell is no subgoal. */
FR_INLINE bool link_to(Scan *scan, FrPoint at) {
  const uint32_t to = find_subgoal(scan->graph, fr_maze_index(scan->workspace->maze, at));
  if (to == FR_NO_SUBGOAL)
    return false;
  FrLink *link = fr_vector_push(scan->links, scan->workspace->search->budget, FrLink);
  scan->failed |= !link;
  if (link) {
    *link = fr_link_between(scan->workspace, scan->from, at);
    link->to = to;
  }
  return true;
}

FR_INLINE bool can_move(const Scan *scan, FrPoint at, FrDirection move) {
  const FrMazeWorkspace *workspace = scan->workspace;
  return fr_direction_set_has(workspace->moves[fr_maze_index(workspace->maze, at)], move);
}

/* Looks straight on for at most `limit` cells, and gives the number that are plain floor. */
FR_INLINE int32_t run(Scan *scan, FrPoint at, FrDirection move, int32_t limit) {
  if (limit == 0)
    return 0;
  const FrStops *stops = &scan->graph->stops;
  const FrJump jump = fr_stops_jump(stops, fr_stops_locate(stops, at, move));
  const int32_t length = (int32_t)jump.length;
  const FrPoint step = fr_point_step((FrPoint){0, 0}, move);
  scan->work += jump.length / 64;
  if (jump.lands && length <= limit)
    link_to(scan, (FrPoint){at.x + length * step.x, at.y + length * step.y});
  return MIN(length - jump.lands, limit);
}

/* No run goes further than the one before it: what lies beyond is reached through a subgoal. */
FR_INLINE void sweep(Scan *scan, FrDirection move, const int32_t *clearances) {
  const FrDirection ways[] = {fr_sweep_first_run(move), fr_sweep_second_run(move)};
  int32_t limits[] = {clearances[ways[0]], clearances[ways[1]]};
  for (FrPoint at = scan->from; can_move(scan, at, move); scan->work++) {
    at = fr_point_step(at, move);
    if (link_to(scan, at))
      return;
    limits[0] = run(scan, at, ways[0], limits[0]);
    limits[1] = run(scan, at, ways[1], limits[1]);
  }
}

FR_HOT static void look_round(Scan *scan) {
  const bool diagonals = scan->workspace->maze->diagonals;
  int32_t clearances[FR_N_STRAIGHT_DIRECTIONS] = {0};
#pragma GCC unroll 4
  for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_LEFT; move++)
    if (!fr_move_sweeps(move, diagonals))
      clearances[move] = run(scan, scan->from, move, INT32_MAX);
#pragma GCC unroll 8
  for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_UP_LEFT; move++)
    if (fr_move_sweeps(move, diagonals) && (diagonals || !fr_direction_is_diagonal(move)))
      sweep(scan, move, clearances);
}

bool fr_subgoals_connect(const FrSubgoals *graph, const FrMazeWorkspace *workspace, FrPoint at,
                         FrVector *links) {
  Scan scan = {graph, workspace, at, links};
  if (!link_to(&scan, at))
    look_round(&scan);
  return !scan.failed;
}

static bool link_all(Builder *builder) {
  FrSubgoals *graph = builder->graph;
  if (!fr_vector_reserve_bytes(&graph->first_links, builder->search->budget,
                               (graph->nodes.length + 1) * sizeof(uint32_t)))
    return false;
  for (uint32_t i = 0; i < graph->nodes.length; i++) {
    Scan scan = {graph, builder->workspace, fr_subgoal_point(fr_subgoals_node(graph, i)),
                 &graph->links, FR_N_DIRECTIONS};
    look_round(&scan);
    if (scan.failed || graph->links.length > UINT32_MAX || !work(builder, scan.work))
      return false;
    fr_vector_at(&graph->first_links, uint32_t, i + 1) = (uint32_t)graph->links.length;
  }
  return true;
}

/* Takes off the subgoals that have one neighbour left, outermost first, so that a graph which is
 * all tree shrinks to its middle. `scratch` has two places for each subgoal. */
static bool peel(Builder *builder, uint32_t *scratch) {
  const FrSubgoals *graph = builder->graph;
  const uint32_t *first_links = graph->first_links.items;
  uint32_t *degrees = scratch;
  uint32_t *leaves = scratch + graph->nodes.length;
  uint32_t n_leaves = 0;
  for (uint32_t i = 0; i < graph->nodes.length && work(builder, 1); i++) {
    degrees[i] = first_links[i + 1] - first_links[i];
    leaves[n_leaves] = i;
    n_leaves += degrees[i] == 1;
  }
  for (uint32_t i = 0; i < n_leaves && work(builder, FR_N_DIRECTIONS); i++) {
    if (degrees[leaves[i]] == 0)
      continue;
    const FrLink *link = &fr_vector_at(&graph->links, FrLink, first_links[leaves[i]]);
    while (degrees[link->to] == 0)
      link++;
    degrees[leaves[i]] = 0;
    fr_subgoals_node(graph, leaves[i])->uphill = link->to;
    if (--degrees[link->to] == 1)
      leaves[n_leaves++] = link->to;
  }
  return builder->search->result.limit == FR_LIMIT_NONE;
}

static bool keep_core_links(Builder *builder, const uint32_t *degrees) {
  FrSubgoals *graph = builder->graph;
  uint32_t *first_links = graph->first_links.items;
  FrLink *links = graph->links.items;
  uint32_t n_kept = 0;
  FrCost total = 0;
  for (uint32_t i = 0, next = 0; i < graph->nodes.length; i++) {
    if (!work(builder, first_links[i + 1] - next + 1))
      return false;
    for (; next < first_links[i + 1]; next++)
      if (degrees[i] > 0 && degrees[links[next].to] > 0) {
        total += fr_link_cost(links[next]);
        links[n_kept++] = links[next];
      }
    first_links[i + 1] = n_kept;
    graph->n_core += degrees[i] > 0;
  }
  graph->mean_link_cost = total / MAX(n_kept, 1);
  return true;
}

static bool find_core(Builder *builder) {
  const size_t bytes = 2 * builder->graph->nodes.length * sizeof(uint32_t);
  uint32_t *scratch = fr_budget_alloc(builder->search->budget, bytes);
  const bool found = scratch && peel(builder, scratch) && keep_core_links(builder, scratch);
  fr_budget_release(builder->search->budget, scratch, bytes);
  return found;
}

bool fr_subgoals_build(FrSubgoals *graph, FrMazeWorkspace *workspace) {
  FrSearch *search = workspace->search;
  Builder builder = {graph, workspace, search};
  const size_t n_ranks = fr_maze_count_cells(workspace->maze) / RANK_CELLS + 1;
  return (fr_vector_reserve_bytes(&graph->ranks, search->budget, n_ranks * sizeof(Rank)) &&
          fr_stops_init(&graph->stops, workspace->width, workspace->height, search->budget) &&
          fr_workspace_cover_all(workspace) &&
          fr_stops_fill(&graph->stops, add_row, &builder, search) && link_all(&builder) &&
          find_core(&builder)) ||
         fr_search_run_out_of_memory(search);
}

size_t fr_subgoals_count_bytes(const FrSubgoals *graph) {
  const FrStops *stops = &graph->stops;
  return fr_vector_footprint(&graph->nodes) + fr_vector_footprint(&graph->links) +
         fr_vector_footprint(&graph->first_links) + fr_vector_footprint(&graph->ranks) +
         (stops->walls ? fr_budget_footprint(fr_stops_count_bytes(stops->width, stops->height))
                       : 0);
}

void fr_subgoals_clear(FrSubgoals *graph, FrBudget *budget) {
  fr_vector_clear(&graph->nodes, budget);
  fr_vector_clear(&graph->links, budget);
  fr_vector_clear(&graph->first_links, budget);
  fr_vector_clear(&graph->ranks, budget);
  fr_stops_clear(&graph->stops, budget);
  *graph = (FrSubgoals){0};
}
