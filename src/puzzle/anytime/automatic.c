/* Automatic: a first solution at once, then shorter ones. */
#include "puzzle/optimal/prover.h"
#include "puzzle/solvers.h"
#include "search/trace-recorder.h"

#define ALWAYS_PROVEN_CELLS 16

static void find_first_solution(FrPuzzle puzzle, FrSearch *search) {
  FrSearch rows = {search->options, search->budget};
  fr_puzzle_solve_by_rows(puzzle, &rows);
  if (rows.result.path)
    fr_search_set_solution(search, rows.result.path);
  search->result.limit = rows.result.limit;
}

void fr_puzzle_solve_automatic(FrPuzzle puzzle, FrSearch *search) {
  fr_trace_begin(search->trace, search->budget,
                 (FrTraceStyle){FR_TRACE_SAMPLES, FR_PLOT_BOUND, .g_weight = 1, .h_weight = 1});
  fr_search_raise_lower_bound(search, fr_board_manhattan(puzzle.start, puzzle.goal));
  if (!search->result.path)
    find_first_solution(puzzle, search);

  const int32_t proven_cells =
      search->options.until_proven ? FR_PATTERN_DATABASE_MAX_CELLS : ALWAYS_PROVEN_CELLS;
  if (puzzle.goal->n_cells <= proven_cells)
    fr_puzzle_prove(puzzle, search, NULL, NULL);
}
