#include "puzzle/search/estimator.h"

#include "puzzle/optimal/pattern-heuristic.h"
#include "puzzle/solvers.h"

struct FrEstimator {
  FrHeuristic heuristic;
  FrPoint *cells; /* where each cell is, to spare the divisions */
  FrPoint *homes; /* where each tile belongs */
  FrPatternHeuristic *patterns;
};

/* A row or a column, as it would be with `tile` in `cell`. */
typedef struct {
  bool is_row;
  int32_t cell;
  FrTile tile;
} Line;

typedef struct {
  uint8_t tiles[FR_PATTERN_DATABASE_MAX_CELLS];
} ByteBoard;

FrEstimator *fr_estimator_new(FrHeuristic heuristic, const FrBoard *goal, FrSearch *search) {
  g_autoptr(FrEstimator) estimator = g_new(FrEstimator, 1);
  *estimator = (FrEstimator){
      .heuristic = heuristic == FR_HEURISTIC_DEFAULT ? FR_HEURISTIC_MANHATTAN : heuristic,
      .cells = g_new(FrPoint, (size_t)goal->n_cells),
      .homes = g_new(FrPoint, (size_t)goal->n_cells),
  };
  for (int32_t cell = 0; cell < goal->n_cells; cell++)
    estimator->cells[cell] = estimator->homes[goal->tiles[cell]] = fr_board_point(goal, cell);
  if (heuristic == FR_HEURISTIC_PATTERN_DATABASE) {
    estimator->patterns = fr_pattern_heuristic_new(goal, search);
    if (!estimator->patterns)
      return NULL;
  }
  return g_steal_pointer(&estimator);
}

void fr_estimator_free(FrEstimator *estimator) {
  g_clear_pointer(&estimator->patterns, fr_pattern_heuristic_free);
  g_free(estimator->cells);
  g_free(estimator->homes);
  g_free(estimator);
}

bool fr_estimator_is_additive(const FrEstimator *estimator) {
  return estimator->heuristic != FR_HEURISTIC_LINEAR_CONFLICT && !estimator->patterns;
}

int32_t fr_estimator_share(const FrEstimator *estimator, FrTile tile, int32_t cell) {
  const FrPoint at = estimator->cells[cell];
  const FrPoint home = estimator->homes[tile];
  const int32_t distance = (ABS(at.x - home.x) + ABS(at.y - home.y)) * (tile != FR_BLANK);
  if (estimator->heuristic == FR_HEURISTIC_NONE)
    return 0;
  return estimator->heuristic == FR_HEURISTIC_MISPLACED ? distance > 0 : distance;
}

static bool belongs_in_line(const FrEstimator *estimator, FrTile tile, Line line) {
  const FrPoint at = estimator->cells[line.cell];
  const FrPoint home = estimator->homes[tile];
  return tile != FR_BLANK && (line.is_row ? home.y == at.y : home.x == at.x);
}

/* The fewest tiles that must leave a line so that the rest of those that belong there can pass:
 * all but the longest run that is in order. Counting pairs in conflict would overestimate. */
static int32_t count_leavers(const FrEstimator *estimator, const FrBoard *board, Line line) {
  const FrPoint at = estimator->cells[line.cell];
  const int32_t stride = line.is_row ? 1 : board->width;
  int32_t cell = line.is_row ? line.cell - at.x : at.x;
  int32_t lowest_ends[FR_BOARD_MAX_SIDE]; /* of the ordered runs of each length */
  int32_t longest = 0;
  int32_t n_tiles = 0;
  for (int32_t i = line.is_row ? board->width : board->height; i > 0; i--, cell += stride) {
    const FrTile tile = cell == line.cell ? line.tile : board->tiles[cell];
    if (!belongs_in_line(estimator, tile, line))
      continue;
    const int32_t rank = line.is_row ? estimator->homes[tile].x : estimator->homes[tile].y;
    int32_t length = longest;
    while (length > 0 && lowest_ends[length - 1] > rank)
      length--;
    lowest_ends[length] = rank;
    longest = MAX(longest, length + 1);
    n_tiles++;
  }
  return n_tiles - longest;
}

/* How many more tiles must leave a line for its having `line.tile` rather than the blank. */
static int32_t count_added_leavers(const FrEstimator *estimator, const FrBoard *board, Line line) {
  if (!belongs_in_line(estimator, line.tile, line))
    return 0;
  return count_leavers(estimator, board, line) -
         count_leavers(estimator, board, (Line){line.is_row, line.cell, FR_BLANK});
}

static ByteBoard to_bytes(const FrBoard *board) {
  ByteBoard bytes = {0};
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    bytes.tiles[cell] = (uint8_t)board->tiles[cell];
  return bytes;
}

uint32_t fr_estimator_measure(const FrEstimator *estimator, const FrBoard *board) {
  if (estimator->patterns)
    return fr_pattern_heuristic_estimate(estimator->patterns, to_bytes(board).tiles);
  int32_t h = 0;
  for (int32_t cell = 0; cell < board->n_cells; cell++)
    h += fr_estimator_share(estimator, board->tiles[cell], cell);
  if (estimator->heuristic == FR_HEURISTIC_LINEAR_CONFLICT) {
    for (int32_t cell = 0; cell < board->width; cell++)
      h += 2 * count_leavers(estimator, board, (Line){false, cell, board->tiles[cell]});
    for (int32_t cell = 0; cell < board->n_cells; cell += board->width)
      h += 2 * count_leavers(estimator, board, (Line){true, cell, board->tiles[cell]});
  }
  return (uint32_t)h;
}

int32_t fr_estimator_change(const FrEstimator *estimator, const FrBoard *board, int32_t from) {
  if (estimator->patterns)
    return fr_pattern_heuristic_change(estimator->patterns, to_bytes(board).tiles, board->blank,
                                       from);
  const FrTile tile = board->tiles[from];
  int32_t change =
      fr_estimator_share(estimator, tile, board->blank) - fr_estimator_share(estimator, tile, from);
  if (estimator->heuristic == FR_HEURISTIC_LINEAR_CONFLICT) {
    /* The line that the tile slides along keeps its order. */
    const bool changes_row = ABS(from - board->blank) > 1;
    change += 2 * (count_added_leavers(estimator, board, (Line){changes_row, board->blank, tile}) -
                   count_added_leavers(estimator, board, (Line){changes_row, from, tile}));
  }
  return change;
}
