/* Scores a long, narrow board by its pairs of tiles that are in the wrong order, reading across the
 * strip and then along it. A slide along the strip takes a tile past a few others in that reading,
 * and a slide across it changes nothing. */
#include "puzzle/anytime/aims.h"

enum {
  UNIT = 256,
  MAX_RANKS = FR_STRIP_MAX_WIDTH * FR_BOARD_MAX_SIDE,
};

typedef struct {
  uint16_t ranks[FR_FIELD_SITES]; /* of each site in that reading, and so of the tile for it */
  FrSite sites[MAX_RANKS];
  int16_t weights[MAX_RANKS]; /* of a pair, by the lower of its ranks */
} Tables;

typedef struct {
  FrField *field;
  const Tables *tables;
  FrSite blank;
  int32_t width;
} Aim;

FR_INLINE void slide(void *data, FrDirection move) {
  Aim *aim = data;
  const FrSite from = fr_site_step(aim->blank, move);
  aim->field->tiles[aim->blank] = aim->field->tiles[from];
  aim->blank = from;
}

/* A pair that belongs side by side counts for half: it is easily put right at the end. */
FR_INLINE int32_t weigh_slide(const Aim *aim, FrSite from, FrSite to) {
  const Tables *tables = aim->tables;
  const FrSite *tiles = aim->field->tiles;
  const int32_t source = tables->ranks[from];
  const int32_t target = tables->ranks[to];
  const int32_t tile = tables->ranks[tiles[from]];
  int32_t gain = 0;
  for (int32_t rank = MIN(source, target) + 1; rank < MAX(source, target); rank++) {
    const int32_t other = tables->ranks[tiles[tables->sites[rank]]];
    const int32_t weight = tables->weights[MIN(tile, other)] >> (ABS(tile - other) <= aim->width);
    gain += tile > other ? weight : -weight;
  }
  return target < source ? gain : -gain;
}

FR_INLINE FrCandidate *expand(void *data, FrCandidate node, uint32_t index, uint32_t ways,
                              FrCandidate *children) {
  const Aim *aim = data;
  const FrField *field = aim->field;
  const FrSite to = aim->blank;
  for (uint32_t left = ways & field->ways[to]; left; left &= left - 1) {
    const FrDirection move = (FrDirection)__builtin_ctz(left);
    const FrSite from = fr_site_step(to, move);
    *children++ =
        (FrCandidate){node.hash + fr_field_rehash(field, field->tiles[from], from, to),
                      node.score + weigh_slide(aim, from, to), fr_candidate_link(index, 0, move)};
  }
  return children;
}

static const FrAimOps OPS = {slide, expand};

/* The end that is solved first weighs three times as much as the other. */
static void fill_tables(Tables *tables, const FrLine *line) {
  const int32_t n_ranks = line->length * line->depth;
  for (int32_t rank = 0; rank < n_ranks; rank++) {
    const FrSite site = fr_site_at(fr_line_point(line, rank % line->length, rank / line->length));
    tables->ranks[site] = (uint16_t)rank;
    tables->sites[rank] = site;
    tables->weights[rank] = (int16_t)(3 * UNIT - 2 * UNIT * rank / n_ranks);
  }
}

FR_HOT static void search(FrBench *bench, const Tables *tables, const FrLine *line) {
  Aim aim = {bench->field, tables, bench->field->blank, line->length};
  const FrCandidate root = {fr_random_next(&bench->random)};
  fr_beam_search(&OPS, &aim, bench->beam, root, bench->pace, bench->hand);
}

void fr_aim_along_strip(FrBench *bench, FrRect unsolved, const FrLine *line) {
  Tables *tables = fr_budget_alloc(bench->hand->budget, sizeof *tables);
  if (!tables)
    return;
  fr_field_load(bench->field, bench->hand, unsolved);
  fill_tables(tables, line);
  search(bench, tables, line);
  fr_budget_release(bench->hand->budget, tables, sizeof *tables);
}
