/* Scores a whole board by how hard it looks: how far the tiles have to go, which of them must pass
 * each other, and which lie together already. The numbers are in sixteenths of a point. They were
 * tuned on random boards, for short solutions rather than for true distances. */
#include "puzzle/anytime/aims.h"

#include <math.h>
#include <string.h>

enum {
  UNIT = 16,
  N_LANES = FR_FIELD_MARGIN,
  N_AXES = 2,
};

/* For each pair of tiles in one row or column that are in the wrong order. */
enum {
  CROSSING = 5,
  CROSSING_IF_SHARED_LINE = -8, /* more, if they belong in one line */
  CROSSING_IF_HOME_LINE = 74,   /* or if that is this line */
};

/* A tile's distance is weighted: most where it is hard to get at. */
enum {
  WEIGHT_PER_WALL = 6,
  WEIGHT_IF_FARTHEST = 6, /* from the blank's home */
  BLANK_PER_WALL = -10,
  BLANK_PER_CELL_FROM_HOME = -4,
};

/* For neighbours, by where the home of the second is from that of the first. */
static const struct {
  int32_t ahead, aside;
  int16_t cost;
} NEIGHBOURS[] = {
    {-1, 0, 10}, {-1, 1, 3}, {0, 1, 6}, {1, 0, -8}, {1, 1, -6}, {2, 0, -4}, {2, 1, -2},
};

typedef FrSite Lanes __attribute__((vector_size(N_LANES * sizeof(FrSite))));
typedef int16_t Terms __attribute__((vector_size(N_LANES * sizeof(FrSite))));

typedef struct {
  FrSite transposed[FR_FIELD_SITES]; /* the field's tiles, with rows and columns exchanged */
  int32_t distances[FR_FIELD_SITES]; /* by gap */
  int16_t weights[FR_FIELD_SITES];   /* by tile */
  int32_t blanks[FR_FIELD_SITES];    /* by the blank's site */
  int16_t neighbours[1 << 16];       /* by a tile less the tile to its left */
} Tables;

typedef struct {
  const FrField *field;
  const Tables *tables;
  FrSite *planes[N_AXES];               /* the field's tiles and the transposed ones */
  int32_t firsts[N_AXES], ends[N_AXES]; /* of the columns on each plane */
  FrSite blank;
  uint64_t goal_hash;
} Aim;

FR_INLINE FrSite transpose(FrSite site) {
  return __builtin_bswap16(site);
}

FR_INLINE void slide(void *data, FrDirection move) {
  Aim *aim = data;
  const FrSite from = fr_site_step(aim->blank, move);
  const FrSite tile = aim->planes[0][from];
  aim->planes[0][aim->blank] = tile;
  aim->planes[1][transpose(aim->blank)] = transpose(tile);
  aim->blank = from;
}

/* The cost of the tiles in a row that `tile` must pass, which is most if both belong in that row.
 */
FR_INLINE Terms weigh_crossings(const FrSite *plane, FrSite tile, int32_t row, int32_t column,
                                Terms before) {
  Lanes others;
  memcpy(&others, &plane[row * FR_FIELD_PITCH + column], sizeof others);
  const int16_t home_row = (int16_t)fr_site_row(tile);
  const Terms ahead = (Terms)(others % FR_FIELD_PITCH) - (int16_t)fr_site_column(tile);
  const Terms crosses = (((ahead ^ before) - before) < 0) & (others != FR_NO_TILE);
  const Terms shares_row = (Terms)(others / FR_FIELD_PITCH) == home_row;
  const int16_t shared = row == home_row ? CROSSING_IF_HOME_LINE : CROSSING_IF_SHARED_LINE;
  return crosses & ((shares_row & shared) + CROSSING);
}

FR_INLINE int32_t weigh_change_of_crossings(const Aim *aim, uint32_t axis, FrSite from, FrSite to) {
  const FrSite *plane = aim->planes[axis];
  Terms sum = {0};
  int32_t column = aim->firsts[axis];
  do {
    const Terms before = (Terms){0, 1, 2, 3, 4, 5, 6, 7} < (int16_t)(fr_site_column(to) - column);
    sum += weigh_crossings(plane, plane[from], fr_site_row(to), column, before) -
           weigh_crossings(plane, plane[from], fr_site_row(from), column, before);
    column += N_LANES;
  } while (column < aim->ends[axis]);
  sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
  sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1, 6, 7, 4, 5);
  return sum[0] + sum[1];
}

/* A tile is cheaper beside the tiles that it has beside it at the goal. */
FR_INLINE int32_t weigh_row_neighbours(const Tables *tables, const FrSite *at, FrSite tile) {
  return tables->neighbours[(FrSite)(at[1] - tile)] + tables->neighbours[(FrSite)(tile - at[-1])];
}

/* What the score gains when a tile changes rows. On the transposed plane that is columns. */
FR_INLINE int32_t weigh_slide(const Aim *aim, uint32_t axis, FrSite from, FrSite to,
                              int32_t weight) {
  const Tables *tables = aim->tables;
  const FrSite *plane = aim->planes[axis];
  const FrSite tile = plane[from];
  const int32_t crossings = weigh_change_of_crossings(aim, axis, from, to);

  const int32_t down = to > from ? 1 : -1;
  const FrSite met = (FrSite)(down * (transpose(plane[2 * to - from]) - transpose(tile)));
  const FrSite left = (FrSite)(down * (transpose(tile) - transpose(plane[2 * from - to])));
  const int32_t neighbours = weigh_row_neighbours(tables, plane + to, tile) -
                             weigh_row_neighbours(tables, plane + from, tile) +
                             tables->neighbours[met] - tables->neighbours[left];

  const int32_t distance =
      tables->distances[fr_site_gap(tile, to)] - tables->distances[fr_site_gap(tile, from)];
  return weight * distance + UNIT * (crossings + neighbours);
}

