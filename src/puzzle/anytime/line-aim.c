/* Scores a board by the moves that it takes to fetch a line's tiles in turn, and by how far all the
 * tiles are from home. Most of a fetch can be done in many ways, and the beam finds the one that
 * does the other tiles most good. */
#include "puzzle/anytime/aims.h"

#include <math.h>

enum {
  UNIT = 16, /* of distances and of weights */
  FETCH_WEIGHT = 2 * UNIT * UNIT,
  FETCH_MARGIN = 1,
  TOO_FAR = 1 << 16,
};

/* Of the tiles of this line, the next, and so on; the last is for all the rest. */
static const uint8_t WEIGHTS[] = {30, 30, 26, 24, 22, 20, 19, 18, 17, UNIT};

typedef struct {
  FrSite places[FR_FIELD_SITES];     /* by tile */
  int16_t distances[FR_FIELD_SITES]; /* by gap */
  uint8_t weights[FR_FIELD_SITES];   /* by tile */
  uint8_t turns[FR_FIELD_SITES];     /* by tile: its index in the line plus one, or 0 */

  /* By index in the line. */
  FrSite tiles[FR_BOARD_MAX_SIDE];
  int32_t later_fetches[FR_BOARD_MAX_SIDE];
} Tables;

/* A node's progress is the index of the tile that is being fetched. */
typedef struct {
  FrField *field;
  Tables *tables;
  FrSite blank;
  uint32_t end;
  int32_t fetch_weight;
} Aim;

FR_INLINE void slide(void *data, FrDirection move) {
  Aim *aim = data;
  const FrSite from = fr_site_step(aim->blank, move);
  const FrSite tile = aim->field->tiles[from];
  aim->field->tiles[aim->blank] = tile;
  aim->tables->places[tile] = aim->blank;
  aim->blank = from;
}

/* The moves that bring a tile `ahead` and `aside` cells, starting with a step ahead, when the blank
 * is `blank_ahead` and `blank_aside` of it. A step costs three after a turn, and else five. */
FR_INLINE int32_t count_moves(int32_t ahead, int32_t aside, int32_t blank_ahead,
                              int32_t blank_aside) {
  const int32_t detour = 2 * ((blank_aside == 0) & (blank_ahead < 0));
  const int32_t first_step = ABS(blank_ahead - 1) + ABS(blank_aside) + detour + 1;
  const int32_t n_straight = MAX(ahead - 1 - aside, MAX(aside - ahead, 0));
  return first_step + 3 * (ahead - 1 + aside) + 2 * n_straight + TOO_FAR * (ahead == 0);
}

/* The moves that fetch a tile on an open board. It is not at home. */
FR_INLINE int32_t count_fetch(FrSite tile, FrSite place, FrSite blank) {
  const int32_t dx = fr_site_column(tile) - fr_site_column(place);
  const int32_t dy = fr_site_row(tile) - fr_site_row(place);
  const int32_t blank_dx = (fr_site_column(blank) - fr_site_column(place)) * (dx >> 31 | 1);
  const int32_t blank_dy = (fr_site_row(blank) - fr_site_row(place)) * (dy >> 31 | 1);
  const int32_t across = count_moves(ABS(dx), ABS(dy), blank_dx, blank_dy);
  const int32_t upright = count_moves(ABS(dy), ABS(dx), blank_dy, blank_dx);
  return MIN(across, upright);
}

FR_INLINE int32_t weigh_fetches(const Aim *aim, uint32_t progress, FrSite place, FrSite blank) {
  const Tables *tables = aim->tables;
  return aim->fetch_weight *
         (count_fetch(tables->tiles[progress], place, blank) + tables->later_fetches[progress]);
}

