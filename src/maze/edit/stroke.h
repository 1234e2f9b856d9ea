/* One entry of the undo history. It holds the difference between two states of a maze, so applying
 * it does the change, and applying it again undoes it. */
#pragma once

#include "maze/maze.h"

typedef struct {
  uint64_t serial;  /* names the state that it leads to */
  uint64_t lineage; /* of that state */
  FrRect bounds;

  /* Either the whole of the other maze… */
  FrMaze *other;

  /* …or spans of cells to be XORed, and the other state's start, goals and rule. */
  GByteArray *spans;
  FrPoint start;
  GArray *goals;
  bool diagonals;
} FrStroke;

/* A stroke that so far changes nothing in `maze`. */
FrStroke *fr_stroke_new(const FrMaze *maze);
void fr_stroke_free(FrStroke *stroke);

/* Notes that the `count` cells from `index` on have changed by `flips`. */
void fr_stroke_add_flips(FrStroke *stroke, uint32_t index, const FrCell *flips, size_t count);

/* `maze` is in either of the stroke's states. */
bool fr_stroke_is_empty(const FrStroke *stroke, const FrMaze *maze);
void fr_stroke_apply(FrStroke *stroke, FrMaze *maze);

size_t fr_stroke_count_bytes(const FrStroke *stroke);