FR_INLINE FrCandidate *expand(void *data, FrCandidate node, uint32_t index, uint32_t ways,
                              FrCandidate *children) {
  const Aim *aim = data;
  const Tables *tables = aim->tables;
  const FrSite to = aim->blank;
  aim->planes[0][to] = aim->planes[1][transpose(to)] = FR_NO_TILE;
  for (uint32_t left = ways & aim->field->ways[to]; left; left &= left - 1) {
    const FrDirection move = (FrDirection)__builtin_ctz(left);
    const FrSite from = fr_site_step(to, move);
    const FrSite tile = aim->planes[0][from];
    const uint32_t axis = move / 2;
    const int32_t gain = weigh_slide(aim, axis, axis ? transpose(from) : from,
                                     axis ? transpose(to) : to, tables->weights[tile]);
    const uint64_t hash = node.hash + fr_field_rehash(aim->field, tile, from, to);
    const int32_t score = node.score + gain + tables->blanks[from] - tables->blanks[to];
    *children++ = (FrCandidate){hash, hash == aim->goal_hash ? FR_SCORE_MET : score,
                                fr_candidate_link(index, 0, move)};
  }
  return children;
}

static const FrAimOps OPS = {slide, expand};

/* Far tiles count for much more, or they would be left until all the others were in their way. For
 * the same reason a tile's last step counts for little. */
static int32_t weigh_distance(int32_t x, int32_t y) {
  const int32_t steps = x + y;
  const int32_t square = x * x + y * y;
  if (steps <= 1)
    return 7 * steps;
  return (int32_t)lrint(29 * steps - 13 * sqrt(square) + 8 * square - 25);
}

static void fill_distances(Tables *tables, int32_t side) {
  for (int32_t y = 0; y < side; y++)
    for (int32_t x = 0; x < side; x++)
      tables->distances[y * FR_FIELD_PITCH + x] = weigh_distance(x, y);
}

static void fill_neighbours(Tables *tables) {
  for (size_t i = 0; i < G_N_ELEMENTS(NEIGHBOURS); i++) {
    const int32_t aside = NEIGHBOURS[i].aside * FR_FIELD_PITCH;
    tables->neighbours[(FrSite)(NEIGHBOURS[i].ahead + aside)] = NEIGHBOURS[i].cost;
    tables->neighbours[(FrSite)(NEIGHBOURS[i].ahead - aside)] = NEIGHBOURS[i].cost;
  }
}

/* Returns what the hash gains from here to the goal. */
static uint64_t fill_sites(Tables *tables, const FrField *field, FrRandom *random) {
  const FrRect bounds = field->bounds;
  const FrPoint blank_home = fr_board_point(field->goal, field->goal->blank);
  uint64_t rehash = 0;
  for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
    for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++) {
      const FrSite site = fr_site_at((FrPoint){x, y});
      const FrSite tile = field->tiles[site];
      const int32_t n_walls = FR_N_STRAIGHT_DIRECTIONS - __builtin_popcount(field->ways[site]);
      const int32_t far = ABS(x - blank_home.x) + ABS(y - blank_home.y);
      tables->weights[site] =
          (int16_t)(UNIT + WEIGHT_PER_WALL * n_walls + fr_aim_draw_jitter(random) +
                    WEIGHT_IF_FARTHEST * far / (bounds.width + bounds.height));
      tables->blanks[site] = UNIT * (BLANK_PER_WALL * n_walls + BLANK_PER_CELL_FROM_HOME * far);
      tables->transposed[transpose(site)] = transpose(tile);
      rehash += tile == FR_NO_TILE ? 0 : fr_field_rehash(field, tile, site, tile);
    }
  }
  return rehash;
}

FR_HOT static bool search(FrBench *bench, Tables *tables, uint64_t rehash) {
  FrField *field = bench->field;
  const FrCandidate root = {fr_random_next(&bench->random)};
  const FrPoint first = {field->bounds.x + FR_FIELD_MARGIN, field->bounds.y + FR_FIELD_MARGIN};
  Aim aim = {
      .field = field,
      .tables = tables,
      .planes = {field->tiles, tables->transposed},
      .firsts = {first.x, first.y},
      .ends = {first.x + field->bounds.width, first.y + field->bounds.height},
      .blank = field->blank,
      .goal_hash = root.hash + rehash,
  };
  return fr_beam_search(&OPS, &aim, bench->beam, root, bench->pace, bench->hand);
}

bool fr_aim_at_goal(FrBench *bench, FrRect unsolved) {
  Tables *tables = fr_budget_alloc(bench->hand->budget, sizeof *tables);
  if (!tables)
    return false;
  fr_field_load(bench->field, bench->hand, unsolved);
  fill_distances(tables, MAX(unsolved.width, unsolved.height));
  fill_neighbours(tables);
  const uint64_t rehash = fill_sites(tables, bench->field, &bench->random);
  const bool met = rehash == 0 || search(bench, tables, rehash);
  fr_budget_release(bench->hand->budget, tables, sizeof *tables);
  return met;
}