FR_INLINE FrCandidate *expand(void *data, FrCandidate node, uint32_t index, uint32_t ways,
                              FrCandidate *children) {
  const Aim *aim = data;
  const Tables *tables = aim->tables;
  const FrSite to = aim->blank;
  const uint32_t n_placed = fr_candidate_progress(node);
  const FrSite fetched = tables->tiles[n_placed];
  const int32_t base = node.score - weigh_fetches(aim, n_placed, tables->places[fetched], to);
  for (uint32_t left = ways & aim->field->ways[to]; left; left &= left - 1) {
    const FrDirection move = (FrDirection)__builtin_ctz(left);
    const FrSite from = fr_site_step(to, move);
    const FrSite tile = aim->field->tiles[from];
    if (tables->turns[tile] - 1U < n_placed)
      continue;

    uint32_t progress = n_placed;
    FrSite place = tile == fetched ? to : tables->places[fetched];
    while (progress < aim->end && place == tables->tiles[progress])
      place = tables->places[tables->tiles[++progress]];
    const int32_t distance =
        tables->distances[fr_site_gap(tile, to)] - tables->distances[fr_site_gap(tile, from)];
    const int32_t score =
        base + tables->weights[tile] * distance + weigh_fetches(aim, progress, place, from);
    *children++ = (FrCandidate){node.hash + fr_field_rehash(aim->field, tile, from, to),
                                progress == aim->end ? FR_SCORE_MET : score,
                                fr_candidate_link(index, progress, move)};
  }
  return children;
}

static const FrAimOps OPS = {slide, expand};

/* Far tiles count for more, and so do straight ways, along which a tile is slow to carry. */
static void fill_distances(Tables *tables, FrRect bounds) {
  const double side = MAX(bounds.width, bounds.height);
  for (int32_t y = 0; y < bounds.height; y++) {
    for (int32_t x = 0; x < bounds.width; x++) {
      const double square = x * x + y * y;
      tables->distances[y * FR_FIELD_PITCH + x] =
          (int16_t)lrint(UNIT * (sqrt(square) + 1.25 * square / side));
    }
  }
}

static void fill_tiles(Tables *tables, const FrField *field, const FrLine *line, FrRandom *random) {
  for (int32_t inset = 0; inset < line->depth; inset++) {
    const int32_t weight = WEIGHTS[MIN((size_t)inset, G_N_ELEMENTS(WEIGHTS) - 1)];
    for (int32_t index = 0; index < line->length; index++) {
      const FrSite site = fr_site_at(fr_line_point(line, index, inset));
      tables->places[field->tiles[site]] = site;
      tables->weights[site] = (uint8_t)(weight + fr_aim_draw_jitter(random));
    }
  }
  for (int32_t index = 0; index < line->length; index++) {
    tables->tiles[index] = fr_site_at(fr_line_point(line, index, 0));
    tables->turns[tables->tiles[index]] = (uint8_t)(index + 1);
  }
}

/* Tiles drift before their turn comes. The margin keeps the placing of a tile a gain. */
static void fill_later_fetches(Tables *tables, int32_t first, int32_t end) {
  for (int32_t index = end - 1; index > first; index--) {
    const FrSite tile = tables->tiles[index];
    const FrSite place = tables->places[tile];
    tables->later_fetches[index - 1] =
        tables->later_fetches[index] + FETCH_MARGIN +
        (place == tile ? 0 : count_fetch(tile, place, tables->tiles[index - 1]));
  }
}

FR_HOT static bool search(FrBench *bench, Tables *tables, uint32_t first, uint32_t end) {
  /* A narrow beam is easily lured away from its fetch. */
  const int32_t fetch_weight = FETCH_WEIGHT + 3 * FETCH_WEIGHT / (int32_t)bench->pace->width;
  Aim aim = {bench->field, tables, bench->field->blank, end, fetch_weight};
  const FrCandidate root = {fr_random_next(&bench->random), .link = fr_candidate_link(0, first, 0)};
  return fr_beam_search(&OPS, &aim, bench->beam, root, bench->pace, bench->hand);
}

bool fr_aim_at_line(FrBench *bench, FrRect unsolved, const FrLine *line, int32_t first) {
  Tables *tables = fr_budget_alloc(bench->hand->budget, sizeof *tables);
  if (!tables)
    return false;
  const int32_t end = line->length - 2;
  fr_field_load(bench->field, bench->hand, unsolved);
  fill_distances(tables, unsolved);
  fill_tiles(tables, bench->field, line, &bench->random);
  fill_later_fetches(tables, first, end);
  const bool met = search(bench, tables, (uint32_t)first, (uint32_t)end);
  fr_budget_release(bench->hand->budget, tables, sizeof *tables);
  return met;
}
