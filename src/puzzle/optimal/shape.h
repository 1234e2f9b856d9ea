/* Sets of cells on a small board, and the board's symmetries. */
#pragma once

#include "puzzle/solvers.h"

enum {
  FR_MAX_CELLS = FR_PATTERN_DATABASE_MAX_CELLS,
  FR_N_SYMMETRIES = 8,
};

/* Bit c stands for cell c. */
typedef uint32_t FrCells;

typedef struct {
  int32_t width, height;
  FrCells all;
  FrCells not_first_column, not_last_column;
  FrCells dark; /* as on a chessboard */
} FrShape;

/* A turn or reflection of the board, as the cell that each cell goes to. */
typedef struct {
  uint8_t image[FR_MAX_CELLS];
} FrSymmetry;

FrShape fr_shape_make(int32_t width, int32_t height);

/* The shape turned, if need be, so that it is no wider than high. Tables are made for these. */
FrShape fr_shape_upright(const FrShape *shape);

/* Fills in every symmetry that takes `shape` to its upright form, and returns their number. */
int32_t fr_shape_list_symmetries(const FrShape *shape, FrSymmetry symmetries[FR_N_SYMMETRIES]);

FrCells fr_symmetry_apply(const FrSymmetry *symmetry, FrCells cells);

static inline int32_t fr_shape_count_cells(const FrShape *shape) {
  return shape->width * shape->height;
}

static inline FrCells fr_cells_only(int32_t cell) {
  return 1U << cell;
}

static inline int32_t fr_cells_count(FrCells cells) {
  return __builtin_popcount(cells);
}

/* `cells` is not empty. */
static inline int32_t fr_cells_first(FrCells cells) {
  return __builtin_ctz(cells);
}

/* How many of `cells` come before `cell` in reading order. */
static inline int32_t fr_cells_place(FrCells cells, int32_t cell) {
  return fr_cells_count(cells & (fr_cells_only(cell) - 1));
}

/* The cells next to any of `cells`. */
static inline FrCells fr_shape_neighbours(const FrShape *shape, FrCells cells) {
  return (cells << shape->width & shape->all) | cells >> shape->width |
         (cells & shape->not_last_column) << 1 | (cells & shape->not_first_column) >> 1;
}

/* The cells that the blank can reach from `blank` without moving a tile of `occupied`. */
static inline FrCells fr_shape_region(const FrShape *shape, FrCells occupied, int32_t blank) {
  FrCells region = 0;
  for (FrCells grown = fr_cells_only(blank); grown != region;) {
    region = grown;
    grown |= fr_shape_neighbours(shape, region) & ~occupied;
  }
  return region;
}
