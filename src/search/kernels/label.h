/* What a search knows of one state, in one word: its cost so far, the move that led to it, and the
 * list that it is on.
 *
 * From the top, a label holds the search's stamp, the complement of g, a status and the move. So
 * one comparison tells whether a new way is the first or a cheaper one, and a search with a higher
 * stamp can reuse labels without clearing them. Zero is unreached under every stamp. */
#pragma once

#include "base/compiler.h"
#include "base/geometry.h"

/* Costs are whole numbers, so that equal costs are equal and ties break as promised. */
typedef uint64_t FrCost;
typedef uint32_t FrState;
typedef uint64_t FrLabel;

#define FR_INFINITE_COST (UINT64_MAX >> 1)

enum {
  FR_LABEL_MOVE_MASK = 7,
  FR_LABEL_OPEN = 1 << 3,
  FR_LABEL_EXPANDED = 1 << 4, /* at some time; it may be open again */
  FR_LABEL_COST_SHIFT = 5,
  FR_LABEL_STAMP_SHIFT = 56,
  FR_LABEL_MAX_STAMP = 255,
};

#define FR_LABEL_FLAGS (((FrLabel)1 << FR_LABEL_COST_SHIFT) - 1)
#define FR_LABEL_MAX_COST (((FrCost)1 << (FR_LABEL_STAMP_SHIFT - FR_LABEL_COST_SHIFT)) - 1)

/* The label of an open root. Stamps start at 1. */
FR_INLINE FrLabel fr_label_root(uint32_t stamp) {
  return (FrLabel)stamp << FR_LABEL_STAMP_SHIFT | FR_LABEL_MAX_COST << FR_LABEL_COST_SHIFT |
         FR_LABEL_OPEN;
}

/* The label of an open child of `parent`. */
FR_INLINE FrLabel fr_label_extend(FrLabel parent, FrCost cost, FrDirection move) {
  return ((parent & ~FR_LABEL_FLAGS) - (cost << FR_LABEL_COST_SHIFT)) | FR_LABEL_OPEN | move;
}

FR_INLINE FrCost fr_label_g(FrLabel label) {
  return ~label >> FR_LABEL_COST_SHIFT & FR_LABEL_MAX_COST;
}

FR_INLINE FrDirection fr_label_move(FrLabel label) {
  return (FrDirection)(label & FR_LABEL_MOVE_MASK);
}

/* Whether `label` was written by the search that made `current`. */
FR_INLINE bool fr_label_is_reached(FrLabel label, FrLabel current) {
  return (label ^ current) >> FR_LABEL_STAMP_SHIFT == 0;
}

FR_INLINE bool fr_label_is_open(FrLabel label, FrLabel current) {
  return fr_label_is_reached(label, current) && label & FR_LABEL_OPEN;
}

/* Whether `offer` is the first way to the state labelled `known`, or a cheaper one. */
FR_INLINE bool fr_label_improves(FrLabel offer, FrLabel known) {
  return (offer & ~FR_LABEL_FLAGS) > known;
}

FR_INLINE FrLabel fr_label_close(FrLabel label) {
  return (label & ~(FrLabel)FR_LABEL_OPEN) | FR_LABEL_EXPANDED;
}

/* The move that would undo the one that led here, as a set: empty for a root. */
FR_INLINE FrDirectionSet fr_label_way_back(FrLabel label) {
  return (FrDirectionSet)((fr_label_g(label) > 0) << fr_direction_opposite(fr_label_move(label)));
}
