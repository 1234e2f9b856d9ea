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

/* Whether a cell with these moves is at the corner of a wall: two moves at right angles are
 * allowed, but not the diagonal between them. */
FR_INLINE bool fr_moves_bend(FrDirectionSet moves, FrDirection a, FrDirection b) {
  const FrDirectionSet both = (FrDirectionSet)(1 << a | 1 << b);
  return (FrDirectionSet)(moves & (both | 1 << fr_diagonal_between(a, b))) == both;
}

/* Whether a path that came straight, by `arrival`, may have to turn at a cell with these moves. */
FR_INLINE bool fr_moves_force_turn(FrDirectionSet moves, FrDirection arrival) {
  const FrDirection back = fr_direction_opposite(arrival);
  const FrDirection side = arrival >= FR_DIRECTION_RIGHT ? FR_DIRECTION_UP : FR_DIRECTION_RIGHT;
  return fr_moves_bend(moves, back, side) | fr_moves_bend(moves, back, fr_direction_opposite(side));
}

/* The directions whose jumps end at a cell with these moves: they cannot go on, or may turn. */
FR_INLINE FrDirectionSet fr_jump_ends(FrDirectionSet moves) {
  FrDirectionSet ends = (FrDirectionSet)~moves;
#pragma GCC unroll 4
  for (FrDirection way = FR_DIRECTION_UP; way <= FR_DIRECTION_LEFT; way++)
    ends |= fr_moves_force_turn(moves, way) ? (FrDirectionSet)(1 << way) : 0;
  return ends;
}

/* What a move adds to a cell's index. */
FR_INLINE int32_t fr_move_offset(FrDirection move, int32_t width) {
  const FrPoint step = fr_point_step((FrPoint){0, 0}, move);
  return step.y * width + step.x;
}

/* Writes the allowed moves of each cell in the rows from `first` up to `end`, in reading order. The
 * diagonals are there even if the maze forbids them, as they tell which corners are open. */
void fr_maze_fill_moves(const FrMaze *maze, int32_t first, int32_t end, FrDirectionSet *moves);
