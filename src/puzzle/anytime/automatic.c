/* Automatic: a first solution at once, then shorter ones. */
#include "puzzle/solvers.h"

void fr_puzzle_solve_automatic(FrPuzzle puzzle, FrSearch *search) {
  fr_search_raise_lower_bound(search, fr_board_manhattan(puzzle.start, puzzle.goal));
  if (!search->result.path)
    fr_puzzle_solve_by_rows(puzzle, search);
}
