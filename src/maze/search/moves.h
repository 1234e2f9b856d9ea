/* The movement rule of fr_maze_allowed_moves(), a whole row at a time, and what a move costs in the
 * whole numbers that the searches add up. */
#pragma once

#include "maze/maze.h"
#include "search/kernels/label.h"

/* A Pell ratio, which is within 2e-12 of √2 and just above it. Two sums compare as their true costs
 * do unless their diagonals differ by more than FR_STRAIGHT_COST, and any path fits in a label. */
#define FR_STRAIGHT_COST ((FrCost)470832)
#define FR_DIAGONAL_COST ((FrCost)665857)

#define FR_STRAIGHT_MOVES ((FrDirectionSet)0x0F)
#define FR_ALL_MOVES ((FrDirectionSet)0xFF)

/* Of entering a road. */
FR_INLINE FrCost fr_move_cost(FrDirection move) {
  return fr_direction_is_diagonal(move) ? FR_DIAGONAL_COST : FR_STRAIGHT_COST;
}

/* No move costs more. */
FR_INLINE FrCost fr_longest_move(FrMazeFeatures features) {
  return (features.has_terrain ? FR_CELL_MAX_COST : FR_CELL_ROAD) * FR_DIAGONAL_COST;
}

/* The diagonal that is made of two straight moves at right angles. */
FR_INLINE FrDirection fr_diagonal_between(FrDirection a, FrDirection b) {
  if (MIN(a, b) == FR_DIRECTION_UP)
    return MAX(a, b) == FR_DIRECTION_RIGHT ? FR_DIRECTION_UP_RIGHT : FR_DIRECTION_UP_LEFT;
  return MAX(a, b) == FR_DIRECTION_RIGHT ? FR_DIRECTION_DOWN_RIGHT : FR_DIRECTION_DOWN_LEFT;
}

FR_INLINE FrDirection fr_diagonal_vertical_part(FrDirection diagonal) {
  return diagonal == FR_DIRECTION_UP_RIGHT || diagonal == FR_DIRECTION_UP_LEFT ? FR_DIRECTION_UP
                                                                               : FR_DIRECTION_DOWN;
}

FR_INLINE FrDirection fr_diagonal_horizontal_part(FrDirection diagonal) {
  return diagonal & 1 ? FR_DIRECTION_LEFT : FR_DIRECTION_RIGHT;
}

/* Of all the equally short ways across open ground, jumps follow one: diagonal moves come before
 * straight ones, or without diagonals, vertical before horizontal. The earlier kind of move sweeps,
 * and from each cell that it passes, two of the later kind run. */
FR_INLINE bool fr_move_sweeps(FrDirection move, bool diagonals) {
  return fr_direction_is_diagonal(move) || (move < FR_DIRECTION_RIGHT && !diagonals);
}

FR_INLINE FrDirection fr_sweep_first_run(FrDirection sweep) {
  return fr_direction_is_diagonal(sweep) ? fr_diagonal_horizontal_part(sweep) : FR_DIRECTION_RIGHT;
}

FR_INLINE FrDirection fr_sweep_second_run(FrDirection sweep) {
  return fr_direction_is_diagonal(sweep) ? fr_diagonal_vertical_part(sweep) : FR_DIRECTION_LEFT;
}

/* If a cell with these moves allows both parts of a diagonal but not the diagonal itself, it is at
 * the corner of a wall. Gives the two straight arrivals that have then just passed that corner. */
FR_INLINE FrDirectionSet fr_corner_turns(FrDirectionSet moves, FrDirection diagonal) {
  const FrDirection a = fr_diagonal_vertical_part(diagonal);
  const FrDirection b = fr_diagonal_horizontal_part(diagonal);
  const FrDirectionSet both = (FrDirectionSet)(1 << a | 1 << b);
  const FrDirectionSet is_corner =
      (FrDirectionSet)(moves & (both | 1 << diagonal)) == both ? 0xFF : 0;
  return is_corner & (FrDirectionSet)(both ^ FR_STRAIGHT_MOVES);
}

/* The straight arrivals that may have to turn at a cell with these moves. */
FR_INLINE FrDirectionSet fr_moves_find_turns(FrDirectionSet moves) {
  return fr_corner_turns(moves, FR_DIRECTION_UP_RIGHT) |
         fr_corner_turns(moves, FR_DIRECTION_DOWN_LEFT) |
         fr_corner_turns(moves, FR_DIRECTION_DOWN_RIGHT) |
         fr_corner_turns(moves, FR_DIRECTION_UP_LEFT);
}

/* What a move adds to a cell's index. */
FR_INLINE int32_t fr_move_offset(FrDirection move, int32_t width) {
  const FrPoint step = fr_point_step((FrPoint){0, 0}, move);
  return step.y * width + step.x;
}

/* Writes the allowed moves of each cell in the rows from `first` up to `end`, in reading order. The
 * diagonals are there even if the maze forbids them, as they tell which corners are open. */
void fr_maze_fill_moves(const FrMaze *maze, int32_t first, int32_t end, FrDirectionSet *moves);
