/* The unsolved part of a board, laid out for a beam to move on fast.
 *
 * A site is a cell as (row << 8 | column), counted from beyond a margin of walls. A tile is named
 * by the site of its home, so how far it has to go is a subtraction. */
#pragma once

#include "base/compiler.h"
#include "base/random.h"
#include "puzzle/anytime/hand.h"

typedef uint16_t FrSite;

enum {
  FR_FIELD_MARGIN = 8,
  FR_FIELD_PITCH = 256,
  FR_FIELD_SITES = (FR_BOARD_MAX_SIDE + 2 * FR_FIELD_MARGIN) * FR_FIELD_PITCH,
  FR_NO_TILE = 0, /* a wall, a locked tile or the blank */
};

typedef struct {
  FrSite tiles[FR_FIELD_SITES];
  FrDirectionSet ways[FR_FIELD_SITES]; /* that the blank can go from each site */
  uint32_t keys[FR_FIELD_SITES];       /* random, for hashing */
  FrSite blank;
  FrRect bounds;
  const FrBoard *goal;
  FrSite homes[]; /* by FrTile */
} FrField;

/* NULL if memory has run out. */
FrField *fr_field_new(const FrBoard *goal, FrRandom *random, FrBudget *budget);
void fr_field_free(FrField *field, FrBudget *budget);

/* Copies what is within `bounds` on the hand's board, whose other cells are locked. */
void fr_field_load(FrField *field, const FrHand *hand, FrRect bounds);

static inline FrSite fr_site_at(FrPoint point) {
  return (FrSite)((point.y + FR_FIELD_MARGIN) * FR_FIELD_PITCH + point.x + FR_FIELD_MARGIN);
}

FR_INLINE int32_t fr_site_row(FrSite site) {
  return site / FR_FIELD_PITCH;
}

FR_INLINE int32_t fr_site_column(FrSite site) {
  return site % FR_FIELD_PITCH;
}

FR_INLINE FrSite fr_site_step(FrSite site, FrDirection way) {
  static const int16_t offsets[] = {-FR_FIELD_PITCH, FR_FIELD_PITCH, 1, -1};
  return (FrSite)(site + offsets[way]);
}

/* Where a table of FR_FIELD_SITES entries keeps what depends on the gaps between two sites. */
FR_INLINE int32_t fr_site_gap(FrSite a, FrSite b) {
  return ABS(fr_site_row(a) - fr_site_row(b)) * FR_FIELD_PITCH +
         ABS(fr_site_column(a) - fr_site_column(b));
}

/* What a board's hash gains when `tile` goes from one site to another. */
FR_INLINE uint64_t fr_field_rehash(const FrField *field, FrSite tile, FrSite from, FrSite to) {
  return field->keys[tile] * ((uint64_t)field->keys[to] - field->keys[from]);
}
